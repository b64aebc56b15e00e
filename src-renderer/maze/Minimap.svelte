<script lang="ts">
  import type { Square } from '../../src-main/engine/maze/view';
  import { wholeOf, type Region } from './geometry';
  import MazeSchematic from './MazeSchematic.svelte';

  interface Props {
    grid: readonly string[];
    /** Its longer side, in pixels. */
    side: number;
    view: Region;
    focus: Square;
    look(at: Square): void;
  }

  /** The whole of a maze that is too large for the board, with the part in sight framed. */
  const { grid, side, view, focus, look }: Props = $props();
  const { rows, columns } = $derived(wholeOf(grid));
  const longest = $derived(Math.max(rows, columns));

  function point(event: PointerEvent & { currentTarget: Element }): void {
    if (event.buttons !== 1) return;
    const box = event.currentTarget.getBoundingClientRect();
    look({
      row: Math.floor(((event.clientY - box.top) / box.height) * rows),
      column: Math.floor(((event.clientX - box.left) / box.width) * columns),
    });
  }
</script>

<div
  class="minimap"
  style:width="{(side * columns) / longest}px"
  style:height="{(side * rows) / longest}px"
  title="The whole maze. Click to look around."
  aria-hidden="true"
  onpointerdown={point}
  onpointermove={point}
>
  <MazeSchematic {grid} />
  <svg viewBox="0 0 {columns} {rows}">
    <rect x={view.column} y={view.row} width={view.columns} height={view.rows} />
    <circle cx={focus.column + 0.5} cy={focus.row + 0.5} r={Math.max(0.6, longest / 60)} />
  </svg>
</div>

<style>
  .minimap {
    position: relative;
    flex: none;
    outline: 1px solid var(--maze-rim);
    cursor: move;
    touch-action: none;
    will-change: transform;
  }
  svg {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
  }
  rect,
  circle {
    stroke: var(--art-red);
    stroke-width: 2px;
    vector-effect: non-scaling-stroke;
  }
  rect {
    fill: rgb(255 255 255 / 0.15);
  }
  circle {
    stroke: var(--art-ink);
    fill: var(--art-teal);
  }
</style>
