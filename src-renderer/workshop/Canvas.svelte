<!-- @component The board of the maze editor, painted on by mouse or by keyboard. -->
<script lang="ts">
  import type { Square } from '../../src-main/engine/maze/view';
  import Board from '../maze/Board.svelte';
  import { TILE } from '../maze/geometry';
  import Reticle from '../maze/Reticle.svelte';
  import { isShortcut } from '../parts/keys';
  import { BRUSHES, ERASER, nameOf, stroke, trails } from './painting';
  import type { Sketch } from './sketch.svelte';

  const ARROWS: Record<string, readonly [number, number]> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  };
  const RIGHT_BUTTON = 2;

  const { sketch, describedBy }: { sketch: Sketch; describedBy: string } = $props();
  const { cursor } = $derived(sketch);
  const { grid } = $derived(sketch.draft);
  const trail = $derived(sketch.appraisal?.trail ?? []);

  /** A large board scrolls after the keyboard's cursor, but never under a dragging mouse. */
  let followed: Square | undefined = $state.raw();
  let dragging = false;

  function press(square: Square, event: PointerEvent): void {
    followed ??= cursor;
    dragging = true;
    sketch.liftPen();
    sketch.cursor = square;
    sketch.paint([square], event.button === RIGHT_BUTTON ? ERASER : sketch.brush);
  }

  function drag(square: Square, event: PointerEvent): void {
    const brush = event.buttons & RIGHT_BUTTON ? ERASER : sketch.brush;
    if (!dragging || !trails(brush)) return;
    sketch.paint(brush.symbol === 'P' ? [square] : stroke(cursor, square), brush);
    sketch.cursor = square;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (isShortcut(event)) return;
    const arrow = ARROWS[event.key];
    const brush = BRUSHES.find(({ key }) => key === event.key.toLowerCase());
    if (arrow) {
      sketch.cursor = { row: cursor.row + arrow[0], column: cursor.column + arrow[1] };
      if (event.shiftKey && trails(sketch.brush)) sketch.paint([sketch.cursor], sketch.brush);
      else sketch.liftPen();
    } else if (brush || event.key === ' ' || event.key === 'Enter') {
      sketch.brush = brush ?? sketch.brush;
      sketch.liftPen();
      sketch.paint([cursor], sketch.brush);
    } else if (event.key === 'Delete' || event.key === 'Backspace') {
      sketch.liftPen();
      sketch.paint([cursor], ERASER);
    } else {
      return;
    }
    followed = undefined;
    event.preventDefault();
  }

  const line = (squares: readonly Square[]): string =>
    squares.map(({ row, column }) => `${(column + 0.5) * TILE},${(row + 0.5) * TILE}`).join(' ');
</script>

<svelte:window onpointerup={() => (dragging = false)} />

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions (it handles its own keys) -->
<div
  class="canvas"
  role="application"
  aria-label="Maze"
  aria-describedby={describedBy}
  tabindex="0"
  {onkeydown}
  oncontextmenu={(event) => event.preventDefault()}
  {@attach (element) => element.focus({ focusVisible: false } as object)}
>
  <Board {grid} focus={followed ?? cursor} label="{sketch.rows} rows of {sketch.columns} squares" {press} {drag}>
    {#snippet below()}
      {#each trail as leg, index (index)}
        <polyline class="rim" points={line(leg)} /><polyline points={line(leg)} />
      {/each}
    {/snippet}
    {#snippet above()}<Reticle at={cursor} />{/snippet}
  </Board>
  <p class="unseen" aria-live="polite">
    {nameOf(grid[cursor.row][cursor.column])}, row {cursor.row + 1}, column {cursor.column + 1}
  </p>
</div>

<style>
  .canvas {
    position: relative;
    height: 100%;
    padding: 5px;
    border-radius: var(--radius);
    outline-offset: -1px;
  }

  polyline {
    fill: none;
    stroke: var(--art-wine);
    stroke-dasharray: 0 8;
    stroke-linecap: round;
    stroke-width: 3.5;
  }

  /* The way may lead through walls that a bomb will open, where a dark dot alone is lost. */
  .rim {
    stroke: var(--art-white);
    stroke-width: 5.5;
  }
</style>
