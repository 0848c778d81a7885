<script lang="ts">
  import type { Handle } from '../../demos/kit/demo.ts';
  import { shareOf } from '../../draw/shapes.ts';
  import { formatSetting } from '../../formats/numbers.ts';
  import { clamp, lerp } from '../../sim/core/math.ts';
  import type { Param } from '../../sim/core/params.ts';
  import type { FigureState } from './figure-state.svelte.ts';

  let { figure, handle }: { figure: FigureState; handle: Handle } = $props();

  const ARROWS: Record<string, [number, number] | undefined> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, 1],
    ArrowDown: [0, -1],
  };

  const axis = (key: string): Param & { value: number } => ({
    ...(figure.demo?.params[key] as Param),
    value: figure.values[key] ?? 0,
  });
  const x = $derived(axis(handle.x));
  const y = $derived(axis(handle.y));
  const share = $derived(shareOf(handle.position(figure.values), handle.window));
  let area: HTMLElement;

  const snap = ({ min, max, step }: Param, value: number): number =>
    Number(formatSetting(clamp(Math.round(value / step) * step, min, max)));

  const moveTo = (toX: number, toY: number): void =>
    figure.tune({ [handle.x]: snap(x, toX), [handle.y]: snap(y, toY) });

  function drag(event: PointerEvent & { currentTarget: Element }): void {
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    const box = area.getBoundingClientRect();
    const { left, right, top, bottom } = handle.window;
    const to = handle.valuesAt({
      x: lerp(left, right, (event.clientX - box.left) / box.width),
      y: lerp(top, bottom, (event.clientY - box.top) / box.height),
    });
    moveTo(to.x, to.y);
  }

  function nudge(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    moveTo(x.value + arrow[0] * x.step, y.value + arrow[1] * y.step);
  }
</script>

<div
  class="handle-area"
  bind:this={area}
  style="aspect-ratio:{handle.window.right - handle.window.left}/{handle.window.top - handle.window.bottom}"
>
  <div
    class="handle"
    role="slider"
    tabindex="0"
    aria-label={handle.label}
    aria-valuemin={y.min}
    aria-valuemax={y.max}
    aria-valuenow={y.value}
    aria-valuetext="{y.label} {y.value} {y.unit}, {x.label} {x.value} {x.unit}"
    style="left:{share.x * 100}%;top:{share.y * 100}%"
    onpointerdown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
    onpointermove={drag}
    onlostpointercapture={() => figure.endGesture()}
    onclick={(event) => event.stopPropagation()}
    onkeydown={nudge}
    onkeyup={() => figure.endGesture()}
  ></div>
</div>
