<!-- @component A tile's picture, drawn once it has scrolled into sight: a palette has hundreds. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
  let isSeen = $state(false);

  function watch(element: Element): () => void {
    const observer = new IntersectionObserver((entries) => (isSeen ||= entries.some((entry) => entry.isIntersecting)));
    observer.observe(element);
    return () => observer.disconnect();
  }
</script>

<span {@attach watch}>
  {#if isSeen}{@render children()}{/if}
</span>

<style>
  span {
    display: block;
    width: var(--tile-width);
    height: var(--icon);
    overflow: hidden;
    border-radius: 0.25rem;
    background: var(--art-stone-dark);
  }
</style>
