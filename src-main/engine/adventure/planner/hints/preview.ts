import { isNoticed } from '../../../core/game';
import { stemOf, wordsOf } from '../../language/words';
import type { Command } from '../../model/command';
import type { Exit } from '../../model/exit';
import type { Entity, Noun } from '../../model/noun';
import { Scene } from '../../model/scene';
import { BAG, type AdventureState } from '../../model/state';
import { isItem, type Thing } from '../../model/thing';
import type { Variable } from '../../model/variable';
import type { World } from '../../model/world';
import type { PlannedGame } from '../search/plannedGame';
import type { Target } from './target';

/** Far enough for any puzzle in a world of ordinary size, and near enough to take no time that a player could feel. */
const FURTHEST = 80;

export function mentions(text: string, { names }: Pick<Noun, 'names'>): boolean {
  return wordsOf(text).some((word) => names.hasHead(stemOf(word)));
}

/** One command of a plan, played ahead of time. */
export class PreviewStep {
  constructor(
    private readonly world: World,
    readonly line: string,
    readonly command: Command,
    readonly before: AdventureState,
    readonly after: AdventureState,
    readonly noticed: ReadonlySet<string> = new Set(),
  ) {}

  /** The flags, variables, fuses and things that it has changed to some purpose. */
  get achieved(): Variable[] {
    const { before, after } = this;
    return this.world.variables.all.filter((variable) => {
      if (variable.in(after) === variable.in(before) || variable.kind === 'route') return false;
      if (variable.kind === 'flag' || variable.kind === 'fuse') return variable.in(after) > variable.in(before);
      // A door that is opened on the way and a clock that ticks are no puzzles.
      return !this.isPlain || variable.kind === 'locked';
    });
  }

  /** What an author's hint can be for: `won`, and the ids of what it has achieved. */
  get achievements(): string[] {
    const ids = this.achieved.map(({ id }) => id);
    return this.after.status === 'won' ? ['won', ...ids] : ids;
  }

  get isWalk(): boolean {
    return this.command.verb.id === 'move' && this.command.direction !== undefined;
  }

  get isWait(): boolean {
    return this.command.verb.id === 'wait';
  }

  get exit(): Exit | undefined {
    return this.command.direction && this.world.room(this.before.room).exit(this.command.direction);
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

  makesRoomFor(next: PreviewStep | undefined): boolean {
    return !!this.dropped && !!next?.picked && this.world.isFull(BAG, this.before);
  }

  involves(entity: Entity): boolean {
    const { command, before, after } = this;
    const isMoved = !this.isWalk && entity.placeIn(before) !== entity.placeIn(after);
    return command.noun === entity || command.second === entity || (isMoved && !this.isPlain);
  }

  /** Whether a text speaks of what it is done to. */
  isNamedIn(text: string): boolean {
    return this.command.noun !== undefined && mentions(text, this.command.noun);
  }

  meets(target: Target): boolean {
    return target.isMet(new Scene(this.world, this.after), this.noticed);
  }
}

/** Plays a plan ahead of time, for as long as its commands can be read. */
export function* playAhead(game: PlannedGame, from: AdventureState, plan: readonly string[]): Iterable<PreviewStep> {
  const parser = game.parser();
  let before = from;
  for (const line of plan) {
    const reading = parser.parse(line, before);
    if (reading.kind !== 'command') return;
    const { state, events } = game.apply(before, reading.command);
    const noticed = new Set(events.filter(isNoticed).map(({ id }) => id));
    yield new PreviewStep(game.world, line, reading.command, before, state, noticed);
    before = state;
  }
}

/** A plan as far as its first milestone, or until it meets a target. */
export function preview(
  game: PlannedGame,
  from: AdventureState,
  plan: readonly string[],
  target?: Target,
): PreviewStep[] {
  const steps: PreviewStep[] = [];
  for (const step of playAhead(game, from, plan.slice(0, FURTHEST))) {
    steps.push(step);
    if (step.isMilestone || (target && step.meets(target))) break;
  }
  return steps;
}
