import type { Key } from '../turn';
import type { Bounds } from './bounds';
import type { Budget } from './budget';
import type { Chart } from './chart';
import { keysTo, Model, MOVES, Visited, type Position } from './model';

export type ExactResult =
  | { readonly kind: 'shortest'; readonly keys: readonly Key[] }
  /** Every way was tried. `hurried`: some ran short of steps. `doomed`: none outlived the bombs already lit. */
  | { readonly kind: 'exhausted'; readonly hurried: boolean; readonly doomed: boolean }
  | { readonly kind: 'unfinished' };

/** A* over every position, so that its first win is a shortest one, and finding none is a proof. */
export function searchExactly(chart: Chart, bounds: Bounds, budget: Budget): ExactResult {
  const model = new Model(chart, budget);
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
      if (visited.mostStepsLeft(position) > position.stepsLeft) continue;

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
