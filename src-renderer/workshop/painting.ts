// What each tool of the maze editor does to a grid of map symbols.

import type { Square } from '../../src-main/engine/maze/view';

type Grid = readonly string[];

export interface Brush {
  readonly symbol: string;
  readonly name: string;
  /** The key that picks it up and paints with it. */
  readonly key: string;
}

const FLOOR = '.';
const WALL = 'X';
const WARP = '1';
const WARP_DIGITS = [...'1234567890'];

export const ERASER: Brush = { symbol: FLOOR, name: 'Floor', key: '.' };
export const BRUSHES: readonly Brush[] = [
  { symbol: WALL, name: 'Wall', key: 'x' },
  ERASER,
  { symbol: 'P', name: 'Player', key: 'p' },
  { symbol: 'E', name: 'Exit', key: 'e' },
  { symbol: 'H', name: 'Hostage', key: 'h' },
  { symbol: 'B', name: 'Box', key: 'b' },
  { symbol: 'o', name: 'Bomb', key: 'o' },
  { symbol: WARP, name: 'Warp', key: 'w' },
];

export function nameOf(symbol: string): string {
  return /\d/.test(symbol) ? `Warp ${symbol}` : (BRUSHES.find((brush) => brush.symbol === symbol)?.name ?? symbol);
}

/** A drag lays a line of most things, but only one pair of warps at a time makes sense. */
export const paintsOnDrag = (brush: Brush): boolean => brush.symbol !== WARP;

/** There is only one player, so painting one moves them. A warp is the twin of the last, or the first of a new pair. */
export function painted(grid: Grid, { row, column }: Square, brush: Brush): Grid {
  const present = grid[row][column];
  const symbol = brush.symbol === WARP ? nextWarp(grid, present) : brush.symbol;
  if (symbol === present) return grid;
  const cleared = symbol === 'P' ? grid.map((line) => line.replaceAll('P', FLOOR)) : grid;
  return cleared.with(row, cleared[row].slice(0, column) + symbol + cleared[row].slice(column + 1));
}

function nextWarp(grid: Grid, present: string): string {
  if (WARP_DIGITS.includes(present)) return present;
  const all = grid.join('');
  const usedBy = (count: number): string | undefined =>
    WARP_DIGITS.find((digit) => all.split(digit).length - 1 === count);
  return usedBy(1) ?? usedBy(0) ?? present;
}

/** Rows and columns come and go at the bottom and the right, inside the wall if there is one. */
export function resized(grid: Grid, rows: number, columns: number): Grid {
  return transposed(withRows(transposed(withRows(grid, rows)), columns));
}

function withRows(grid: Grid, rows: number): Grid {
  const solid = (line: string): boolean => [...line].every((symbol) => symbol === WALL);
  const width = grid[0].length;
  const side = (column: number): boolean => grid.every((line) => line[column] === WALL);
  const fresh = Array.from({ length: width }, (_, column) =>
    (column === 0 || column === width - 1) && side(column) ? WALL : FLOOR,
  ).join('');
  const foot = grid.length > 1 && rows > 1 && solid(grid[grid.length - 1]) ? grid.slice(-1) : [];
  const body = grid.slice(0, grid.length - foot.length);
  return [...Array.from({ length: rows - foot.length }, (_, row) => body[row] ?? fresh), ...foot];
}

function transposed(grid: Grid): Grid {
  return Array.from(grid[0], (_, column) => grid.map((line) => line[column]).join(''));
}

/** The squares after `from` on the way to `to`, so that a quick drag leaves no gaps. */
export function stroke(from: Square, to: Square): Square[] {
  const length = Math.max(Math.abs(to.row - from.row), Math.abs(to.column - from.column));
  return Array.from({ length }, (_, index) => ({
    row: Math.round(from.row + ((to.row - from.row) * (index + 1)) / length),
    column: Math.round(from.column + ((to.column - from.column) * (index + 1)) / length),
  }));
}
