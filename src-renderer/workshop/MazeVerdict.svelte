<script lang="ts">
  import type { MazeEditorState } from './mazeEditorState.svelte';
  import VerdictLine from '../components/VerdictLine.svelte';

  const { editor }: { editor: MazeEditorState } = $props();
  const { appraisal } = $derived(editor);
</script>

<div role="status">
  {#if !appraisal}
    <VerdictLine verdict="searching" text="Looking for a way to win…" />
  {:else}
    <VerdictLine verdict={appraisal.kind === 'faulty' ? 'lost' : appraisal.kind} text={appraisal.headline} />
    {#each appraisal.details as detail, index (index)}<p>{detail}</p>{/each}
  {/if}
</div>
{#if appraisal?.fairLimit}
  {const fairLimit = $derived(appraisal.fairLimit)}
  <button class="button small" onclick={() => editor.setLimit(fairLimit)}>Set the limit to {fairLimit}</button>
{/if}

<style>
  p {
    margin: 0.15rem 0 0 1.6rem;
    color: var(--text-soft);
    font-size: 0.85rem;
    line-height: 1.35;
  }

  button {
    margin: 0.4rem 0 0 1.6rem;
  }
</style>
