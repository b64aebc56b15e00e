import type { Square } from '../../src-main/engine/maze/view';

/** The side of one square, in the units that every piece is drawn in. */
export const TILE = 40;

/** A rectangle of squares. `row` and `column` are its top left corner. */
export interface Region extends Square {
  readonly rows: number;
  readonly columns: number;
}

export function wholeOf(grid: readonly string[]): Region {
  return { row: 0, column: 0, rows: grid.length, columns: grid[0]?.length ?? 0 };
}

export function contains(region: Region, { row, column }: Square): boolean {
  return (
    row >= region.row &&
    row < region.row + region.rows &&
    column >= region.column &&
    column < region.column + region.columns
  );
}

export function* squaresOf(region: Region): Generator<Square> {
  for (let row = region.row; row < region.row + region.rows; row++) {
    for (let column = region.column; column < region.column + region.columns; column++) yield { row, column };
  }
}

export const keyOf = ({ row, column }: Square): string => `${row},${column}`;
export const translationOf = ({ row, column }: Square): string => `translate(${column * TILE}px, ${row * TILE}px)`;
export const distance = (a: Square, b: Square): number => Math.abs(a.row - b.row) + Math.abs(a.column - b.column);
export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

/** A number below `range` that looks random but is always the same for one square. */
export function hashOfSquare({ row, column }: Square, range: number): number {
  const mixed = Math.imul(row * 7919 + column * 104729 + 13, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 8) % range;
}

/** The outline of a set of squares as path data: only the sides that no two of them share. */
export function borderOf(squares: readonly Square[]): string {
  const keys = new Set(squares.map(keyOf));
  return squares
    .map(({ row, column }) => {
      const [x, y] = [column * TILE, row * TILE];
      const lacks = (down: number, right: number): boolean =>
        !keys.has(keyOf({ row: row + down, column: column + right }));
      return [
        lacks(-1, 0) ? `M${x} ${y}h${TILE}` : '',
        lacks(1, 0) ? `M${x} ${y + TILE}h${TILE}` : '',
        lacks(0, -1) ? `M${x} ${y}v${TILE}` : '',
        lacks(0, 1) ? `M${x + TILE} ${y}v${TILE}` : '',
      ].join('');
    })
    .join('');
}

export function areaOf(squares: readonly Square[]): string {
  return squares.map(({ row, column }) => `M${column * TILE} ${row * TILE}h${TILE}v${TILE}h-${TILE}z`).join('');
}
