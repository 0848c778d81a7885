<script lang="ts">
  import { onMount } from 'svelte';
  import { COMFORT_RANGES, USUAL_COMFORT, type Comfort } from '../../games/kit/comfort.ts';
  import { SHELL } from '../../games/strings.ts';
  import type { GameState } from '../game/game-state.svelte.ts';

  let { play }: { play: GameState } = $props();

  const comfort = $derived(play.controls.comfort ?? USUAL_COMFORT);
  const onOff = (value: number): string => (value ? 'On' : 'Off');

  function turnTime(index: number): string {
    const seconds = play.game?.firstPerson?.turnTimes[index] ?? 0;
    return seconds < 0.05 ? 'At once' : `${seconds} s`;
  }

  const ROWS: [key: keyof Comfort, name: string, text: (value: number) => string][] = [
    ['fieldOfView', 'Field of view', (degrees) => `${degrees}°`],
    ['turn', 'Turn time', turnTime],
    ['sensitivity', 'Sensitivity', (times) => `${times}×`],
    ['inverted', 'Inverted look', onOff],
    ['thirdPerson', 'Third person', onOff],
  ];

  let list: HTMLElement;
  onMount(() => list.querySelector('button')?.focus());

  function save(chosen: Record<string, number>): void {
    void play.records.change({ comfort: chosen });
    play.repaint();
  }

  function step(key: keyof Comfort, by: number): void {
    const [min, max, stride] = COMFORT_RANGES[key];
    const value = max === 1 ? 1 - comfort[key] : Math.min(Math.max(comfort[key] + by * stride, min), max);
    save({ ...play.records.settings.comfort, [key]: value });
  }
</script>

<!-- Buttons and not sliders, because a pad can reach only buttons. -->
<div class="comfort" bind:this={list}>
  {#each ROWS as [key, name, text] (key)}
    <span>{name}</span>
    {#if COMFORT_RANGES[key][1] === 1}
      <button
        type="button"
        class="toggle"
        aria-label={name}
        aria-pressed={comfort[key] === 1}
        onclick={() => step(key, 1)}
      >
        {text(comfort[key])}
      </button>
    {:else}
      <button type="button" aria-label="{name}: less" onclick={() => step(key, -1)}>−</button>
      <output name={key} aria-label={name}>{text(comfort[key])}</output>
      <button type="button" aria-label="{name}: more" onclick={() => step(key, 1)}>+</button>
    {/if}
  {/each}
</div>
<div class="choices small">
  <button type="button" onclick={() => (play.menu = undefined)}>{SHELL.back}</button>
  <button type="button" onclick={() => save({})}>Defaults</button>
</div>
