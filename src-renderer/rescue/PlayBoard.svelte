<!-- @component The board of a maze in play or in a replay, with all that is drawn over its tiles. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { Mark } from '../../src-main/engine/core/planner';
  import type { AnyEvent } from '../../src-main/engine/games';
  import type { MazeView, Square } from '../../src-main/engine/maze/view';
  import { isTouching } from '../dom/device';
  import BlastZone from '../maze/BlastZone.svelte';
  import Board from '../maze/Board.svelte';
  import DottedPath from '../maze/DottedPath.svelte';
  import Effects from '../maze/Effects.svelte';
  import { contains, keyOf, translationOf } from '../maze/geometry';
  import Bomb from '../maze/pieces/Bomb.svelte';
  import Guard from '../maze/pieces/Guard.svelte';
  import Hostage from '../maze/pieces/Hostage.svelte';
  import PlayerSprite from '../maze/PlayerSprite.svelte';
  import Scorch from '../maze/Scorch.svelte';
  import SquareMarker from '../maze/SquareMarker.svelte';
  import { TurnAnimation } from '../maze/turnAnimation';
  import type { BoardPointer } from './boardPointer.svelte';
  import PreviewLabel from './PreviewLabel.svelte';

  const RIGHT_BUTTON = 2;

  interface Props {
    view: MazeView;
    /** Those of the last reply. */
    events: readonly AnyEvent[];
    mark?: Mark;
    /** Missing while the board is only to be looked at. */
    pointer?: BoardPointer;
  }

  const { view, events, mark, pointer }: Props = $props();
  let board: Board | undefined = $state();

  export const canZoom = (by: 1 | -1): boolean => board?.canZoom(by) ?? false;
  export const zoomBy = (by: 1 | -1): void => board?.zoomBy(by);

  let previous: MazeView | undefined;
  const shown = $derived(view);
  const animation = $derived.by(() => {
    const next = new TurnAnimation(
      previous,
      shown,
      untrack(() => events),
    );
    previous = shown;
    return next;
  });

  const symbolAt = ({ row, column }: Square): string | undefined => view.terrain[row]?.[column];
  const victims = $derived(view.blasted.filter((square) => symbolAt(square) === 'H'));
  const guards = $derived.by(() => {
    if (view.ending?.cause !== 'out-of-steps') return [];
    const { row, column } = view.player;
    const beside = [
      [0, 1],
      [0, -1],
      [-1, 0],
      [1, 0],
    ].map(([down, right]) => ({ row: row + down, column: column + right }));
    return beside.filter((square) => symbolAt(square) === '.').slice(0, 2);
  });
  const drawnApart = $derived(new Set([...animation.slides.map(({ to }) => to), ...victims].map(keyOf)));

  const preview = $derived(pointer?.preview);
  const marked = $derived(mark?.kind === 'square' ? mark : undefined);
  /** A scrolling board turns to a square when a hint names it, and back to the player at their next step. */
  const playerWhenMarked = $derived(marked && untrack(() => view.player));
  const focus = $derived(pointer?.cursor ?? (marked && playerWhenMarked === view.player ? marked : view.player));

  function press(square: Square, { button, detail, shiftKey }: MouseEvent): void {
    if (pointer && isTouching()) return pointer.tap(square);
    if (!pointer || detail > 1) return;
    if (button === RIGHT_BUTTON && view.bombs > 0) pointer.action = pointer.action === 'bomb' ? 'walk' : 'bomb';
    if (button !== 0) return;
    if (shiftKey && view.bombs > 0) pointer.action = 'bomb';
    void pointer.choose(square);
  }
</script>

<Board
  bind:this={board}
  grid={view.terrain}
  {focus}
  label={view.description}
  exitOpen={view.hostages === 0}
  {drawnApart}
  press={pointer && press}
  point={(square) => pointer?.hover(square)}
>
  {#snippet below(region)}
    <Scorch squares={view.blasted.filter((square) => contains(region, square))} />
    <BlastZone danger={view.danger} {region} />
    {#if preview}
      <BlastZone danger={preview.blast.map((square) => ({ ...square, steps: Infinity }))} {region} />
      <DottedPath legs={preview.legs} />
    {/if}
  {/snippet}
  {#snippet above(region)}
    {#each view.fuses.filter((fuse) => contains(region, fuse)) as fuse (keyOf(fuse))}
      <g style:transform={translationOf(fuse)}><Bomb fuse={fuse.steps} /></g>
    {/each}
    {#each victims as square (square)}<g style:transform={translationOf(square)}><Hostage fate="singed" /></g>{/each}
    {#each guards as square (square)}<g style:transform={translationOf(square)}><Guard /></g>{/each}
    <PlayerSprite {view} {animation} />
    {#if preview?.bombs.length}
      <g style:transform={translationOf(preview.bombs[0])} opacity="0.8"><Bomb /></g>
      {#each preview.bombs.filter((bomb) => contains(region, bomb)) as bomb (bomb)}
        <circle class="chained" style:transform={translationOf(bomb)} cx="20" cy="22" r="16" />
      {/each}
    {/if}
    <Effects {animation} {region} />
    {#if marked}<g data-hint={keyOf(marked)}><SquareMarker at={marked} colour="var(--art-lime)" /></g>{/if}
    {#if pointer?.cursor}<SquareMarker at={pointer.cursor} />{:else if preview && isTouching()}<SquareMarker
        at={preview.square}
      />{/if}
  {/snippet}
  {#snippet overlay(region, tile)}
    {const isWorthLabelling = $derived(
      preview &&
        (pointer?.action === 'bomb' ||
          (symbolAt(preview.square) !== 'X' && keyOf(preview.square) !== keyOf(view.player))),
    )}
    {#if preview && isWorthLabelling && contains(region, preview.square)}<PreviewLabel {preview} {region} {tile} />{/if}
  {/snippet}
</Board>

<style>
  .chained {
    fill: none;
    stroke: var(--art-white);
    stroke-width: 2.5;
  }
</style>
