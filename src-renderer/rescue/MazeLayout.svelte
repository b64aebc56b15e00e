<!-- @component A maze in play: the board, and beside it the counters with the tools, the result or a replay's controls. -->
<script lang="ts">
  import ZoomIn from '@lucide/svelte/icons/zoom-in';
  import ZoomOut from '@lucide/svelte/icons/zoom-out';
  import { untrack } from 'svelte';
  import type { MazeView } from '../../src-main/engine/maze/view';
  import { phoneLayout } from '../dom/device';
  import { isDialogOpen, isShortcut } from '../dom/keys';
  import type { ActiveGame } from '../state/activeGame.svelte';
  import { catalog } from '../state/catalog.svelte';
  import { connection } from '../state/connection.svelte';
  import { launcher } from '../state/launcher.svelte';
  import { BoardPointer } from './boardPointer.svelte';
  import Confetti from './Confetti.svelte';
  import Counters from './Counters.svelte';
  import KeyLegend from './KeyLegend.svelte';
  import { isArrow, MazeKeyboard } from './mazeKeyboard';
  import MazeResult from './MazeResult.svelte';
  import MazeTools from './MazeTools.svelte';
  import { mazeAfter } from './nextMaze';
  import PlayBoard from './PlayBoard.svelte';
  import { swipes } from './swipes';
  import ReplayControls from '../components/ReplayControls.svelte';

  interface Props {
    game: ActiveGame;
    view: MazeView;
    /** What is on the command line. */
    line: string;
  }

  let { game, view, line = $bindable() }: Props = $props();
  let board: PlayBoard | undefined = $state();
  let isLeaving = false;

  const pointer = new BoardPointer((command) => game.send(command));
  const keyboard = new MazeKeyboard(
    untrack(() => game),
    pointer,
    { zoomBy: (by) => board?.zoomBy(by), openNextMaze },
  );
  const frame = $derived(game.replay?.frame);
  const shown = $derived(frame?.view.kind === 'maze' ? frame.view : view);
  const won = $derived(view.ending?.status === 'won');
  /** Such a board grows by taking the whole width of a large window, with the rest in a strip below it. */
  const isWide = $derived(view.terrain[0].length >= Math.max(15, 1.85 * view.terrain.length));
  const listRead = $derived(won ? catalog.readMazes() : undefined);

  const next = $derived.by(() => {
    const { key } = game.snapshot;
    const random = catalog.mazes.find((maze) => maze.key === key)?.random;
    const maze = mazeAfter(catalog.mazes, key);
    if (game.authoring || connection.standalone === 'game') return undefined;
    if (random) return { label: 'Another maze', open: () => launcher.openRandomMaze(random.difficulty) };
    if (maze) return { label: 'Next maze', open: () => launcher.resume(maze) };
    return { label: 'All mazes', open: () => launcher.close('mazes') };
  });

  async function openNextMaze(): Promise<void> {
    if (isLeaving) return;
    isLeaving = true;
    await listRead;
    await next?.open().finally(() => (isLeaving = false));
  }

  $effect(() => void listRead);

  $effect(() => {
    void [game.exchanges, game.replay];
    untrack(() => pointer.reset());
  });

  /** Arrows move whatever is on the line, except that Left and Right edit a line of several words. */
  function isForBoard({ key, target }: KeyboardEvent): boolean {
    const isEditing = /\S\s+\S/.test(line);
    if ((target as Element).matches('[role=log], [type=range]')) return key === 'Escape';
    if ((target as Element).matches('button') && (key === ' ' || key === 'Enter')) return false;
    if (isEditing && (key === 'ArrowLeft' || key === 'ArrowRight')) return false;
    if (isArrow(key) && !isEditing) line = '';
    return line === '' || isArrow(key) || key === 'F4';
  }

  function onkeydowncapture(event: KeyboardEvent): void {
    if (event.isComposing || isShortcut(event) || isDialogOpen()) return;
    if (event.key === 'Shift' && pointer.preview && view.bombs > 0) pointer.action = 'bomb';
    if (!isForBoard(event)) return keyboard.release();
    if (!keyboard.press(event, view)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  function onswipe(key: string): void {
    if (!view.ending && !game.replay) void game.send(pointer.action === 'bomb' ? `b${key}` : key);
  }

  function onkeyup({ key }: KeyboardEvent): void {
    if (key === 'Shift') pointer.action = 'walk';
  }
</script>

<svelte:window {onkeydowncapture} {onkeyup} />

{#snippet zoom(label: string, Icon: typeof ZoomIn, by: 1 | -1)}
  <button
    class="button quiet"
    title="{label} ({by > 0 ? '+' : '−'})"
    aria-label={label}
    disabled={!board?.canZoom(by)}
    onclick={() => board?.zoomBy(by)}
  >
    <Icon />
  </button>
{/snippet}

{#snippet zoomButtons()}{@render zoom('Zoom in', ZoomIn, 1)}{@render zoom('Zoom out', ZoomOut, -1)}{/snippet}

<section
  class={['board', { watching: frame, wide: isWide }]}
  aria-label="Maze"
  oncontextmenu={(event) => event.preventDefault()}
>
  <div class="tiles" {@attach swipes(onswipe)}>
    <PlayBoard
      bind:this={board}
      view={shown}
      events={frame?.events ?? game.events}
      mark={frame ? undefined : game.hint?.mark}
      pointer={frame || view.ending ? undefined : pointer}
    />
  </div>
  {#if !phoneLayout()}<div class="zoom">{@render zoomButtons()}</div>{/if}
  {#if view.ending?.rating}<Confetti />{/if}
  <p class="visually-hidden" role="status" aria-label="Cursor">
    {#if pointer.cursor}{pointer.preview?.description}{#if pointer.action === 'bomb'}&nbsp;{pointer.preview
          ?.label}{/if}{/if}
  </p>
</section>

<div class={['side panel', { wide: isWide }]}>
  {#if view.blurb && !view.ending && !game.replay}<p class="blurb">{view.blurb}</p>{/if}
  <section class="counters" aria-label="Counters"><Counters view={shown} /></section>
  {#if game.replay}
    <ReplayControls replay={game.replay} onclose={() => game.closeReplay()} />
    <KeyLegend mode="watching" />
  {:else if view.ending}
    <MazeResult
      {game}
      ending={view.ending}
      freed={view.freed}
      next={next && { label: next.label, open: openNextMaze }}
    />
  {:else}
    <MazeTools {view} {pointer} send={game.send} more={phoneLayout() && zoomButtons} />
    <KeyLegend mode={pointer.cursor ? 'surveying' : pointer.action === 'bomb' ? 'aiming' : 'playing'} />
  {/if}
</div>

<style>
  .board {
    position: relative;
    display: grid;
    grid-area: game;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) auto;
    border-radius: var(--radius);
  }

  .watching {
    outline: 2px dashed var(--accent);
    outline-offset: 2px;
  }

  .tiles {
    display: flow-root;
    touch-action: none;
    padding: 3px 5px 4px 3px;
  }

  .zoom {
    display: grid;
    align-content: end;
    font-size: 15px;
  }

  .zoom button {
    min-width: 26px;
    padding: 0;
  }

  .side {
    display: grid;
    grid-area: notes;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.7em;
    margin-bottom: var(--gap);
    padding: 0.6em 0.7em;
    font-size: min(1rem, 3.5vh);
  }

  .blurb {
    color: var(--accent);
    font-size: 0.9em;
    font-style: italic;
    line-height: 1.35;
  }

  @container window (width >= 70rem) and (height >= 40rem) {
    .side.wide {
      grid-auto-columns: minmax(0, 1fr);
      grid-auto-flow: column;
      grid-template: auto minmax(0, 1fr) / none;
      gap: 0.4em 1.2em;
      margin: 0;
    }

    .wide .counters {
      grid-row: 1 / -1;
      order: -1;
      align-self: center;
    }

    .wide > :global(:is(section, dl):not(.counters)) {
      grid-row: 1 / -1;
      align-self: center;
    }
  }

  /* The console shows it instead. */
  @container window (width < 54rem) or (height < 31rem) {
    .blurb {
      display: none;
    }
  }

  :global([data-phone]) .side {
    gap: 5px;
    margin: 0;
    padding: 5px;
    font-size: min(1rem, 17px);
  }

  :global([data-phone]) .blurb {
    display: none;
  }
</style>
