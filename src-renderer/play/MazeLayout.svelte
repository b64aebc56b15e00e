<!-- @component A maze in play: the board, and beside it the maze's idea or, once it is over, the result. -->
<script lang="ts">
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import type { MazeView } from '../../src-main/engine/maze/view';
  import EndingArt from '../art/EndingArt.svelte';
  import MazeBoard from '../maze/MazeBoard.svelte';
  import { catalog } from '../state/catalog.svelte';
  import { launcher } from '../state/launcher.svelte';
  import type { ActiveGame } from '../state/activeGame.svelte';
  import EndingActions from './EndingActions.svelte';

  const HEADINGS = { won: 'Everyone is out', lost: 'The rescue failed', dead: 'Caught in the blast' };

  const { game, view }: { game: ActiveGame; view: MazeView } = $props();
  const won = $derived(view.ending?.status === 'won');
  const next = $derived.by(() => {
    const mazes = catalog.mazes.filter((maze) => !maze.problem);
    const place = mazes.findIndex((maze) => maze.key === game.snapshot.key);
    return place < 0 ? undefined : mazes[place + 1];
  });

  $effect(() => {
    if (won) void catalog.readMazes();
  });
</script>

{#snippet onward()}
  <button class="button primary" onclick={() => next && launcher.resume(next)}>
    Next maze <ArrowRight />
  </button>
{/snippet}

<div class="board"><MazeBoard {view} events={game.events} mark={game.hint?.mark} send={game.send} /></div>

{#if view.ending}
  <section class="notes panel result" aria-label="Ending">
    <div class="art"><EndingArt kind="maze" status={view.ending.status} /></div>
    <h2>{HEADINGS[view.ending.status]}</h2>
    <p>{view.ending.text}</p>
    <EndingActions {game} first={won && next ? onward : undefined} />
  </section>
{:else}
  <section class="notes panel keys" aria-label="About this maze">
    {#if view.blurb}<p class="blurb">{view.blurb}</p>{/if}
    <dl>
      <dt><kbd>Arrows</kbd></dt>
      <dd>walk (or click)</dd>
      <dt><kbd>Shift</kbd> + <kbd>arrow</kbd></dt>
      <dd>lay a bomb</dd>
      <dt><kbd>Space</kbd></dt>
      <dd>wait a step</dd>
    </dl>
  </section>
{/if}

<style>
  .board {
    grid-area: game;
    min-width: 0;
    min-height: 0;
  }

  .notes {
    grid-area: notes;
    margin-bottom: var(--gap);
    overflow: hidden;
  }

  dl {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.3rem 0.7rem;
    padding: 0.7rem 0.9rem;
    color: var(--text-soft);
    font-size: 0.85rem;
  }

  .blurb {
    margin-block: 0.7rem 0;
    padding-bottom: 0.6rem;
    border-bottom: 1px solid var(--edge);
    color: var(--accent);
    font-style: italic;
  }

  dt {
    color: var(--text);
  }

  .result {
    padding-bottom: min(0.8rem, 1.6vh);
    border-color: var(--edge-strong);
    text-align: center;
    animation: appear var(--gentle);
  }

  .art {
    height: 21vh;
  }

  h2 {
    margin: min(0.6rem, 1.4vh) 0.5rem 0.3rem;
    color: var(--accent);
    font-size: min(1.4rem, 4.6vh);
  }

  p {
    margin: 0 0.9rem 0.6rem;
    font-size: 0.9rem;
    line-height: 1.4;
  }

  @container window (width < 54rem) or (height < 31rem) {
    .keys,
    .art,
    p {
      display: none;
    }
  }
</style>
