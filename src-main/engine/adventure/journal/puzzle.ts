import type { Character } from '../model/characters';
import { AllOf, AnyOf, AtPlace, InDarkness, InRoom, Not, ValueIn, type Condition } from '../model/condition';
import type { Exit } from '../model/exit';
import type { JournalEntry } from '../model/guidance';
import type { Noun } from '../model/noun';
import type { Room } from '../model/room';
import type { Scene } from '../model/scene';
import { HERE } from '../model/state';
import type { Noticed } from '../model/text';
import type { Thing } from '../model/thing';
import type { Variable } from '../model/variable';
import type { Consequence } from '../rules/consequence';

/** A problem for the journal to list. Its words say what is wanted, and never how. */
export abstract class Puzzle {
  /** What makes it solved, for the planner to aim at. */
  abstract readonly solution: Condition;

  /** The ids of the rooms, things and characters that it is about. */
  abstract readonly subjects: readonly string[];

  abstract text(scene: Scene): string;
  abstract isMet(scene: Scene, noticed: Noticed): boolean;
  /** Whether the player is where they met it. */
  abstract isAtHand(scene: Scene): boolean;

  isSolved(scene: Scene): boolean {
    return this.isFinale ? scene.state.status === 'won' : this.solution.holds(scene);
  }

  /** Whether nothing but a win solves it. */
  get isFinale(): boolean {
    return this.solution.kind === 'anyOf' && this.solution.conditions.length === 0;
  }
}

export class AuthoredPuzzle extends Puzzle {
  readonly solution: Condition;
  readonly subjects: readonly string[];

  constructor(private readonly entry: JournalEntry) {
    super();
    this.subjects = entry.met;
    this.solution = entry.done ?? AnyOf.EMPTY;
  }

  text(scene: Scene): string {
    return this.entry.goal.in(scene) ?? '';
  }

  isMet(scene: Scene): boolean {
    const { met, when, goal } = this.entry;
    const { lastSeen, visited, unlit } = scene.state;
    const isKnown = (id: string): boolean => lastSeen.has(id) || (visited.has(id) && !unlit.has(id));
    return (met.length === 0 || met.some(isKnown)) && when.holds(scene) && goal.variantIn(scene) !== undefined;
  }

  isAtHand({ state }: Scene): boolean {
    return this.entry.met.some((id) => id === state.room || state.lastSeen.get(id) === state.room);
  }
}

export class ShutExit extends Puzzle {
  readonly solution: Condition;
  readonly subjects: readonly string[];

  constructor(private readonly exit: Exit) {
    super();
    this.subjects = exit.door === undefined ? [] : [exit.door];
    this.solution = exit.leadsOutside ? new AllOf([new InRoom([exit.from]), exit.needs]) : new InRoom([exit.to]);
  }

  text({ world }: Scene): string {
    return world.wording.of('goal-exit', { direction: this.exit.direction, room: world.room(this.exit.from).the });
  }

  /** A way back to where the player came from is no puzzle. */
  isMet({ state: { visited, unlit } }: Scene): boolean {
    const { from, to } = this.exit;
    return visited.has(from) && !unlit.has(from) && [...visited].find((room) => room === from || room === to) === from;
  }

  isAtHand({ state }: Scene): boolean {
    return state.room === this.exit.from;
  }

  /** From afar, that it would open to something just picked up is more than the player knows. */
  override isSolved(scene: Scene): boolean {
    const { exit } = this;
    const isPlain = this.isAtHand(scene) || exit.needs.conditions.every(({ kind }) => kind === 'valueIn');
    return scene.state.visited.has(exit.to) || (isPlain && exit.isPassable(scene));
  }
}

export class DarkRoom extends Puzzle {
  readonly solution: Condition;
  readonly subjects: readonly string[];

  constructor(private readonly room: Room) {
    super();
    this.subjects = [room.id];
    this.solution = new AllOf([new InRoom([room.id]), new Not(new InDarkness())]);
  }

  text(scene: Scene): string {
    const { wording } = scene.world;
    return wording.of('goal-dark', { room: this.isSolved(scene) ? this.room.the : wording.of('unlit-room') });
  }

  isMet({ state }: Scene): boolean {
    return state.visited.has(this.room.id);
  }

  isAtHand({ state }: Scene): boolean {
    return state.room === this.room.id;
  }

  override isSolved({ state }: Scene): boolean {
    return state.visited.has(this.room.id) && !state.unlit.has(this.room.id);
  }
}

/** A puzzle that is met by seeing one thing or character. */
export class EntityPuzzle extends Puzzle {
  readonly subjects: readonly string[];

  private constructor(
    private readonly entity: Thing | Character,
    private readonly reply: 'goal-lock' | 'goal-foe' | 'goal-wish',
    readonly solution: Condition,
  ) {
    super();
    this.subjects = [entity.id];
  }

  static lock(thing: Thing, locked: Variable): EntityPuzzle {
    return new EntityPuzzle(thing, 'goal-lock', ValueIn.unset(locked));
  }

  static foe(character: Character, beaten: Variable): EntityPuzzle {
    return new EntityPuzzle(character, 'goal-foe', ValueIn.set(beaten));
  }

  /** @param gifts what comes of giving or showing them the right things */
  static wish(character: Character, gifts: readonly Consequence[]): EntityPuzzle {
    return new EntityPuzzle(character, 'goal-wish', new AnyOf(gifts.flatMap((gift) => traceOf(gift) ?? [])));
  }

  text({ world }: Scene): string {
    return world.wording.of(this.reply, { thing: this.entity });
  }

  isMet({ state }: Scene): boolean {
    return state.lastSeen.has(this.entity.id);
  }

  isAtHand({ state }: Scene): boolean {
    return state.lastSeen.get(this.entity.id) === state.room;
  }
}

/** A thing with a rule that has an `otherwise`. It may be a secret, so it is met only by trying it and failing. */
export class TriedThing extends Puzzle {
  readonly subjects: readonly string[];

  constructor(
    private readonly thing: Thing,
    readonly solution: Condition,
  ) {
    super();
    this.subjects = [thing.id];
  }

  static triedId({ id }: Noun): string {
    return `tried:${id}`;
  }

  text({ world }: Scene): string {
    return world.wording.of('goal-obstacle', { thing: this.thing });
  }

  isMet({ state }: Scene, noticed: Noticed): boolean {
    return state.lastSeen.has(this.thing.id) && noticed.has(TriedThing.triedId(this.thing));
  }

  isAtHand({ state }: Scene): boolean {
    return state.lastSeen.get(this.thing.id) === state.room;
  }
}

/** What shows, from then on, that a consequence has happened: a flag, or failing that, where it sent something. */
export function traceOf({ effects }: Consequence): Condition | undefined {
  for (const effect of effects) {
    if (effect.kind === 'assign' && effect.variable.kind === 'flag' && effect.value > 0)
      return ValueIn.set(effect.variable);
  }
  for (const effect of effects) {
    if (effect.kind === 'moveEntity' && effect.to !== HERE && effect.to !== effect.entity.start)
      return new AtPlace(effect.entity.id, effect.to);
  }
  return undefined;
}
