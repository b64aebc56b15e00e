import { DIRECTION_BY_WORD, isCompassPoint } from '../language/directions';
import { Fit } from '../language/name';
import { PREPOSITIONS, stemOf, wordSet } from '../language/words';
import type { Command } from '../model/command';
import type { Exit } from '../model/exit';
import type { Room } from '../model/room';
import type { Scope } from './scope';
import { bestBy } from './suitability';

const GOING_VERBS = ['move', 'go-to', 'enter', 'climb', 'back', 'leave', 'follow'];
const GOING_WORDS = wordSet('move pop nip step crawl slide carry make onwards off over on out up down into through to');
const EMPTY_WORDS = wordSet(
  'and where what that this there here then from with have your lead leads going come coming is',
);
const LONGEST_NAME = 4;

/** Finds where a sentence about going somewhere wants to go, whatever else it says. */
export class JourneyReader {
  constructor(
    private readonly words: readonly string[],
    private readonly scope: Scope,
  ) {}

  /** Whether a sentence that starts with this word is about going somewhere. */
  static isStartedBy(word: string, { scene }: Scope): boolean {
    const meaning = scene.world.verbs.meaningOf(word)?.id ?? '';
    return GOING_VERBS.includes(meaning) || GOING_WORDS.has(word) || (word.length > 2 && DIRECTION_BY_WORD.has(word));
  }

  /** By the room that it names, or else its direction, or else what it says of an exit. */
  get command(): Command | undefined {
    const { exits, world } = this.scope.scene;
    const directions = this.words.flatMap((word) => (word.length > 1 && DIRECTION_BY_WORD.get(word)) || []);
    const stated = exits.find(({ direction }) => directions.includes(direction) && direction !== 'in');
    const { room } = this;
    if (room && stated?.to !== room.id) return this.goingTo(room);
    const [sought, ...rivals] = this.words.includes('to')
      ? this.scope.findRemembered(this.words.slice(this.words.lastIndexOf('to') + 1))
      : [];
    if (!room && sought && rivals.length === 0 && !this.scope.scene.canReach(sought))
      return { verb: world.verbs.verb('go-to'), noun: sought };
    const direction =
      stated?.direction ??
      directions.find(isCompassPoint) ??
      (this.words[1] === 'out' && !this.describedExit && this.words[2] !== 'of' ? 'out' : undefined);
    if (direction) return { verb: world.verbs.verb('move'), direction };
    const exit = this.describedExit;
    return exit && { verb: world.verbs.verb('enter'), noun: exit.doorway };
  }

  /** The last room that it names, of those that the player has been in or been told are next door. */
  get room(): Room | undefined {
    const { words, scope } = this;
    for (let end = words.length; end > 0; end--) {
      if (['from', 'of', 'leave'].includes(words[end - 2])) continue;
      for (let start = Math.max(0, end - LONGEST_NAME); start < end; start++) {
        const name = words.slice(start, end);
        const { rooms, fit } = scope.findRoom(name);
        const [room, ...rivals] = fit >= Fit.head ? rooms : scope.findRoomsNextDoor(name);
        if (room && rivals.length === 0 && room !== scope.scene.room) return room;
      }
    }
    return undefined;
  }

  /** The one exit whose sentence has the most of the words: "towards the dripping noise". */
  get describedExit(): Exit | undefined {
    const { scope } = this;
    const stems = this.words
      .slice(1)
      .filter((word) => word.length > 3 && !PREPOSITIONS.has(word) && !EMPTY_WORDS.has(word))
      .map(stemOf);
    const score = (exit: Exit): number => {
      const told = scope.stemsOf(`${exit.sentence(scope.scene)} ${exit.label ?? ''}`);
      return stems.filter((stem) => told.has(stem)).length;
    };
    const [exit, ...rivals] = bestBy(scope.scene.exits, score);
    return exit && rivals.length === 0 && score(exit) > 0 ? exit : undefined;
  }

  goingTo(room: Room): Command {
    const { world, state, exits } = this.scope.scene;
    const exit = state.visited.has(room.id) ? undefined : exits.find(({ to }) => to === room.id);
    return exit ? { verb: world.verbs.verb('enter'), noun: exit.doorway } : { verb: world.verbs.verb('go-to'), room };
  }
}
