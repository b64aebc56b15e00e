import type { Random } from '../../core/random';
import { GridDirection, nameOf, paint, type Square } from '../rules/geometry';
import { SYMBOL } from '../rules/state';

/** A rectangle of floor. The bottom row and the right column belong to it. */
export interface Chamber {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** A square of wall with a different chamber on each side. */
export interface SharedWall {
  readonly from: Chamber;
  readonly to: Chamber;
  readonly square: Square;
}

const SMALLEST_SIDE = 2;
const SMALL_CHAMBER = 24;
/** A larger maze gets larger chambers, not more of them, so that it stays a puzzle and not a chore. */
const CHAMBERS_IN_A_LARGE_MAZE = 14;

/** A maze being drawn: solid wall, divided at random into chambers. */
export class ChamberGrid {
  readonly rows: string[];
  readonly chambers: Chamber[] = [];
  private readonly reserved = new Set<string>();

  constructor(
    rows: number,
    columns: number,
    private readonly random: Random,
  ) {
    this.rows = Array.from({ length: rows }, () => SYMBOL.wall.repeat(columns));
    const largest = Math.max(SMALL_CHAMBER, (rows * columns) / CHAMBERS_IN_A_LARGE_MAZE);
    this.divide({ top: 1, left: 1, bottom: rows - 2, right: columns - 2 }, largest);
  }

  sharedWallsOf(from: Chamber): SharedWall[] {
    return squaresIn(from).flatMap((inside) =>
      GridDirection.ALL.flatMap((heading) => {
        const square = heading.from(inside);
        const to = this.chambers.find((chamber) => holds(chamber, heading.from(square)));
        return to && to !== from ? [{ from, to, square }] : [];
      }),
    );
  }

  draw(square: Square, symbol: string): void {
    paint(this.rows, square, symbol);
  }

  /** Keeps the squares around a passage clear of whatever is placed later. */
  reserve(square: Square): void {
    for (const side of GridDirection.ALL)
      this.reserved.add(nameOf(side.from(square))).add(nameOf(side.from(side.from(square))));
  }

  /** Puts a symbol somewhere free in a chamber. @returns whether there was room */
  placeAtRandom(chamber: Chamber, symbol: string): boolean {
    const free = squaresIn(chamber).filter(
      (square) => this.rows[square.row][square.column] === SYMBOL.floor && !this.reserved.has(nameOf(square)),
    );
    if (free.length > 0) this.draw(this.random.pick(free), symbol);
    return free.length > 0;
  }

  private divide(space: Chamber, largest: number): void {
    const [height, width] = [space.bottom - space.top + 1, space.right - space.left + 1];
    const longer = Math.max(height, width);
    if (height * width <= largest || longer <= 2 * SMALLEST_SIDE) {
      this.chambers.push(space);
      for (const square of squaresIn(space)) this.draw(square, SYMBOL.floor);
      return;
    }
    const margin = Math.max(SMALLEST_SIDE, Math.floor(longer / 3));
    const cut = margin + this.random.below(longer - 2 * margin);
    const halves =
      height > width
        ? [{ bottom: space.top + cut - 1 }, { top: space.top + cut + 1 }]
        : [{ right: space.left + cut - 1 }, { left: space.left + cut + 1 }];
    for (const half of halves) this.divide({ ...space, ...half }, largest);
  }
}

export function squaresIn({ top, left, bottom, right }: Chamber): Square[] {
  const width = right - left + 1;
  return Array.from({ length: (bottom - top + 1) * width }, (_, index) => ({
    row: top + Math.floor(index / width),
    column: left + (index % width),
  }));
}

function holds({ top, left, bottom, right }: Chamber, { row, column }: Square): boolean {
  return row >= top && row <= bottom && column >= left && column <= right;
}
