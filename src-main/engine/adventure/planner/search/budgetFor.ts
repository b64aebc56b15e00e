import { Budget } from '../../../core/budget';
import type { Search } from '../../../core/planner';
import type { Rulebook } from '../../rules/rulebook';

/** In moves by the real rules in a small world. Each kind of work is priced by the size of the world, so this bounds time and memory alike. */
const USUAL_MOVES = 80_000;
const MOST_MOVES = 300_000;
const MOVES_PER_ROOM = 100;
const MOVES_PER_ENTITY = 400;
const MOVES_PER_RULE = 400;

export function budgetFor({ world, rules }: Rulebook, { effort = 1, onProgress }: Search = {}): Budget {
  const extra =
    MOVES_PER_ROOM * world.rooms.length + MOVES_PER_ENTITY * world.entities.length + MOVES_PER_RULE * rules.length;
  return new Budget(effort * Math.min(USUAL_MOVES + extra, MOST_MOVES), onProgress);
}

/** What one move costs: its time and its state's memory grow with the things, the variables and the rules to try. */
export function moveCostIn({ world, entries }: Rulebook): number {
  const size = world.entities.length + world.variables.all.length + world.holders.length ** 2 / 100;
  const tried = entries.reduce(
    (sum, { rule, trigger }) =>
      sum +
      (trigger.kind === 'everyTurn'
        ? 20 + (rule.consequence.effects.length * size) / 200
        : 1 + rule.needs.conditions.length / 4),
    0,
  );
  const longest = entries.reduce(
    (most, { rule }) => Math.max(most, rule.consequence.effects.length, rule.otherwise?.effects.length ?? 0),
    0,
  );
  return 1 + size / 40 + tried / 200 + ((world.roamers.length + longest / 4) * size) / 500;
}
