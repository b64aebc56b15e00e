import type { Command } from '../../model/command';
import { BAG, type AdventureState } from '../../model/state';
import { isItem, type Thing } from '../../model/thing';
import type { Variable } from '../../model/variable';
import type { World } from '../../model/world';
import type { PlannedGame } from '../search/plannedGame';

/** Far enough for any puzzle in a world of ordinary size, and near enough to take no time that a player could feel. */
const FURTHEST = 80;

/** One command of a plan, played ahead of time. */
export class PreviewStep {
  constructor(
    private readonly world: World,
    readonly line: string,
    readonly command: Command,
    readonly before: AdventureState,
    readonly after: AdventureState,
  ) {}

  /** What an author's hint can be for: `won`, and the ids of the flags, variables, fuses and things that it has changed. */
  get achievements(): string[] {
    const { before, after } = this;
    const isAchieved = (variable: Variable): boolean => {
      if (variable.in(after) === variable.in(before) || variable.kind === 'route') return false;
      if (variable.kind === 'flag' || variable.kind === 'fuse') return variable.in(after) > variable.in(before);
      // A door that is opened on the way and a clock that ticks are no puzzles.
      return !this.isPlain || variable.kind === 'locked';
    };
    const ids = this.world.variables.all.filter(isAchieved).map(({ id }) => id);
    return after.status === 'won' ? ['won', ...ids] : ids;
  }

  get picked(): Thing | undefined {
    const { verb, noun } = this.command;
    return verb.id === 'pick' && isItem(noun) && noun.placeIn(this.after) === BAG ? noun : undefined;
  }

  get dropped(): Thing | undefined {
    const { verb, noun } = this.command;
    return verb.id === 'drop' && isItem(noun) ? noun : undefined;
  }

  /** Whether it is only walking, waiting, picking up or dropping. */
  get isPlain(): boolean {
    const { verb, noun } = this.command;
    return verb.id === 'move' || verb.id === 'wait' || (['pick', 'drop'].includes(verb.id) && isItem(noun));
  }

  /** Whether it solves something, or some part of it. A command that only takes the player elsewhere does not. */
  get isMilestone(): boolean {
    return this.achievements.length > 0 || (!this.isPlain && this.after.room === this.before.room);
  }
}

/** Plays a plan as far as its first milestone. */
export function preview(game: PlannedGame, from: AdventureState, plan: readonly string[]): PreviewStep[] {
  const parser = game.parser();
  const steps: PreviewStep[] = [];
  for (const line of plan.slice(0, FURTHEST)) {
    const state = steps.at(-1)?.after ?? from;
    const reading = parser.parse(line, state);
    if (reading.kind !== 'command') break;
    const step = new PreviewStep(game.world, line, reading.command, state, game.apply(state, reading.command).state);
    steps.push(step);
    if (step.isMilestone) break;
  }
  return steps;
}

/** Whether the milestone would turn out otherwise if one of the steps before it were left out. */
export function isEssential(game: PlannedGame, steps: readonly PreviewStep[], omitted: PreviewStep): boolean {
  const last = steps[steps.length - 1];
  let [before, after] = [omitted.before, omitted.before];
  for (const { command } of steps.slice(steps.indexOf(omitted) + 1))
    [before, after] = [after, game.apply(after, command).state];
  const { achievements } = new PreviewStep(game.world, last.line, last.command, before, after);
  return after.status !== last.after.status || last.achievements.some((id) => !achievements.includes(id));
}
