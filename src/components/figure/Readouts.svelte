<script lang="ts">
  import type { FigureState } from './figure-state.svelte.ts';
  import { formatResult } from './results.ts';

  let { figure }: { figure: FigureState } = $props();
</script>

<!-- An output is a live region by default, and these change too often to be read out. -->
<dl class="readouts">
  {#each figure.model.readouts as readout (readout.key)}
    <div style="--hue:var(--{readout.colour})">
      <dt>{readout.label}</dt>
      <dd>
        <output name={readout.key} aria-live="off">
          {formatResult(figure.results[readout.key], readout)}
        </output>
        {#if readout.predictionKey}
          {const prediction = $derived(figure.results[readout.predictionKey])}
          <span class="prediction">
            {typeof prediction === 'number' ? 'predicted' : 'no prediction:'}
            <output name={readout.predictionKey} aria-live="off">{formatResult(prediction, readout)}</output>
          </span>
        {/if}
      </dd>
    </div>
  {/each}
</dl>
