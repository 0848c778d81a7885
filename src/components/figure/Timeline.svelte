<script lang="ts">
  import type { FigureState } from './figure-state.svelte.ts';

  let { figure }: { figure: FigureState } = $props();
</script>

<!-- The input is invisible and its thumb is painted, because moving a real one costs more than the whole figure. -->
<div class="timeline">
  <!-- It pauses on focus, or a screen reader would read out every tick. -->
  <input
    type="range"
    name="tick"
    aria-label="Timeline"
    aria-valuetext={figure.status === 'playing'
      ? undefined
      : `tick ${figure.tick} of ${figure.length}, ${(figure.tick / figure.model.ticksPerSecond).toFixed(2)} seconds`}
    min="0"
    max={figure.length}
    value={figure.tick}
    onfocus={() => figure.pause()}
    oninput={(event) => figure.seek(event.currentTarget.valueAsNumber)}
  />
  <div data-panel="timeline"></div>
</div>
