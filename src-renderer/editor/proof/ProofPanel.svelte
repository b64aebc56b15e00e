<!-- @component All that the searches have found: what is wrong, a winning game, and how its puzzles hang together. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { useEditor } from '../editorState.svelte';
  import FindingList from './FindingList.svelte';
  import { ProofState } from './proofState.svelte';
  import PuzzleChart from './PuzzleChart.svelte';
  import WinningGame from './WinningGame.svelte';

  const editor = useEditor();
  const proofs = ProofState.of(editor);
  const { proof, findings } = $derived(proofs);
  const allRooms = $derived(editor.snapshot.world?.data.rooms ?? []);
  const rooms = $derived.by(() => {
    const names = new Map(allRooms.map(({ id, name }) => [id, name]));
    return (proof?.route ?? []).map((id) => names.get(id) ?? id);
  });
  let room: string | undefined = $state();
</script>

<div class="proof">
  <div class="words panel">
    <h2 class="caption">Findings</h2>
    <FindingList {findings} onshow={(finding) => editor.reveal(finding)} />
    {#if proofs.isAuditing}
      <p class="note">Looking for dead ends, and for what can never be reached…</p>
    {:else if findings.length === 0}
      <p class="note">None. The search met no dead end, and nothing that can never be reached.</p>
    {/if}

    <h2 class="caption">Play from any room</h2>
    <div class="row">
      <select class="field" aria-label="Room to play from" bind:value={room}>
        {#each allRooms as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
      <button class="button small" onclick={() => editor.play(room)}><Play /> Play from there</button>
    </div>

    {#if proof?.verdict === 'winnable'}
      <h2 class="caption">A winning game</h2>
      <p class="note">Choose a step to play on from there, with all before it done.</p>
      <WinningGame plan={proof.plan} {rooms} />
    {/if}
  </div>

  <div class="puzzles">
    <h2 class="caption">Which puzzle needs which</h2>
    {#if proof?.puzzles}
      <p class="note">An arrow leads from a step to what it makes possible. Choose one to edit it.</p>
      <div class="paper">
        <PuzzleChart puzzles={proof.puzzles} plan={proof.plan} {rooms} />
      </div>
    {:else}
      <div class="paper">
        <p>
          {proof?.verdict === 'winnable'
            ? 'The winning game is too long to chart.'
            : 'The chart is drawn once the world can be won.'}
        </p>
      </div>
    {/if}
  </div>
</div>

<style>
  .proof {
    display: grid;
    grid-template-columns: minmax(0, min(25rem, 45%)) minmax(0, 1fr);
    gap: 0.6rem;
    min-height: 0;
  }

  .words {
    padding: 0.8rem 0.9rem;
    overflow-y: auto;
  }

  h2 {
    margin-bottom: 0.35rem;
  }

  h2:not(:first-child) {
    margin-top: 1.2rem;
  }

  .note {
    margin-bottom: 0.45rem;
  }

  select {
    flex: 1 1 7rem;
    font-size: 0.9rem;
  }

  .puzzles {
    display: flex;
    flex-direction: column;
    min-height: 0;
    padding-top: 0.3rem;
  }

  .paper {
    display: grid;
    flex: 1;
    place-content: safe center;
    padding: 0.6rem;
    overflow: auto;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--map-paper);
    box-shadow: inset 0 0 3rem var(--map-stain);
    color: var(--map-ink);
  }

  @container tab (width < 34rem) {
    .proof {
      display: block;
      overflow-y: auto;
    }

    .puzzles {
      margin-top: 0.6rem;
    }
  }
</style>
