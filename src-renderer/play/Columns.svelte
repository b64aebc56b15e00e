<!-- @component A table laid out with spaces for a terminal, set as real columns so that a narrow page can wrap it. -->
<script lang="ts">
  const { text }: { text: string } = $props();
  const rows = $derived(text.split('\n').map((row) => /^ *(\S.*?) {2,}(\S.*)$/.exec(row)?.slice(1) ?? [row]));
</script>

<div>
  {#each rows as [term, meaning], index (index)}
    <code class={{ whole: !meaning }}>{term}</code>
    {#if meaning}<span>{meaning}</span>{/if}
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

  code {
    color: var(--accent);
    font-variant-ligatures: none;
    white-space: pre-wrap;
  }

  .whole {
    grid-column: span 2;
    color: inherit;
  }
</style>
