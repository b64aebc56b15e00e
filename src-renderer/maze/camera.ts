import type { Square } from '../../src-main/engine/maze/view';
import { clamp, type Region } from './geometry';

/** In pixels. Below the smallest a piece cannot be told from another, so the board scrolls instead. */
const SMALLEST_TILE = 16;
const SCROLLING_TILE = 32;
const LARGEST_TILE = 112;
const ZOOMED_OUT_TILE = 12;
const ZOOM_FACTOR = 1.35;
/** How many squares ahead stay in sight while scrolling. */
const LOOKAHEAD = 4;

/** Which part of a maze fits into a box on the screen, and how large. */
export class Camera {
  /** The side of a square in pixels. It is whole, so that no seams show between squares. */
  readonly tile: number;
  readonly rows: number;
  readonly columns: number;
  readonly canZoomIn: boolean;
  readonly canZoomOut: boolean;

  /**
   * @param zoom how many steps larger than usual the squares are, or smaller if negative
   * @param reserved pixels of the width that something else takes, without changing the size of the squares
   */
  constructor(
    private readonly maze: Region,
    private readonly width: number,
    private readonly height: number,
    private readonly zoom = 0,
    reserved = 0,
  ) {
    const fitting = Math.floor(Math.min(width / maze.columns, height / maze.rows));
    const cramped = Math.min(width, height) < SCROLLING_TILE * (2 * LOOKAHEAD + 3);
    const scrolling = cramped ? SMALLEST_TILE * 1.5 : SCROLLING_TILE;
    const usual = fitting >= SMALLEST_TILE ? Math.min(fitting, LARGEST_TILE) : scrolling;
    const least = clamp(fitting, ZOOMED_OUT_TILE, usual);
    const most = clamp(Math.floor(Math.min(width, height) / 5), usual, LARGEST_TILE);
    this.tile = clamp(Math.round(usual * ZOOM_FACTOR ** zoom), least, most);
    this.canZoomIn = this.tile < most;
    this.canZoomOut = this.tile > least;
    this.rows = clamp(Math.floor(height / this.tile), 1, maze.rows);
    this.columns = clamp(Math.floor((width - reserved) / this.tile), 1, maze.columns);
  }

  narrowedBy(pixels: number): Camera {
    return new Camera(this.maze, this.width, this.height, this.zoom, pixels);
  }

  get scrolls(): boolean {
    return this.rows < this.maze.rows || this.columns < this.maze.columns;
  }

  /** The view from `corner`, moved no further than it must be to show `focus` and what lies just beyond it. */
  following(focus: Square, corner: Square | undefined): Region {
    const centred = this.centredOn(focus);
    if (!corner) return centred;
    const nudge = (start: number, target: number, span: number): number => {
      const margin = Math.min(LOOKAHEAD, Math.floor((span - 1) / 2));
      return clamp(start, target + margin + 1 - span, target - margin);
    };
    const row = nudge(corner.row, focus.row, this.rows);
    const column = nudge(corner.column, focus.column, this.columns);
    const jumped = Math.abs(row - corner.row) > LOOKAHEAD || Math.abs(column - corner.column) > LOOKAHEAD;
    return jumped ? centred : this.from({ row, column });
  }

  centredOn({ row, column }: Square): Region {
    return this.from({ row: row - Math.floor(this.rows / 2), column: column - Math.floor(this.columns / 2) });
  }

  from({ row, column }: Square): Region {
    return {
      row: clamp(row, 0, this.maze.rows - this.rows),
      column: clamp(column, 0, this.maze.columns - this.columns),
      rows: this.rows,
      columns: this.columns,
    };
  }
}
