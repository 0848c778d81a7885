<script lang="ts">
  import Icon from '../Icon.svelte';
  import NoticeBox from '../sharing/NoticeBox.svelte';
  import type { FigureState } from './figure-state.svelte.ts';
  import Menu from './Menu.svelte';
  import Timeline from './Timeline.svelte';

  let { figure }: { figure: FigureState } = $props();

  const action = $derived(figure.wantsToPlay ? 'Pause' : 'Play');
  /** Pressing the button takes the focus from the stage, which pauses it. The click must not then undo that. */
  let pressedInControl = false;

  function toggle(): void {
    if (figure.wantsToPlay || pressedInControl) figure.pause();
    else figure.wantsToPlay = true;
    pressedInControl = false;
  }
</script>

<div class="transport">
  <button
    type="button"
    aria-label={action}
    title={action}
    onpointerdown={() => (pressedInControl = figure.inControl)}
    onclick={toggle}
  >
    <Icon name={figure.wantsToPlay ? 'pause' : 'play'} />
  </button>
  <Timeline {figure} />
  <span class="tick-count" aria-hidden="true">{figure.status === 'paused' ? `tick ${figure.tick}` : ''}</span>
  <button type="button" aria-label="Reset" title="Reset" onclick={() => figure.reset()}>
    <Icon name="reset" />
  </button>
  <Menu {figure} />
</div>
<NoticeBox notice={figure.notice} />
