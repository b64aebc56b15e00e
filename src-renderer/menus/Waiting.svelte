<!-- @component Stands in for a game that is being read. A quick one is there before this shows. -->
<script lang="ts">
  import Hourglass from '@lucide/svelte/icons/hourglass';

  const { game }: { game: string } = $props();
</script>

<div role="status">
  <p><Hourglass /> Opening <code>{game}</code></p>
  <p class="aside">A large world takes a moment.</p>
</div>

<style>
  div {
    display: grid;
    place-content: center;
    height: 100%;
    padding: 2rem;
    text-align: center;
    overflow-wrap: anywhere;
    animation: appear 1ms 500ms backwards;
  }

  p > :global(svg) {
    vertical-align: middle;
  }

  .aside {
    color: var(--text-soft);
    font-style: italic;
  }
</style>
