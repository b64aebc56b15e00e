import type { Budget } from '../../core/budget';
import type { Key } from '../turn';
import type { Bounds } from './bounds';
import type { Chart } from './chart';
import { Enclosures } from './enclosures';
import { keysTo, Model, MOVES, Visited, type Position } from './model';
import type { Reach } from './reach';

export type ExactResult =
  | { readonly kind: 'shortest'; readonly keys: readonly Key[] }
  /** Every way was tried. `hurried`: some ran short of steps. `doomed`: none outlived the bombs already lit. */
  | { readonly kind: 'exhausted'; readonly hurried: boolean; readonly doomed: boolean }
  | { readonly kind: 'unfinished' };

/** A* over every position, so that its first win is a shortest one, and finding none is a proof. */
export function searchExactly(chart: Chart, bounds: Bounds, budget: Budget): ExactResult {
  const model = new Model(chart, budget);
  const deadEnds = new DeadEnds(chart, budget);
  const visited = new Visited();
  /** By the fewest steps that a whole game through them could take. */
  const queues: Position[][] = [[model.start]];
  const lastBlast = model.start.stepsLeft - model.start.fuses.longest;
  let hurried = false;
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
        if (fewest > next.stepsLeft) hurried = true;
        else if (visited.add(next)) {
          budget.spend(2);
          (queues[Math.max(length, model.start.stepsLeft - next.stepsLeft + fewest)] ??= []).push(next);
        }
      }
    }
  }
  return { kind: 'exhausted', hurried, doomed: !survived && !hurried };
}

/** Each round of a reach takes about as long as trying one state for every so many cells. */
const CELLS_PER_STATE = 20;

/** Recognises positions that a blast has just left with too few bombs, which spares trying all that follows them. */
class DeadEnds {
  /** For each layout and number of bombs in hand, the reach that was proved too small, or null when none was. */
  private readonly proofs = new Map<number, Reach | null>();

  constructor(
    private readonly chart: Chart,
    private readonly budget: Budget,
  ) {}

  includes({ layout, fuses, at, bombs, before }: Position): boolean {
    if (!before || before.fuses.due.length === 0 || fuses.cells.length > 0) return false;
    const key = layout.id * 4 + bombs;
    if (!this.proofs.has(key)) {
      const enclosures = new Enclosures(this.chart, { cells: layout.cells, player: at, bombs, lit: [] });
      this.proofs.set(key, enclosures.proofOfLoss() ? enclosures.reach : null);
      this.budget.spend(((1 + enclosures.reach.rounds) * layout.cells.length) / CELLS_PER_STATE);
    }
    return this.proofs.get(key)?.includesWithoutBombs(at) ?? false;
  }
}
