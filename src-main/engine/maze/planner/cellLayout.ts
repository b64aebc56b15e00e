import type { Budget } from '../../core/budget';
import { BOMB, BOX, FLOOR, HOSTAGE, type SearchGrid } from './searchGrid';

/** What stands on every cell, the player and the lit bombs aside. Many positions share one. */
export interface CellLayout {
  readonly id: number;
  readonly cells: Uint8Array;
  readonly hostages: number;
  readonly lyingBombs: number;
  readonly hash: number;
  /** Hashes of what bars the way (walls, boxes, what jams a box) and of the hostages. They guide, but prove nothing. */
  readonly barrierHash: number;
  readonly hostageHash: number;
  /** How it first came about: from which layout, by clearing which cells, and with a box put where. */
  readonly from?: CellLayout;
  readonly cleared: readonly number[];
  readonly box?: number;
}

/** Keeping a layout takes as much memory as one state for every so many cells. */
const CELLS_PER_STATE = 100;

/** Interns the layouts of one search, so that two are equal exactly when their ids are. */
export class LayoutPool {
  readonly all: CellLayout[] = [];
  private readonly byHash = new Map<number, CellLayout>();

  constructor(
    private readonly grid: SearchGrid,
    private readonly budget: Budget,
  ) {
    const { cells, hostages } = grid;
    const lyingBombs = cells.reduce((count, kind) => count + Number(kind === BOMB), 0);
    this.keep(
      {
        id: 0,
        cells,
        hostages: hostages.length,
        lyingBombs,
        hash: 0,
        barrierHash: 0,
        hostageHash: 0,
        from: undefined,
        cleared: [],
        box: undefined,
      },
      0,
    );
  }

  /** The layout with some cells turned to floor, and perhaps a box put on another. */
  changed(from: CellLayout, cleared: readonly number[], box?: number): CellLayout {
    const cells = from.cells.slice();
    let { hostages, lyingBombs, hash, barrierHash, hostageHash } = from;
    for (const cell of cleared) {
      const kind = cells[cell];
      if (kind === FLOOR) continue;
      const cellKey = zobristKey(cell, kind);
      cells[cell] = FLOOR;
      hash ^= cellKey;
      if (kind >= BOX || this.grid.sides.some((side) => cells[cell + side] === BOX)) barrierHash ^= cellKey;
      if (kind === BOMB) lyingBombs -= 1;
      if (kind === HOSTAGE) {
        hostageHash ^= cellKey;
        hostages -= 1;
      }
    }
    if (box !== undefined) {
      cells[box] = BOX;
      hash ^= zobristKey(box, BOX);
      barrierHash ^= zobristKey(box, BOX);
    }
    this.budget.spend(2 + cells.length / CELLS_PER_STATE);

    for (let key = hash; ; key++) {
      const known = this.byHash.get(key);
      if (!known)
        return this.keep(
          { id: this.all.length, cells, hostages, lyingBombs, hash, barrierHash, hostageHash, from, cleared, box },
          key,
        );
      if (sameCells(known.cells, cells)) return known;
    }
  }

  private keep(layout: CellLayout, key: number): CellLayout {
    this.all.push(layout);
    this.byHash.set(key, layout);
    return layout;
  }
}

/** A Zobrist key of thirty bits, which JavaScript engines keep without allocating. */
function zobristKey(cell: number, kind: number): number {
  let mixed = Math.imul(cell * 8 + kind, 0x9e3779b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return (mixed ^ (mixed >>> 16)) >>> 2;
}

function sameCells(one: Uint8Array, other: Uint8Array): boolean {
  for (let cell = 0; cell < one.length; cell++) if (one[cell] !== other[cell]) return false;
  return true;
}
