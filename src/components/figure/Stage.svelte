<script lang="ts">
  import type { Snippet } from 'svelte';
  import { KEYS } from '../input/controls.ts';
  import { BUTTON_A, BUTTON_B } from '../input/gamepad.ts';
  import { onPadPress } from '../input/pad-presses.ts';
  import type { FigureState } from './figure-state.svelte.ts';
  import { lazy } from '../lazy.svelte.ts';
  import Hint from './Hint.svelte';

  let { figure, children }: { figure: FigureState; children: Snippet } = $props();

  const model = $derived(figure.model);
  const handleCode = lazy(() => import('./Handle.svelte'));
  const padsCode = lazy(() => import('../input/TouchPads.svelte'));
  let stage: HTMLElement;
  let byTouch = $state(false);

  const Handle = $derived(figure.demo?.handles && handleCode.current);
  const TouchPads = $derived(byTouch ? padsCode.current : undefined);

  function start(): void {
    if (!model.playable) return;
    stage.focus({ preventScroll: true });
    figure.takeControl();
  }

  function keydown(event: KeyboardEvent): void {
    if (event.target !== stage || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!figure.inControl) {
      if (event.key === 'Enter') start();
      return;
    }
    const action = KEYS[event.code];
    if (action && !event.repeat) figure.controls.press(event.code, action);
    else if (event.key === 'Escape') figure.giveBack();
    else if (!action && event.key.toLowerCase() === 'r') figure.takeControl(true);
    if (action) event.preventDefault();
  }

  function padPress(button: number): void {
    if (button === BUTTON_A) start();
    if (button === BUTTON_B) figure.giveBack();
  }

  $effect(() => (model.playable && figure.inSight ? onPadPress(stage, padPress) : undefined));
</script>

<svelte:window onblur={() => figure.giveBack()} />

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  bind:this={stage}
  data-stage
  data-control={figure.inControl ? '' : undefined}
  role={model.playable ? 'application' : 'group'}
  tabindex={model.playable ? 0 : undefined}
  aria-label={model.description}
  aria-describedby={model.playable ? `${model.id}-keys` : undefined}
  onpointerdown={(event) => (byTouch = event.pointerType !== 'mouse')}
  onclick={start}
  onkeydown={keydown}
  onkeyup={(event) => figure.controls.keyUp(event)}
  onblur={() => figure.giveBack()}
  oncontextmenu={() => figure.controls.releaseAll()}
>
  {#if model.playable}<Hint {figure} />{/if}
  {@render children()}
  {#if Handle}
    {#each figure.demo?.handles ?? [] as handle (handle.label)}<Handle {figure} {handle} />{/each}
  {/if}
  {#if model.playable}
    <span id="{model.id}-keys" hidden>
      Enter takes control. Left and right arrows: {model.verbs.move}. {model.verbs.jump &&
        `Space: ${model.verbs.jump}.`} R restarts, and Escape or Tab leaves.
    </span>
  {/if}
</div>
{#if figure.inControl && TouchPads}
  <TouchPads
    controls={figure.controls}
    left={['left', 'right']}
    right={(['down', 'jump'] as const).filter((action) => model.verbs[action])}
    names={{ left: 'Left', right: 'Right', jump: 'Jump', down: 'Down' }}
  >
    <div class="pad-menu">
      <button type="button" onclick={() => figure.takeControl(true)}>Restart</button>
      <button type="button" onclick={() => figure.giveBack()}>Done</button>
    </div>
  </TouchPads>
{/if}
