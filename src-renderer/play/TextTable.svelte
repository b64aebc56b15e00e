<!-- @component A table laid out with spaces for a terminal, set as real columns so that a narrow page can wrap it. -->
<script lang="ts">
  const { text }: { text: string } = $props();
  const rows = $derived(text.split('\n').map((row) => row.trim().split(/ {2,}/)));
</script>

<div>
  {#each rows as cells, index (index)}
    {#if cells.length === 2}
      <code class="term">{cells[0]}</code>
      <span>{cells[1]}</span>
    {:else}
      <span class="run">
        {#each cells as cell, place (place)}<code>{cell}</code>{/each}
      </span>
    {/if}
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: fit-content(45%) minmax(0, 1fr);
    gap: 0.15rem 0.8rem;
    align-items: baseline;
    margin-block: 0.3rem 0.4rem;
    font-size: 0.85rem;
    line-height: 1.3;
    overflow-wrap: break-word;
  }

  .term {
    color: var(--accent);
  }

  .run {
    display: flex;
    flex-wrap: wrap;
    grid-column: span 2;
    column-gap: 1.2em;
  }
</style>
