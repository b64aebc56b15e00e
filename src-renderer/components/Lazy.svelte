<!-- @component Shows a component whose code is run only when first needed, which keeps the launch light. -->
<script lang="ts">
  import type { Component } from 'svelte';

  const { load }: { load: () => Promise<{ default: Component }> } = $props();
</script>

{#await load() then { default: Loaded }}<Loaded />{/await}
