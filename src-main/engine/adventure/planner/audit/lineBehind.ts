import { perform } from '../../actions/perform';
import type { Command } from '../../model/command';
import type { AdventureState } from '../../model/state';
import { Turn } from '../../rules/turn';
import { isEventful } from '../relaxation/groundedRule';
import type { PlannedGame } from '../search/plannedGame';

/** The line of the rule that a command sets off, or else of the exit or the thing that it uses. */
export function lineBehind({ world, rulebook }: PlannedGame, command: Command, before: AdventureState): number {
  const turn = new Turn(rulebook, before);
  perform(turn, command);
  const fired = turn.fired.find(isEventful);
  const rule = rulebook.rules.find(
    ({ consequence, otherwise }) => fired && (consequence === fired || otherwise === fired),
  );
  const exit = command.direction && world.room(before.room).exit(command.direction);
  return (rule ?? exit ?? command.noun ?? world.roamers[0])?.line ?? 1;
}
