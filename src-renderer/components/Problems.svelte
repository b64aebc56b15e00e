<!-- @component Tells of what went wrong or right outside the story, without taking the keyboard from the player. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import X from '@lucide/svelte/icons/x';
  import { confirmation, problems } from '../state/problems.svelte';
</script>

<div class="problems">
  <div role="alert">
    {#each problems.all as problem (problem)}
      <div class="note">
        <TriangleAlert />
        <p>{problem}</p>
        <button class="button quiet" aria-label="Dismiss" onclick={() => problems.dismiss(problem)}><X /></button>
      </div>
    {/each}
  </div>
  <div role="status">
    {#if confirmation.text}
      <div class="note good">
        <Check />
        <p>{confirmation.text}</p>
        <button class="button quiet" aria-label="Dismiss" onclick={() => confirmation.show(undefined)}><X /></button>
      </div>
    {/if}
  </div>
</div>

<style>
  .problems {
    position: fixed;
    z-index: 20;
    inset: 3.2rem 16px auto;
    width: fit-content;
    max-width: min(44rem, 100vw - 32px);
    max-height: 45vh;
    margin-inline: auto;
    overflow: auto;
  }

  .note {
    display: flex;
    gap: 0.7rem;
    align-items: center;
    margin-bottom: 0.4rem;
    padding: 0.4rem 0.4rem 0.4rem 0.9rem;
    border: 2px solid var(--danger);
    border-radius: var(--radius);
    background: var(--raised);
    color: var(--danger);
    animation: appear var(--quick);
  }

  .good {
    border-color: var(--good);
    color: var(--good);
  }

  p {
    flex: 1;
    color: var(--text);
    font-size: 0.92rem;
    white-space: pre-line;
    overflow-wrap: anywhere;
    user-select: text;
  }
</style>
