<!-- @component One turn of an adventure's solution, in place of the player's own story. -->
<script lang="ts">
  import ReplayControls from '../components/ReplayControls.svelte';
  import { phoneLayout } from '../dom/device';
  import type { ActiveGame } from '../state/activeGame.svelte';
  import { duplicatedPassages } from '../state/duplicatedPassages';
  import type { ReplayViewer } from '../state/replayViewer.svelte';

  const { game, replay }: { game: ActiveGame; replay: ReplayViewer } = $props();
  const command = $derived(replay.commands[replay.position - 1]);
  const passages = $derived.by(() => {
    const { view, passages = [] } = replay.frame ?? {};
    const duplicated =
      view && !view.ending && !phoneLayout() ? duplicatedPassages({ ...game.snapshot, view }, passages) : [];
    return passages.filter((passage) => !duplicated.includes(passage));
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (what scrolls must be within the keyboard's reach) -->
<div class="turn" role="status" aria-label="The solution's turn" tabindex="0">
  {#if command}<code>&gt; {command}</code>{:else}<p>From where you are now…</p>{/if}
  {#each passages as { text }, index (index)}<p>{text}</p>{/each}
</div>
<div class="controls"><ReplayControls {replay} onclose={() => game.closeReplay()} /></div>

<style>
  .turn {
    flex: 1;
    min-height: 0;
    margin-top: 0.9rem;
    padding-inline: min(1.4rem, 1.8vw);
    overflow: auto;
    font-size: 0.95rem;
    line-height: 1.45;
    overflow-wrap: anywhere;
  }

  code {
    color: var(--accent);
  }

  .controls {
    margin: 0.3rem min(0.7rem, 1vw) 0.4rem;
    font-size: max(14px, min(0.9rem, 3vh));
  }
</style>
