import { squaresOf, type Square } from '../rules/geometry';
import { SYMBOL, WARP_SYMBOLS, type MazeState } from '../rules/state';

export const FLOOR = 0;
export const BOMB = 1;
export const HOSTAGE = 2;
export const WARP = 3;
export const EXIT = 4;
export const BOX = 5;
export const WALL = 6;
export const EDGE = 7;

const KIND_OF_SYMBOL: Readonly<Record<string, number>> = {
  [SYMBOL.floor]: FLOOR,
  [SYMBOL.bomb]: BOMB,
  [SYMBOL.hostage]: HOSTAGE,
  [SYMBOL.exit]: EXIT,
  [SYMBOL.box]: BOX,
  [SYMBOL.wall]: WALL,
};

/** A position without its step count and fuse lengths, which is all that the reachability proofs read. */
export interface UntimedPosition {
  readonly cells: Uint8Array;
  readonly player: number;
  readonly bombs: number;
  /** The cells of the lit bombs. */
  readonly lit: readonly number[];
}

/** The position that a search starts from, with its squares numbered as cells and a ring of edge around them. */
export class SearchGrid implements UntimedPosition {
  readonly width: number;
  readonly cells: Uint8Array;
  /** Where a step onto each cell ends: a warp's twin, or else the cell itself. */
  readonly landing: Int32Array;
  /** What to add to a cell to go up, down, left and right. */
  readonly sides: readonly number[];
  /** What to add to a cell for each of the 3 × 3 around it. */
  readonly around: readonly number[];
  readonly player: number;
  readonly bombs: number;
  readonly lit: readonly number[];
  readonly hostages: readonly number[];
  readonly exits: readonly number[];

  constructor(readonly state: MazeState) {
    const { terrain } = state;
    const width = terrain[0].length + 2;
    this.width = width;
    this.cells = new Uint8Array(width * (terrain.length + 2)).fill(EDGE);
    terrain.forEach((symbols, row) => {
      const kinds = Array.from(symbols, (symbol) => KIND_OF_SYMBOL[symbol] ?? WARP);
      this.cells.set(kinds, this.cellOf({ row, column: 0 }));
    });
    this.sides = [-width, width, -1, 1];
    this.around = [-width, 0, width].flatMap((down) => [down - 1, down, down + 1]);

    const cellsOf = (symbol: string): number[] => squaresOf(terrain, symbol).map((square) => this.cellOf(square));
    this.player = this.cellOf(state.player);
    this.bombs = state.bombs;
    this.lit = state.fuses.map((fuse) => this.cellOf(fuse));
    this.hostages = cellsOf(SYMBOL.hostage);
    this.exits = cellsOf(SYMBOL.exit);
    this.landing = new Int32Array(this.cells.length).map((_, cell) => cell);
    for (const pair of WARP_SYMBOLS.map(cellsOf)) pair.forEach((cell, index) => (this.landing[cell] = pair[1 - index]));
  }

  cellOf({ row, column }: Square): number {
    return (row + 1) * this.width + column + 1;
  }

  squareOf(cell: number): Square {
    return { row: Math.floor(cell / this.width) - 1, column: (cell % this.width) - 1 };
  }

  /** Whether a blast at one cell covers the other. */
  touches(cell: number, other: number): boolean {
    const gap = Math.abs(cell - other);
    return gap <= 1 || Math.abs(gap - this.width) <= 1;
  }
}

/** Estimates whether a box can be got past from one side: it must slide far enough for the player to turn off. */
export function canPushPast(cells: Uint8Array, width: number, box: number, side: number): boolean {
  const across = side === 1 || side === -1 ? width : 1;
  for (let cell = box; cells[cell + side] === FLOOR; cell += side) {
    if (cells[cell + across] < BOX || cells[cell - across] < BOX) return true;
  }
  return false;
}
