<script lang="ts">
  import Icon from '../Icon.svelte';
  import type { Action, Controls } from './controls.ts';

  let { controls, onrestart, ondone }: { controls: Controls; onrestart: () => void; ondone: () => void } =
    $props();

  /** A thumb can slide between the two arrows without lifting. */
  function touch(event: PointerEvent & { currentTarget: HTMLElement }, actions: Action[]): void {
    const pad = event.currentTarget;
    if (event.type === 'pointerdown') pad.setPointerCapture(event.pointerId);
    if (!pad.hasPointerCapture(event.pointerId)) return;
    const { left, width } = pad.getBoundingClientRect();
    const action = actions.at(event.clientX < left + width / 2 ? 0 : -1);
    if (action) controls.press(`touch ${event.pointerId}`, action);
  }

  const lift = (event: PointerEvent): void => controls.release(`touch ${event.pointerId}`);
</script>

{#snippet pad(name: string, actions: Action[])}
  <div
    class="pad"
    role="img"
    aria-label={name}
    onpointerdown={(event) => touch(event, actions)}
    onpointermove={(event) => touch(event, actions)}
    onpointerup={lift}
    onpointercancel={lift}
    onlostpointercapture={lift}
    oncontextmenu={(event) => event.preventDefault()}
  >
    {#each actions as action (action)}<span><Icon name={action} /></span>{/each}
  </div>
{/snippet}

<!-- A press here must not move the focus, because the stage has control only while it has the focus. -->
<div class="pads" role="presentation" onmousedown={(event) => event.preventDefault()}>
  {@render pad('Steering pad', ['left', 'right'])}
  <div class="pad-menu">
    <button type="button" onclick={onrestart}>Restart</button>
    <button type="button" onclick={ondone}>Done</button>
  </div>
  {@render pad('Jump pad', ['jump'])}
</div>
