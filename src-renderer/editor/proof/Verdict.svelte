<!-- @component Whether the world in the editor can be won. -->
<script lang="ts">
  import { countOf } from '../countOf';
  import VerdictLine from '../../components/VerdictLine.svelte';
  import { useEditor } from '../editorState.svelte';
  import { ProofState } from './proofState.svelte';

  const editor = useEditor();
  const proofs = ProofState.of(editor);
  const { proof } = $derived(proofs);
</script>

{#if !editor.snapshot.world}
  <VerdictLine verdict="lost" text="The files have a mistake." />
{:else if !proof || proofs.isProving}
  <VerdictLine verdict="searching" text="Looking for a way to win…" />
{:else if proof.verdict === 'winnable'}
  <VerdictLine verdict="winnable" text="Can be won, in {countOf(proof.plan.length, 'command')}." />
{:else if proof.verdict === 'lost'}
  <VerdictLine verdict="lost" text="Cannot be won yet." />
{:else}
  <VerdictLine verdict="unknown" text="The search cannot tell whether it can be won." />
{/if}
