<!-- @component The strip that is always in sight. It starts the searches after each edit, and sums them up. -->
<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { untrack } from 'svelte';
  import { countOf } from '../countOf';
  import { useEditor } from '../editorState.svelte';
  import { plainHeadlineOf } from './headline';
  import { ProofState } from './proofState.svelte';
  import Verdict from './Verdict.svelte';

  /** Lets a run of quick edits end before a search begins. */
  const PAUSE_MS = 120;

  const editor = useEditor();
  const proofs = ProofState.of(editor);
  const { revision, world } = $derived(editor.snapshot);
  const { findings } = $derived(proofs);

  $effect(() => {
    void revision;
    if (untrack(() => !world || !(proofs.isProving || proofs.isAuditing))) return;
    const timer = setTimeout(() => proofs.refresh(), PAUSE_MS);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    editor.route = proofs.isRouteShown && proofs.proof ? [...proofs.proof.route] : [];
  });
</script>

<section class="panel" aria-label="Verdict">
  <div role="status"><Verdict /></div>
  {#if findings.length > 0 && editor.tab !== 'text' && editor.tab !== 'proof'}
    <!-- The verdict has said that it cannot be won, and a warning may say why. -->
    {const first = $derived(findings.find(({ code }) => code !== undefined) ?? findings[0])}
    {const headline = $derived(plainHeadlineOf(first, editor))}
    <button
      class="button small quiet first {first.severity}"
      onclick={() => (first.code === 'no-win' ? (editor.tab = 'proof') : editor.reveal(first))}
    >
      <TriangleAlert /><span title={headline}>{headline}</span>
    </button>

    <button class="button small" onclick={() => (editor.tab = 'proof')}>
      {countOf(findings.length, 'finding')}
    </button>
  {:else if findings.length === 0}
    <p class="first">{proofs.isProving ? '' : proofs.isAuditing ? 'Looking for dead ends…' : 'No dead end found.'}</p>
  {/if}
  {#if editor.tab === 'map' && proofs.proof?.verdict === 'winnable'}
    <label><input type="checkbox" bind:checked={proofs.isRouteShown} /> Winning route</label>
  {/if}
</section>

<style>
  section {
    display: flex;
    gap: 0.9em;
    align-items: center;
    min-height: 2.65em;
    padding: 0.2em 1em;
    font-size: min(0.9rem, 3.6vh);
    white-space: nowrap;
  }

  .first {
    flex: 1;
    justify-content: start;
    min-width: 0;
    overflow: hidden;
    color: var(--text-soft);
    font-weight: 400;
  }

  .first span {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  .first > :global(svg) {
    color: var(--accent);
  }

  .error > :global(svg) {
    color: var(--danger);
  }

  .button {
    font-size: 0.95em;
  }

  label {
    display: flex;
    gap: 0.4em;
    align-items: center;
    cursor: pointer;
  }

  input {
    accent-color: var(--accent);
  }
</style>
