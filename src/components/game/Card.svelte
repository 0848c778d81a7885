<script lang="ts">
  import { formatSetting } from '../../formats/numbers.ts';
  import { fill, SHELL } from '../../games/strings.ts';
  import { lazy } from '../lazy.svelte.ts';
  import type { GameState } from './game-state.svelte.ts';

  let { play }: { play: GameState } = $props();

  const laterCode = lazy(() => import('./LaterCards.svelte'));
  const LaterCards = $derived(play.game && laterCode.current);

  const changes = $derived(
    Object.entries(play.game?.params ?? {}).flatMap(([key, { label, default: usual }]) => {
      const value = play.tuning?.[key] ?? usual;
      return value === usual ? [] : `${label} ${formatSetting(value)}`;
    }),
  );
</script>

<div class="card-box">
  <div class="card">
    {#if LaterCards && (play.menu || play.screen === 'results')}
      <LaterCards {play} />
    {:else}
      {const paused = $derived(play.screen === 'paused')}
      <p class="card-title">{paused ? SHELL.paused : play.strings.title}</p>
      {#if !paused}<p>{play.strings.tagline}</p>{/if}
      <div class="choices">
        <button type="button" class="primary" disabled={!play.game} onclick={() => play.proceed()}>
          {paused ? SHELL.resume : SHELL.start}
        </button>
        {#each play.model.menus as menu (menu)}
          <button type="button" class="for-{menu}" disabled={!play.game} onclick={() => (play.menu = menu)}>
            {SHELL[menu]}
          </button>
        {/each}
      </div>
      {#if changes.length > 0}
        <p class="small">
          {fill(SHELL.tuned, { values: changes.join(', ') })}
          <button type="button" onclick={() => play.tune(undefined)}>{SHELL.untune}</button>
        </p>
      {/if}
      <p class="small no-script">{SHELL.needsScript}</p>
    {/if}
  </div>
</div>
