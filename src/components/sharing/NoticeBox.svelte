<script lang="ts">
  import type { Notice } from './notice.ts';

  let { notice }: { notice: Notice | undefined } = $props();
</script>

<div class="notice" role="status">
  {#if notice}
    <p>
      {notice.text}
      {#if notice.link}<input
          readonly
          aria-label="Link"
          value={notice.link}
          onfocus={(event) => event.currentTarget.select()}
        />{/if}
    </p>
  {/if}
</div>
