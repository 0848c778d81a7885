<script lang="ts">
  import type { FigureState } from './figure-state.svelte.ts';

  let { figure }: { figure: FigureState } = $props();

  /** Once met, a challenge stays met while the reader tunes for the next. */
  let met = $state<boolean[]>([]);
  let latest = $state('');

  $effect(() => {
    const { demo, results, values, own } = figure;
    demo?.challenges?.forEach((challenge, index) => {
      if (met[index] || own !== (challenge.played ?? false) || !challenge.met(results, values)) return;
      met[index] = true;
      latest = `Challenge ${index + 1} done.`;
    });
  });
</script>

<ol class="challenges">
  {#each figure.model.challenges as text, index (text)}
    <li data-met={met[index] ? '' : undefined}>
      {text}{#if met[index]}<span class="unseen"> Done.</span>{/if}
    </li>
  {/each}
</ol>
<span class="unseen" role="status">{latest}</span>
