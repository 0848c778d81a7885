<script lang="ts">
  import { SHELL } from '../../games/strings.ts';
  import Icon from '../Icon.svelte';
  import { chosenKey, keyName } from './bindings.ts';
  import type { GameState } from './game-state.svelte.ts';

  let {
    play,
    fullScreen,
    toggleFullScreen,
  }: { play: GameState; fullScreen: boolean; toggleFullScreen: () => void } = $props();

  const { sound, keys } = $derived(play.records.settings);
  const running = $derived(play.status === 'playing');

  function toggleXray(): void {
    play.xray = !play.xray;
    play.repaint();
  }
</script>

<!-- A click here must not take the focus from the stage, which would pause the game. -->
<div class="transport toolbar" role="presentation" onmousedown={(event) => event.preventDefault()}>
  <button
    type="button"
    aria-label={running ? SHELL.pause : SHELL.play}
    onclick={() => (running ? play.pause() : play.proceed())}
  >
    <Icon name={running ? 'pause' : 'play'} />
  </button>
  <button type="button" aria-label={SHELL.retry} title={SHELL.retry} onclick={() => play.retry()}>
    <Icon name="reset" />
  </button>
  <button type="button" class="switch" aria-pressed={play.xray} onclick={toggleXray}>{SHELL.xray}</button>
  <button
    type="button"
    class="switch"
    aria-pressed={sound}
    onclick={() => play.records.change({ sound: !sound })}
  >
    {SHELL.sound}
  </button>
  <button type="button" class="switch" aria-pressed={fullScreen} onclick={toggleFullScreen}>
    {SHELL.fullScreen}
  </button>
</div>
<p class="key-line for-keys">
  {#each play.model.keyLine as [name, controls] (name)}
    <span>
      {#each controls.flatMap( (control) => [...control.keys.slice(0, -1), chosenKey(control, keys)] ) as code (code)}<kbd>
          {keyName(code)}
        </kbd>{/each}
      {name}
    </span>
  {/each}
  <span><kbd>R</kbd> {SHELL.retry}</span>
  <span><kbd>Esc</kbd> {SHELL.pause}</span>
</p>
<p class="xray-links" hidden={!play.xray}>
  {SHELL.xrayShows}
  {#each play.model.xrayLinks as { text, href } (href)}<a {href}>{text}</a>{/each}
</p>
