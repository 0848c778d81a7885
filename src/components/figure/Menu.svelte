<script lang="ts">
  import Icon from '../Icon.svelte';
  import FileButton from '../sharing/FileButton.svelte';
  import type { FigureState } from './figure-state.svelte.ts';
  import { withSharing } from './lazy-sharing.ts';

  let { figure }: { figure: FigureState } = $props();

  let menu: HTMLDetailsElement;
  let opener: HTMLElement;

  function close(): void {
    menu.open = false;
    opener.focus();
  }

  function choose(action: () => Promise<void>): Promise<void> {
    close();
    return action();
  }

  function closeIfOutside({ target }: Event): void {
    if (menu.open && !menu.contains(target as Node)) menu.open = false;
  }
</script>

<svelte:document
  onpointerdown={closeIfOutside}
  onfocusin={closeIfOutside}
  onkeydown={({ key }) => key === 'Escape' && menu.open && close()}
/>

<details class="menu" bind:this={menu} ontoggle={() => withSharing(figure)}>
  <summary bind:this={opener} aria-label="More" title="More"><Icon name="more" /></summary>
  <div>
    <button type="button" onclick={() => figure.step()}>Step</button>
    <button type="button" aria-pressed={figure.slow} onclick={() => (figure.slow = !figure.slow)}>
      Slow motion
    </button>
    <button
      type="button"
      onclick={() => choose(() => withSharing(figure, ({ copyLink }) => copyLink(figure)))}
    >
      Copy link
    </button>
    <button
      type="button"
      onclick={() => choose(() => withSharing(figure, ({ exportFile }) => exportFile(figure)))}
    >
      Export
    </button>
    <FileButton
      label="Open a file"
      onfile={(file) => choose(() => withSharing(figure, ({ openFile }) => openFile(figure, file)))}
    />
  </div>
</details>
