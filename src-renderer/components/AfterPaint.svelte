<!-- @component Shows what is slow to draw just after all around it, so that it never keeps the player waiting. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { afterPaint } from '../dom/afterPaint';

  const { children }: { children: Snippet } = $props();

  let due = $state(false);
  $effect(() => afterPaint(() => (due = true)));
</script>

{#if due}{@render children()}{/if}
