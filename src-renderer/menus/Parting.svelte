<!-- @component The score of the game that the player has just left. -->
<script lang="ts">
  import { app } from '../state/app.svelte';
</script>

{#if app.parting}
  <p class="panel" role="status"><strong>{app.parting.title}.</strong> {app.parting.standing.scoreSentence}</p>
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
