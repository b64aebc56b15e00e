<!-- @component Above a game that is being made: how it stands, and the way to the workbench or back to the editor. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Hammer from '@lucide/svelte/icons/hammer';
  import type { CheckReport, EditStatus } from '../../src-main/app/workshop/liveEdit';
  import { bridge } from '../state/bridge';
  import type { ActiveGame } from '../state/activeGame.svelte';
  import VerdictLine from './VerdictLine.svelte';
  import Workbench from './Workbench.svelte';
  import { workshop } from './workshop.svelte';

  const { game }: { game: ActiveGame } = $props();
  const testing = $derived(workshop.editor !== undefined && game.snapshot.view.kind === 'maze');

  let status: EditStatus | undefined = $state.raw();
  let report: CheckReport | undefined = $state.raw();
  let searching = $state(true);
  const findings = $derived(status?.faults.length ? status.faults : (report?.findings ?? []));

  $effect(() => {
    void [game.edits, workshop.isPanelOpen];
    if (!testing) void bridge.call('editStatus').then((answer) => (status = answer));
  });

  $effect(() => {
    if (!testing) void check(game.edits);
  });

  async function check(edits: number): Promise<void> {
    [report, searching] = [undefined, true];
    for (const thorough of [false, true]) {
      const answer = await bridge.call('check', thorough);
      if (!answer || edits !== game.edits) return;
      report = answer;
    }
    searching = false;
  }

  $effect(() => () => (workshop.isPanelOpen = false));
</script>

{#snippet standing()}
  {#if status?.faults.length}
    <VerdictLine verdict="lost" text="Your last edit cannot be played, so the version before it goes on." />
  {:else}
    <VerdictLine verdict={report?.verdict ?? 'searching'} text={report?.summary ?? 'Looking for a way to win…'} />
  {/if}
{/snippet}

<aside class="panel" aria-label="Author’s bar">
  {#if testing}
    <p class="standing">You are testing your maze.</p>
    <button class="button" data-command="menu" onclick={() => game.send('menu')}>
      <ChevronLeft /> Back to the editor
    </button>
  {:else}
    <div class="standing" role="status">{@render standing()}</div>
    <button class="button" onclick={() => (workshop.isPanelOpen = true)}>
      <Hammer /> Workbench
      {#if findings.length > 0}<b>{findings.length}<span class="visually-hidden"> to look at</span></b>{/if}
    </button>
  {/if}
</aside>

{#if workshop.isPanelOpen && status}<Workbench
    key={game.snapshot.key}
    {status}
    {findings}
    {searching}
    {standing}
  />{/if}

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

  b {
    min-width: 1.4em;
    padding-inline: 0.35em;
    border-radius: 1em;
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
