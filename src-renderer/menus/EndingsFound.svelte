<!-- @component How many of an adventure's endings the player has reached, with a mark for each. -->
<script lang="ts">
  const { found, total }: { found: readonly string[]; total: number } = $props();
  const MOST_MARKS = 8;
</script>

<p>
  {#if total <= MOST_MARKS}
    <span class="marks" aria-hidden="true">
      {#each { length: total }, index}<span class={{ found: index < found.length }}></span>{/each}
    </span>
  {/if}
  {found.length} of {total} endings found<span class="visually-hidden">: {found.join(', ')}</span>
</p>

<style>
  p {
    color: var(--text-soft);
    font-size: 0.8rem;
    font-style: italic;
  }

  .marks {
    display: inline-flex;
    gap: 0.4em;
    margin-inline: 0.15em 0.4em;
  }

  .marks span {
    width: 0.55em;
    height: 0.55em;
    border: 1px solid var(--accent);
    rotate: 45deg;
  }

  .found {
    background: var(--accent);
  }
</style>
