import type { Budget } from '../../core/budget';
import type { Key } from '../rules/moves';
import type { LowerBounds } from './lowerBounds';
import type { SearchGrid } from './searchGrid';
import { WalledRegions } from './walledRegions';
import { keysTo, SearchModel, MOVES, VisitedSet, type SearchNode } from './searchModel';
import type { ReachableCells } from './reachableCells';

export type AStarResult =
  | { readonly kind: 'shortest'; readonly keys: readonly Key[] }
  /** Every way was tried. `blastIsCertain`: none outlived the bombs already lit. */
  | { readonly kind: 'exhausted'; readonly ranOutOfSteps: boolean; readonly blastIsCertain: boolean }
  | { readonly kind: 'unfinished' };

/** A* over every position, so that its first win is a shortest one, and finding none is a proof. */
export function searchAStar(grid: SearchGrid, bounds: LowerBounds, budget: Budget): AStarResult {
  const model = new SearchModel(grid, budget);
  const deadEnds = new DeadEndDetector(grid, budget);
  const visited = new VisitedSet();
  /** A bucket queue, indexed by the fewest steps that a whole game through them could take. */
  const queues: SearchNode[][] = [[model.start]];
  const lastBlast = model.start.stepsLeft - model.start.fuses.longest;
  let ranOutOfSteps = false;
  let survived = lastBlast <= 0 || model.start.fuses.longest === 0;
  visited.add(model.start);

  for (let length = 0; length < queues.length; length++) {
    const queue = queues[length] ?? [];
    for (let position = queue.pop(); position; position = queue.pop()) {
      if (model.isWon(position)) return { kind: 'shortest', keys: keysTo(position) };
      if (budget.isSpent) return { kind: 'unfinished' };
      if (visited.mostStepsLeft(position) > position.stepsLeft || deadEnds.includes(position)) continue;

      for (let move = MOVES - 1; move >= 0; move--) {
        const next = model.play(position, move);
        if (!next) continue;
        survived ||= next.stepsLeft <= lastBlast;
        const fewest = bounds.fewestSteps(next);
        if (fewest > next.stepsLeft) ranOutOfSteps = true;
        else if (visited.add(next)) {
          budget.spend(2);
          (queues[Math.max(length, model.start.stepsLeft - next.stepsLeft + fewest)] ??= []).push(next);
        }
      }
    }
  }
  return { kind: 'exhausted', ranOutOfSteps, blastIsCertain: !survived && !ranOutOfSteps };
}

/** Each round of ReachableCells takes about as long as trying one state for every so many cells. */
const CELLS_PER_STATE = 20;

/** Recognises positions that a blast has just left with too few bombs, which spares trying all that follows them. */
class DeadEndDetector {
  /** For each layout and number of bombs in hand, the reachable cells that were proved too few, or null when none was. */
  private readonly proofs = new Map<number, ReachableCells | null>();

  constructor(
    private readonly grid: SearchGrid,
    private readonly budget: Budget,
  ) {}

  includes({ layout, fuses, at, bombs, before }: SearchNode): boolean {
    if (!before || before.fuses.due.length === 0 || fuses.cells.length > 0) return false;
    const key = layout.id * 4 + bombs;
    if (!this.proofs.has(key)) {
      const walledRegions = new WalledRegions(this.grid, { cells: layout.cells, player: at, bombs, lit: [] });
      this.proofs.set(key, walledRegions.proofOfLoss() ? walledRegions.reachable : null);
      this.budget.spend(((1 + walledRegions.reachable.rounds) * layout.cells.length) / CELLS_PER_STATE);
    }
    return this.proofs.get(key)?.includesWithoutBombs(at) ?? false;
  }
}
