import type { Budget } from '../../core/budget';
import { BOMB_LIMIT } from '../rules/state';
import { KEYS, type Key } from '../rules/moves';
import { BOMB, BOX, EDGE, EXIT, FLOOR, HOSTAGE, WALL, type SearchGrid } from './searchGrid';
import { FuseSetPool, type FuseSet } from './fuseSet';
import { LayoutPool, type CellLayout } from './cellLayout';
import { IntTripleMap } from './intTripleMap';

/** A move is its place in KEYS: four walks, then the wait, then four ways to lay a bomb. */
export const WAIT = KEYS.indexOf('w');
export const FIRST_LAY = WAIT + 1;
export const MOVES = KEYS.length;

/** A position in a search, and the way that led to it. */
export interface SearchNode {
  readonly layout: CellLayout;
  readonly fuses: FuseSet;
  readonly at: number;
  readonly bombs: number;
  readonly stepsLeft: number;
  readonly before: SearchNode | undefined;
  readonly move: number;
}

/** What the next step's explosions leave. */
export interface BlastResult {
  readonly layout: CellLayout;
  readonly fuses: FuseSet;
  readonly centres: readonly number[];
  readonly hitsHostage: boolean;
}

/**
 * The rules restated on integer cells, with every transition memoised, because a search plays millions of moves.
 * The actors remain the authority: each plan is replayed through them, and a test holds the two together.
 */
export class SearchModel {
  readonly start: SearchNode;
  private readonly layouts: LayoutPool;
  private readonly changes = new IntTripleMap();
  private readonly blasts = new IntTripleMap();
  private readonly blastResults: BlastResult[] = [];

  constructor(
    readonly grid: SearchGrid,
    private readonly budget: Budget,
  ) {
    const { state } = grid;
    this.layouts = new LayoutPool(grid, budget);
    this.start = {
      layout: this.layouts.all[0],
      fuses: new FuseSetPool().of(state.fuses.map((fuse) => ({ cell: grid.cellOf(fuse), steps: fuse.steps }))),
      at: grid.player,
      bombs: state.bombs,
      stepsLeft: Math.min(state.limit - state.steps, 2 ** 29),
      before: undefined,
      move: WAIT,
    };
  }

  isWon(position: SearchNode): boolean {
    return this.grid.cells[position.at] === EXIT;
  }

  /** The next position, or nothing when the move is refused or ends the game without a win. */
  play(from: SearchNode, move: number): SearchNode | undefined {
    if (move >= FIRST_LAY) return this.lay(from, move);
    let { layout, fuses, at, bombs } = from;

    if (move !== WAIT) {
      const side = this.grid.sides[move];
      const ahead = at + side;
      const kind = layout.cells[ahead];
      if (kind === WALL || kind === EDGE || (kind === EXIT && layout.hostages > 0)) return undefined;
      if (fuses.id !== 0 && fuses.cells.includes(ahead)) return undefined;
      if (kind === BOX) {
        if (layout.cells[ahead + side] !== FLOOR || fuses.cells.includes(ahead + side)) return undefined;
        layout = this.changed(layout, ahead, ahead + side);
      } else if (kind === BOMB || kind === HOSTAGE) {
        layout = this.changed(layout, ahead);
        if (kind === BOMB && bombs < BOMB_LIMIT) bombs += 1;
      }
      at = this.grid.landing[ahead];
    }

    if (fuses.due.length > 0) {
      const blastResult = this.blastResult(layout, fuses);
      if (blastResult.hitsHostage) return undefined;
      for (const centre of blastResult.centres) if (this.grid.touches(centre, at)) return undefined;
      ({ layout, fuses } = blastResult);
    } else {
      fuses = fuses.burnt();
    }
    if (from.stepsLeft <= 1 && layout.cells[at] !== EXIT) return undefined;
    return { layout, fuses, at, bombs, stepsLeft: from.stepsLeft - 1, before: from, move };
  }

  blastResult(layout: CellLayout, fuses: FuseSet): BlastResult {
    const known = this.blasts.get(layout.id, fuses.id, 0);
    if (known !== undefined) return this.blastResults[known];

    const centres = [...fuses.due];
    const exploded = new Set(centres);
    const cleared: number[] = [];
    let hitsHostage = false;
    for (const centre of centres) {
      for (const offset of this.grid.around) {
        const cell = centre + offset;
        const kind = layout.cells[cell];
        if (kind === HOSTAGE) hitsHostage = true;
        if (kind === WALL || kind === BOX || kind === BOMB) cleared.push(cell);
        if ((kind === BOMB || fuses.cells.includes(cell)) && !exploded.has(cell)) {
          exploded.add(cell);
          centres.push(cell);
        }
      }
    }
    this.budget.spend(1 + centres.length);
    const blastResult = {
      layout: cleared.length > 0 ? this.layouts.changed(layout, cleared) : layout,
      fuses: fuses.burnt().without(centres),
      centres,
      hitsHostage,
    };
    this.blasts.set(layout.id, fuses.id, 0, this.blastResults.push(blastResult) - 1);
    return blastResult;
  }

  private lay(from: SearchNode, move: number): SearchNode | undefined {
    const { layout, fuses, at, bombs, stepsLeft } = from;
    const cell = at + this.grid.sides[move - FIRST_LAY];
    if (bombs === 0 || layout.cells[cell] !== FLOOR || fuses.cells.includes(cell)) return undefined;
    return { layout, fuses: fuses.with(cell), at, bombs: bombs - 1, stepsLeft, before: from, move };
  }

  private changed(layout: CellLayout, cleared: number, box?: number): CellLayout {
    const known = this.changes.get(layout.id, cleared, box ?? 0);
    if (known !== undefined) return this.layouts.all[known];
    const changed = this.layouts.changed(layout, [cleared], box);
    this.changes.set(layout.id, cleared, box ?? 0, changed.id);
    return changed;
  }
}

/** The positions that a search has met. One met again with no more steps in hand can lead to nothing new. */
export class VisitedSet {
  private readonly stepsLeft = new IntTripleMap();

  /** @returns whether the position was new */
  add(position: SearchNode): boolean {
    if (this.mostStepsLeft(position) >= position.stepsLeft) return false;
    this.stepsLeft.set(position.layout.id, position.fuses.id, position.at * 4 + position.bombs, position.stepsLeft);
    return true;
  }

  mostStepsLeft({ layout, fuses, at, bombs }: SearchNode): number {
    return this.stepsLeft.get(layout.id, fuses.id, at * 4 + bombs) ?? -1;
  }
}

export function keysTo(end: SearchNode): Key[] {
  const keys: Key[] = [];
  for (let position = end; position.before; position = position.before) keys.push(KEYS[position.move]);
  return keys.reverse();
}
