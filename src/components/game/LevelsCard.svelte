<script lang="ts">
  import { onMount } from 'svelte';
  import type { Game } from '../../games/kit/game.ts';
  import { fill, SHELL } from '../../games/strings.ts';
  import FileButton from '../sharing/FileButton.svelte';
  import type { GameState } from './game-state.svelte.ts';
  import { withSharing } from './lazy-sharing.ts';

  let { play, game }: { play: GameState; game: Game } = $props();

  let list: HTMLElement;
  onMount(() => list.querySelector('button')?.focus());
</script>

<ol class="levels" bind:this={list} aria-label={SHELL.levels}>
  {#each game.courses as course (course.id)}
    {const best = $derived(play.records.best(game, play.settingOf(course)))}
    <li>
      <button type="button" data-finished={best && ''} onclick={() => play.start(play.settingOf(course))}>
        {play.strings.courses[course.id]}
        <small>
          {best
            ? fill(best.current ? SHELL.best : SHELL.earlierBest, { score: game.formatScore(best.score) })
            : ''}
        </small>
      </button>
    </li>
  {/each}
</ol>
<div class="choices small">
  <button type="button" onclick={() => (play.menu = undefined)}>{SHELL.back}</button>
  <FileButton
    label={SHELL.openFile}
    onfile={(file) => withSharing(play, ({ openFile }) => openFile(play, file))}
  />
</div>
