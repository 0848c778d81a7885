<script lang="ts">
  import type { SwitchTable } from '../../demos/kit/demo.ts';
  import type { FigureState } from './figure-state.svelte.ts';

  let { figure, table }: { figure: FigureState; table: SwitchTable } = $props();

  function flip(key: string, on: boolean): void {
    figure.tune({ [key]: Number(on) });
    figure.endGesture();
  }
</script>

<table class="switches">
  <thead>
    <tr>
      <th scope="col">{table.caption}</th>
      {#each table.columns as column (column)}<th scope="col">{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each table.rows as row (row.label)}
      <tr>
        <th scope="row">{row.label}</th>
        {#each row.keys as key, column (key)}
          <td>
            <input
              type="checkbox"
              name={key}
              autocomplete="off"
              aria-label="{row.label} and {table.columns[column]}"
              bind:checked={() => figure.values[key] === 1, (on) => flip(key, on)}
            />
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
