<script lang="ts">
  let { label, onfile }: { label: string; onfile: (file: File) => Promise<void> } = $props();

  let picker: HTMLInputElement;

  async function picked({
    currentTarget: input,
  }: Event & { currentTarget: HTMLInputElement }): Promise<void> {
    const file = input.files?.[0];
    if (file) await onfile(file);
    // Or choosing the same file again would do nothing.
    input.value = '';
  }
</script>

<button type="button" onclick={() => picker.click()}>{label}</button>
<input bind:this={picker} type="file" accept=".json,application/json" hidden onchange={picked} />
