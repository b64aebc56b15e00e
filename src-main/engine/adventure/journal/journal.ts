import { append } from '../../core/lists';
import { Character } from '../model/characters';
import { AnyOf, type Condition } from '../model/condition';
import { Scene } from '../model/scene';
import { NOTHING_NOTICED } from '../model/text';
import { Thing } from '../model/thing';
import type { Consequence } from '../rules/consequence';
import type { Rulebook } from '../rules/rulebook';
import { AuthoredPuzzle, DarkRoom, EntityPuzzle, TriedThing, ShutExit, traceOf, type Puzzle } from './puzzle';

const PUZZLES = new WeakMap<Rulebook, readonly Puzzle[]>();

/** The puzzles that the player has met, as of one scene. */
export class Journal {
  /** Met or not, in an order that never changes. */
  readonly all: readonly Puzzle[];
  readonly open: Puzzle[] = [];
  readonly solved: Puzzle[] = [];

  constructor(
    rulebook: Rulebook,
    private readonly scene: Scene,
    noticed = NOTHING_NOTICED,
  ) {
    this.all = Journal.puzzlesIn(rulebook);
    for (const puzzle of this.all) {
      if (puzzle.isMet(scene, noticed)) (puzzle.isSolved(scene) ? this.solved : this.open).push(puzzle);
    }
  }

  static puzzlesIn(rulebook: Rulebook): readonly Puzzle[] {
    const all =
      PUZZLES.get(rulebook) ?? rulebook.world.journal?.map((entry) => new AuthoredPuzzle(entry)) ?? derived(rulebook);
    PUZZLES.set(rulebook, all);
    return all;
  }

  /** The open puzzle that the player is most likely to be thinking of: one in this room, or else the last listed. */
  get current(): Puzzle | undefined {
    return this.open.findLast((puzzle) => puzzle.isAtHand(this.scene)) ?? this.open.at(-1);
  }
}

/** The journal of a world whose author wrote none. */
function derived(rulebook: Rulebook): Puzzle[] {
  const { world } = rulebook;
  const start = new Scene(world, world.startingState());
  const shut = world.rooms.flatMap(({ exits }) => exits.filter((exit) => !exit.secret && !exit.isPassable(start)));
  return [
    ...shut.map((exit) => new ShutExit(exit)),
    ...world.rooms.filter(({ dark }) => dark?.holds(start)).map((room) => new DarkRoom(room)),
    ...world.things.flatMap((thing) => {
      const { locked } = thing.properties;
      return locked?.isSet(start.state) && !thing.traits.doorOf ? EntityPuzzle.lock(thing, locked) : [];
    }),
    ...world.characters.flatMap((one) => (one.beatenFlag ? EntityPuzzle.foe(one, one.beatenFlag) : [])),
    ...[...giftsIn(rulebook)].map(([character, gifts]) => EntityPuzzle.wish(character, gifts)),
    ...[...obstaclesIn(rulebook)].map(([thing, traces]) => new TriedThing(thing, new AnyOf(traces))),
  ];
}

/** For each thing that can be tried in vain, what would show that it had been tried with success. */
function obstaclesIn({ commandEntries }: Rulebook): Map<Thing, Condition[]> {
  const obstacles = new Map<Thing, Condition[]>();
  for (const { trigger, rule } of commandEntries) {
    const thing = trigger.second ?? trigger.noun;
    const { consequence, otherwise } = rule;
    const trace = consequence.ending ? undefined : traceOf(consequence);
    const counts = otherwise && (trace ?? consequence.ending?.result === 'won');
    if (counts && thing instanceof Thing && !thing.properties.locked)
      obstacles.set(thing, [...(obstacles.get(thing) ?? []), ...(trace ? [trace] : [])]);
  }
  return obstacles;
}

/** For each character who cannot be beaten, what comes of the gifts that they are glad of. */
function giftsIn(rulebook: Rulebook): Map<Character, Consequence[]> {
  const gifts = new Map<Character, Consequence[]>();
  for (const { trigger, rule } of [...rulebook.forVerb('give'), ...rulebook.forVerb('show')]) {
    const { second, hasWildcard } = trigger;
    const { consequence } = rule;
    const isGladOf = consequence.ending ? consequence.ending.result === 'won' : traceOf(consequence) !== undefined;
    if (second instanceof Character && !second.beatenFlag && !hasWildcard && isGladOf)
      append(gifts, second, consequence);
  }
  return gifts;
}
