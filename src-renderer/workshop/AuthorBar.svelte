<!-- @component Above a game that is being made: how it stands, and the way to the workbench or back to the editor. -->
<script lang="ts">
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Hammer from '@lucide/svelte/icons/hammer';
  import type { CheckReport, EditStatus } from '../../src-main/app/workshop/liveEdit';
  import { bridge } from '../state/bridge';
  import type { Play } from '../state/play.svelte';
  import VerdictLine from './VerdictLine.svelte';
  import Workbench from './Workbench.svelte';
  import { workshop } from './workshop.svelte';

  const { play }: { play: Play } = $props();
  const testing = $derived(workshop.sketch !== undefined && play.snapshot.view.kind === 'maze');

  let survey: EditStatus | undefined = $state.raw();
  let audit: CheckReport | undefined = $state.raw();
  let searching = $state(true);
  const findings = $derived(survey?.faults.length ? survey.faults : (audit?.findings ?? []));

  $effect(() => {
    void [play.edits, workshop.benchIsOpen];
    if (!testing) void bridge.call('editStatus').then((answer) => (survey = answer));
  });

  $effect(() => {
    if (!testing) void check(play.edits);
  });

  async function check(edits: number): Promise<void> {
    [audit, searching] = [undefined, true];
    for (const thorough of [false, true]) {
      const answer = await bridge.call('check', thorough);
      if (!answer || edits !== play.edits) return;
      audit = answer;
    }
    searching = false;
  }

  $effect(() => () => (workshop.benchIsOpen = false));
</script>

{#snippet standing()}
  {#if survey?.faults.length}
    <VerdictLine verdict="lost" text="Your last edit cannot be played, so the version before it goes on." />
  {:else}
    <VerdictLine verdict={audit?.verdict ?? 'searching'} text={audit?.summary ?? 'Looking for a way to win…'} />
  {/if}
{/snippet}

<aside class="panel" aria-label="Author’s bar">
  {#if testing}
    <p class="standing">You are testing your maze.</p>
    <button class="button" data-command="menu" onclick={() => play.send('menu')}>
      <ChevronLeft /> Back to the editor
    </button>
  {:else}
    <div class="standing" role="status">{@render standing()}</div>
    <button class="button" onclick={() => (workshop.benchIsOpen = true)}>
      <Hammer /> Workbench
      {#if findings.length > 0}<b>{findings.length}<span class="unseen"> to look at</span></b>{/if}
    </button>
  {/if}
</aside>

{#if workshop.benchIsOpen && survey}<Workbench
    key={play.snapshot.key}
    {survey}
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
