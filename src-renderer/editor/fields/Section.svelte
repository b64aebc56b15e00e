<!-- @component A part of a form. One that is `folded` is for those who want more. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, folded = false, children }: { title: string; folded?: boolean; children: Snippet } = $props();
  let open = $state(false);
</script>

{#if folded}
  <details bind:open>
    <summary>{title}</summary>
    {#if open}<div class="stack">{@render children()}</div>{/if}
  </details>
{:else}
  <div class="stack section" role="group" aria-label={title}>
    <h3>{title}</h3>
    {@render children()}
  </div>
{/if}

<style>
  details,
  .section {
    padding-top: 0.7rem;
    border-top: 1px solid var(--edge);
  }

  h3,
  summary {
    color: var(--accent);
    font-size: 1rem;
    font-weight: 600;
  }

  summary {
    cursor: pointer;
  }

  details > div {
    margin-top: 0.6rem;
  }
</style>
