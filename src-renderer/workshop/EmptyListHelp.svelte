<!-- @component Stands in for a list that is still empty, and says what could be in it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { steps, children }: { steps: readonly string[]; children: Snippet } = $props();
</script>

<div class="picture">{@render children()}</div>
<ol>
  {#each steps as step, index (step)}<li><span class="badge" aria-hidden="true">{index + 1}</span>{step}</li>{/each}
</ol>

<style>
  .picture {
    position: relative;
    flex: 1;
    min-height: 7rem;
    overflow: hidden;
    border-radius: var(--radius);
    background: var(--page-shade);
    contain: size;
  }

  .picture > :global(*) {
    position: absolute;
    inset: 0;
  }

  li {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    margin-top: 0.35rem;
    font-size: 0.92rem;
    line-height: 1.3;
  }
</style>
