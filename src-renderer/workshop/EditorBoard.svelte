<!-- @component The board of the maze editor, painted on by mouse or by keyboard. -->
<script lang="ts">
  import type { Square } from '../../src-main/engine/maze/view';
  import Board from '../maze/Board.svelte';
  import DottedPath from '../maze/DottedPath.svelte';
  import SquareMarker from '../maze/SquareMarker.svelte';
  import { isShortcut } from '../dom/keys';
  import { BRUSHES, ERASER, nameOf, stroke, paintsOnDrag } from './painting';
  import type { MazeEditorState } from './mazeEditorState.svelte';

  const ARROWS: Record<string, readonly [number, number]> = {
    ArrowUp: [-1, 0],
    ArrowDown: [1, 0],
    ArrowLeft: [0, -1],
    ArrowRight: [0, 1],
  };
  const RIGHT_BUTTON = 2;

  const { editor, describedBy }: { editor: MazeEditorState; describedBy: string } = $props();
  const { cursor } = $derived(editor);
  const { grid } = $derived(editor.draft);
  const trail = $derived(editor.appraisal?.trail ?? []);

  /** A large board scrolls after the keyboard's cursor, but never under a dragging mouse. */
  let followed: Square | undefined = $state.raw();
  let dragging = false;

  function press(square: Square, event: MouseEvent): void {
    followed ??= cursor;
    dragging = true;
    editor.endGesture();
    editor.cursor = square;
    editor.paint([square], event.button === RIGHT_BUTTON ? ERASER : editor.brush);
  }

  function drag(square: Square, event: PointerEvent): void {
    const brush = event.buttons & RIGHT_BUTTON ? ERASER : editor.brush;
    if (!dragging || !paintsOnDrag(brush)) return;
    editor.paint(brush.symbol === 'P' ? [square] : stroke(cursor, square), brush);
    editor.cursor = square;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (isShortcut(event)) return;
    const arrow = ARROWS[event.key];
    const brush = BRUSHES.find(({ key }) => key === event.key.toLowerCase());
    if (arrow) {
      editor.cursor = { row: cursor.row + arrow[0], column: cursor.column + arrow[1] };
      if (event.shiftKey && paintsOnDrag(editor.brush)) editor.paint([editor.cursor], editor.brush);
      else editor.endGesture();
    } else if (brush || event.key === ' ' || event.key === 'Enter') {
      editor.brush = brush ?? editor.brush;
      editor.endGesture();
      editor.paint([cursor], editor.brush);
    } else if (event.key === 'Delete' || event.key === 'Backspace') {
      editor.endGesture();
      editor.paint([cursor], ERASER);
    } else {
      return;
    }
    followed = undefined;
    event.preventDefault();
  }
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
  <Board {grid} focus={followed ?? cursor} label="{editor.rows} rows of {editor.columns} squares" {press} {drag}>
    {#snippet below()}<DottedPath legs={trail} />{/snippet}
    {#snippet above()}<SquareMarker at={cursor} />{/snippet}
  </Board>
  <p class="visually-hidden" aria-live="polite">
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
</style>
