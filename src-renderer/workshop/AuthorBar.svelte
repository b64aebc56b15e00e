<!-- @component Above a game that is being made: how it stands, and the way to its editor. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { CheckReport, EditStatus } from '../../src-main/app/workshop/liveEdit';
  import { bridge } from '../state/bridge';
  import type { ActiveGame } from '../state/activeGame.svelte';
  import VerdictLine from '../components/VerdictLine.svelte';
  import { workshop } from './workshop.svelte';

  const { game }: { game: ActiveGame } = $props();
  const isMaze = $derived(game.snapshot.view.kind === 'maze');
  const isTrial = $derived(
    isMaze ? workshop.editor !== undefined : workshop.worldEditor?.snapshot.key === game.snapshot.key,
  );

  let status: EditStatus | undefined = $state.raw();
  let report: CheckReport | undefined = $state.raw();

  $effect(() => {
    if (!isTrial) void check(game.edits);
  });

  async function check(edits: number): Promise<void> {
    report = undefined;
    status = await bridge.call('editStatus');
    const answer = await bridge.call('check');
    if (edits === game.edits) report = answer;
  }

  async function openEditor(): Promise<void> {
    await workshop.edit(game.snapshot.key);
    if (workshop.worldEditor) await game.send('menu');
  }
</script>

<aside class="panel" aria-label="Author’s bar">
  {#if isTrial}
    <p class="standing">You are testing your {isMaze ? 'maze' : 'world'}.</p>
    <button class="button" data-command="menu" onclick={() => game.send('menu')}>
      <ChevronLeft /> Back to the editor
    </button>
  {:else}
    <div class="standing" role="status">
      {#if status?.faults.length}
        <VerdictLine verdict="lost" text="Your last edit cannot be played, so the version before it goes on." />
      {:else}
        <VerdictLine verdict={report?.verdict ?? 'searching'} text={report?.summary ?? 'Looking for a way to win…'} />
      {/if}
    </div>
    {#if status?.isEditable}<button class="button" onclick={openEditor}><Pencil /> Open in the editor</button>{/if}
  {/if}
</aside>

<style>
  aside {
    position: relative;
    display: flex;
    gap: 0.8em;
    align-items: center;
    margin: 0 min(0.7rem, 1.6vh) min(0.5rem, 1.2vh);
    padding: 0.2em 0.2em 0.2em 0.8em;
    border-style: dashed;
    border-color: var(--edge-strong);
    font-size: min(0.88rem, 3.2vh);
    white-space: nowrap;
  }

  .standing {
    flex: 1;
    min-width: 0;
  }

  .standing :global(span) {
    overflow: hidden;
    text-overflow: ellipsis;
  }

  button {
    min-height: 1.9em;
  }
</style>
