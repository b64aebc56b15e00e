import { append } from '../../core/lists';
import { Character } from '../model/characters';
import { Scene } from '../model/scene';
import type { Consequence } from '../rules/consequence';
import type { Rulebook } from '../rules/rulebook';
import { AuthoredPuzzle, DarkRoom, EntityPuzzle, ShutExit, traceOf, type Puzzle } from './puzzle';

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
  ) {
    this.all = Journal.puzzlesIn(rulebook);
    for (const puzzle of this.all) {
      if (puzzle.isMet(scene)) (puzzle.isSolved(scene) ? this.solved : this.open).push(puzzle);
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
  ];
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
