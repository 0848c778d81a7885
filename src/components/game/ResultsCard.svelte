<script lang="ts">
  import { isTuned, type Attempt } from '../../games/kit/attempt.ts';
  import { fill, SHELL } from '../../games/strings.ts';
  import type { GameState } from './game-state.svelte.ts';
  import { withSharing } from './lazy-sharing.ts';

  let { play, attempt }: { play: GameState; attempt: Attempt } = $props();

  const { game, setting, outcome } = $derived(attempt);
  const shared = $derived(play.origin === 'shared');
  const best = $derived(isTuned(game, setting) ? undefined : play.records.best(game, setting));
  const ending = $derived(
    !shared &&
      outcome?.counts &&
      setting.course === game.courses.at(-1)?.id &&
      game.courses.every((course) => course.seed === undefined && play.isFinished(course)),
  );

  function raceGhost(): void {
    const recording = best?.current && best.recording;
    if (recording) void withSharing(play, ({ raceBest }) => raceBest(play, recording));
    else play.race(attempt);
  }
</script>

<div role="alert">
  <p class="small">{play.strings.courses[setting.course]}</p>
  <p class="card-title">
    {shared ? SHELL.sharedRun : outcome?.counts ? play.strings.counted : play.strings.lost}
  </p>
  <p>
    {#if outcome?.counts}<output name="score">{game.formatScore(outcome.score)}</output>{/if}
    {#if play.origin === 'new best'}
      <strong>{SHELL.newBest}</strong>
    {:else if best?.current}
      {fill(SHELL.best, { score: game.formatScore(best.score) })}
    {/if}
  </p>
  {#if outcome?.cause}<p>{outcome.cause}</p>{/if}
  {#if outcome?.counts && game.award}<p>{game.award(outcome.score, setting.course)}</p>{/if}
  {#if ending}<p><strong>{SHELL.allFinished}</strong></p>{/if}
</div>
<div class="choices">
  <button type="button" class="primary" onclick={() => play.proceed()}>
    {shared ? SHELL.race : play.nextCourse ? SHELL.next : SHELL.again}
  </button>
  <button type="button" onclick={() => (play.menu = 'levels')}>{SHELL.levels}</button>
</div>
<div class="choices small">
  <button type="button" onclick={() => play.watch()}>{SHELL.watch}</button>
  {#if play.nextCourse}<button type="button" onclick={() => play.retry()}>{SHELL.again}</button>{/if}
  {#if !shared && (best?.current || outcome?.counts)}<button type="button" onclick={raceGhost}>
      {best?.current ? SHELL.raceBest : SHELL.race}
    </button>{/if}
  <button type="button" onclick={() => withSharing(play, ({ copyLink }) => copyLink(play))}>
    {SHELL.copyLink}
  </button>
</div>
