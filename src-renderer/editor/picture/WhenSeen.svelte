<!-- @component A small picture, drawn once it has scrolled into sight: a palette or a list may have hundreds. -->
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
    flex: none;
    width: var(--tile-width, var(--icon));
    height: var(--icon);
    overflow: hidden;
    border-radius: 0.25rem;
    background: var(--tile-background, none);
  }
</style>
