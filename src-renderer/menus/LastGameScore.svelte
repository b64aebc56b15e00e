<!-- @component The score of the game that the player has just left. -->
<script lang="ts">
  import { router } from '../state/router.svelte';
</script>

{#if router.lastGame}
  <p class="panel" role="status"><strong>{router.lastGame.title}.</strong> {router.lastGame.standing.scoreSentence}</p>
{/if}

<style>
  p {
    width: fit-content;
    max-width: 29rem;
    padding: 0.3rem 0.9rem;
    border-color: var(--edge-strong);
    color: var(--text);
    font-size: 0.9rem;
  }

  strong {
    color: var(--accent);
    font-weight: 600;
  }
</style>
