<script lang="ts">
  import type { Snippet } from 'svelte';
  import { KEYS } from '../input/controls.ts';
  import { onPadStart } from '../input/pad-start.ts';
  import TouchPads from '../input/TouchPads.svelte';
  import type { FigureState } from './figure-state.svelte.ts';
  import Handle from './Handle.svelte';
  import Hint from './Hint.svelte';

  let { figure, children }: { figure: FigureState; children: Snippet } = $props();

  const model = $derived(figure.model);
  let stage: HTMLElement;
  let byTouch = $state(false);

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

  function keyup(event: KeyboardEvent): void {
    // macOS sends no keyup for a key that is lifted while Command is down.
    if (event.key === 'Meta') figure.controls.releaseAll();
    figure.controls.release(event.code);
  }

  $effect(() => (model.playable && figure.inSight ? onPadStart(stage, start) : undefined));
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
  onkeyup={keyup}
  onblur={() => figure.giveBack()}
  oncontextmenu={() => figure.controls.releaseAll()}
>
  {#if model.playable}<Hint {figure} />{/if}
  {@render children()}
  {#each figure.demo?.handles ?? [] as handle (handle.label)}<Handle {figure} {handle} />{/each}
  {#if model.playable}
    <span id="{model.id}-keys" hidden>
      Enter takes control. Left and right arrows: {model.verbs.move}. Space: {model.verbs.jump}. R restarts,
      and Escape or Tab leaves.
    </span>
  {/if}
</div>
{#if figure.inControl && byTouch}
  <TouchPads
    controls={figure.controls}
    onrestart={() => figure.takeControl(true)}
    ondone={() => figure.giveBack()}
  />
{/if}
