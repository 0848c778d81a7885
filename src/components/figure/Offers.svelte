<script lang="ts">
  import { writeTuningLink } from '../../formats/tuning-link.ts';
  import type { FigureState } from './figure-state.svelte.ts';

  let { figure }: { figure: FigureState } = $props();

  const { game, values: defaults } = $derived(figure.model);
  const carried = $derived(
    Object.entries(figure.values).filter(
      ([key, value]) => game?.keys.includes(key) && value !== defaults[key],
    ),
  );
</script>

<div class="offers">
  {#if figure.own}<button type="button" onclick={() => figure.showScript()}>Back to the script</button>{/if}
  {#if game && carried.length > 0}
    <a href={game.path + writeTuningLink(Object.fromEntries(carried))}>Play with my tuning</a>
  {/if}
</div>
