import { isBuildingWord } from '../../actions/ways';
import { DIRECTION_BY_WORD, isCompassPoint, type Direction } from '../../language/directions';
import { MANNERS, PATHS, RIDING } from '../../language/goingWords';
import { Fit } from '../../language/name';
import { FUNCTION_WORDS } from '../../language/questions';
import { SAME_THINGS } from '../../language/thesaurus';
import { PREPOSITIONS, rootOf, stemOf, wordSet, wordsOf, isRear } from '../../language/words';
import type { Command } from '../../model/command';
import { AllOf } from '../../model/condition';
import type { Exit } from '../../model/exit';
import { wordsTellingOf } from '../../model/landmarks';
import type { Room } from '../../model/room';
import type { Scene } from '../../model/scene';
import { isItem } from '../../model/thing';
import { Destinations } from '../scope/destinations';
import type { Scope } from '../scope/scope';
import { bestBy } from '../scope/suitability';

const ONWARD = wordSet(
  'on onward onwards deeper further farther forward forwards ahead next far other across through going cross over uphill inland ashore',
);
const EMPTY_WORDS = wordSet(`
  lead leads leading going goes come coming room side way see look take walk head further other next far end door lets
  place`);
const SLOPES = new Map<string, Direction>([
  ['uphill', 'up'],
  ['downhill', 'down'],
  ['underground', 'down'],
  ['below', 'down'],
  ['aloft', 'up'],
  ['surface', 'up'],
]);
/** What follows one of these is where the player is coming from, or what they are passing. */
const BEHIND = wordSet('from of leave past');
const HOMES = wordSet(['house', 'home', 'flat', 'shop', 'stall'].map(rootOf).join(' '));
const BOUND = wordSet('to into for where toward towards onto among find see');
const ENDS = wordSet('top bottom surface');
const LONGEST_NAME = 4;

/** Finds where a sentence about going somewhere wants to go, whatever else it says. */
export class JourneyReader {
  private readonly scene: Scene;

  constructor(
    private readonly words: readonly string[],
    private readonly scope: Scope,
  ) {
    this.scene = scope.scene;
  }

  /** By the room or thing that it names, its direction, what it says of an exit, or else the way that the player is going. */
  get command(): Command | undefined {
    const [verb, object = ''] = this.words;
    // "Slide the oar out" moves the oar.
    const isHandling =
      verb === 'move'
        ? this.scope.isName([object]) && !PATHS.has(object) && !DIRECTION_BY_WORD.has(object)
        : (MANNERS.has(verb) || verb === 'slide') &&
          this.scope.nouns[0].some(
            (one) =>
              (isItem(one) || (verb === 'push' && one !== this.scene.vehicle)) && one.names.hasHead(stemOf(object)),
          );
    if (isHandling) return undefined;
    return this.toEnd ?? this.toPlace ?? this.byVehicle ?? this.byStairs ?? this.bySlope ?? this.withoutLandmark;
  }

  get toPlace(): Command | undefined {
    const { world } = this.scene;
    const { stated, room } = this;
    // In "follow the path south", the path is no room called Trail.
    const isByKind =
      !!stated && !this.words.includes('to') && this.words.some((word) => stated.kindNames.includes(word));
    // Nor is the dripping beyond the arch Mrs Dripping.
    const isToldOf =
      !!stated && !room && isCompassPoint(stated.direction) && this.countIn(wordsTellingOf(stated, this.scene)) > 0;
    if (isByKind || isToldOf) return { verb: world.verbs.verb('move'), direction: stated.direction };
    if (room && stated?.to !== room.id) return this.goingTo(room);
    const sought = room ? undefined : this.sought;
    if (sought) return sought;
    const exit = this.describedExit;
    // "Climb down the side ladder", which goes over the rail to the east.
    const isManner =
      stated &&
      !isCompassPoint(stated.direction) &&
      this.countIn(this.namesOf(stated)) === 0 &&
      !this.words.includes('to');
    if (exit && isManner) return this.taking(exit);
    const direction = stated?.direction ?? this.directions.find(isCompassPoint);
    if (direction) return { verb: world.verbs.verb('move'), direction };
    if (exit) return this.taking(exit);
    const described = this.describedRoom;
    return described && this.goingTo(described);
  }

  /** "Use the umbrella as a parachute": the way on that is open because of something in hand that the sentence names. */
  get byMeans(): Command | undefined {
    const { scene, words } = this;
    const isNamed = (id: string): boolean => words.some((word) => scene.world.entity(id)?.names.hasHead(stemOf(word)));
    const [exit, ...rivals] = scene.passableExits.filter(
      (way) => way.needs.carried.some(isNamed) && !scene.state.visited.has(way.to),
    );
    const isToldOf = exit && this.countIn(wordsOf(exit.texts.passing.in(scene) ?? '')) > 1;
    return isToldOf && rivals.length === 0 ? this.taking(exit) : undefined;
  }

  /** For a sentence that is about going only if it names a way: "take the sandy trail". */
  get namedWay(): Command | undefined {
    const exit = this.stated ?? this.describedExit;
    return exit && this.taking(exit);
  }

  /** The room that it is bound for, of those that the player has been in or has been told of. */
  get room(): Room | undefined {
    const { words, scope } = this;
    const named: { room: Room; lead: string | undefined }[] = [];
    for (let end = words.length; end > 0; end--) {
      for (let start = Math.max(0, end - LONGEST_NAME); start < end; start++) {
        // In "cross the river", the Wayside Cross has no part.
        if (end === 1 && words.length > 1 && scope.scene.world.verbs.has(words[0])) continue;
        const name = words.slice(start, end);
        const { rooms, fit } = scope.rooms.find(name);
        const [room, ...rivals] = fit >= Fit.head ? rooms : scope.rooms.findNextDoor(name);
        if (!room || rivals.length > 0 || name.every((word) => EMPTY_WORDS.has(word) || PREPOSITIONS.has(word)))
          continue;
        if (room !== scope.scene.room && !BEHIND.has(words[start - 1])) named.push({ room, lead: words[start - 1] });
        end = start + 1;
        break;
      }
    }
    return (named.find(({ lead }) => lead === 'to' || lead === 'into') ?? named.at(0))?.room ?? this.roomBeyond;
  }

  /** The one exit that the room's text uses the most of the words for: "towards the dripping noise". */
  get describedExit(): Exit | undefined {
    const { scene } = this;
    const counts = scene.exits.map((exit) => this.countIn(this.namesOf(exit)));
    const best = scene.exits.filter((_, at) => counts[at] > 0 && counts[at] === Math.max(...counts));
    const { isBack } = this;
    const likely = best.filter(({ to }) => scene.state.visited.has(to) === isBack);
    return [best, likely].find(({ length }) => length === 1)?.[0];
  }

  goingTo(room: Room): Command {
    const { world, state, exits } = this.scene;
    const exit = state.visited.has(room.id) ? undefined : exits.find(({ to }) => to === room.id);
    return exit ? this.taking(exit) : { verb: world.verbs.verb('go-to'), room };
  }

  private taking({ doorway }: Exit): Command {
    return { verb: this.scene.world.verbs.verb('enter'), noun: doorway };
  }

  private get isBack(): boolean {
    return this.words.some((word, at) => word === 'back' && !isRear(this.words, at));
  }

  private get directions(): Direction[] {
    return this.words.flatMap(
      (word) => (word.length > 1 && (DIRECTION_BY_WORD.get(word.replace(/ern$/, '')) ?? SLOPES.get(word))) || [],
    );
  }

  /** A compass point counts for more than the DOWN of "down the west path". */
  get stated(): Exit | undefined {
    const { directions } = this;
    const wanted = directions.some(isCompassPoint) ? directions.filter(isCompassPoint) : directions;
    return this.scene.exits.find(({ direction }) => wanted.includes(direction) && direction !== 'in');
  }

  /** The words that may be a landmark's. */
  private get landmarks(): string[] {
    const { words } = this;
    const isLandmark = (word: string, at: number): boolean =>
      at > 0 &&
      word.length > 2 &&
      ![FUNCTION_WORDS, PREPOSITIONS, EMPTY_WORDS, DIRECTION_BY_WORD].some((some) => some.has(word)) &&
      !BEHIND.has(words[at - 1]) &&
      !this.isUnmet(word);
    return words.filter(isLandmark).map(rootOf);
  }

  /** "You may not leave without the princess" is no way to her. */
  private isUnmet(word: string): boolean {
    const { world, state, exits } = this.scene;
    return (
      exits.some(({ leadsOutside }) => leadsOutside) &&
      world.characters.some((one) => one.names.hasHead(stemOf(word)) && !state.lastSeen.has(one.id))
    );
  }

  /** A synonym counts for less than the word itself. */
  private countIn(text: readonly string[]): number {
    const roots = new Set(text.map(rootOf));
    const weightOf = (root: string): number =>
      roots.has(root) ? 1 : Number(SAME_THINGS.of(root).some((other) => roots.has(other))) / 2;
    return this.landmarks.reduce((sum, root) => sum + weightOf(root), 0);
  }

  /** Whether the room's own text has a word of it for any exit. Failing that, what would be said on the way counts too. */
  private get isDescribed(): boolean {
    return this.scene.exits.some((exit) => this.countIn(wordsTellingOf(exit, this.scene)) > 0);
  }

  private namesOf(exit: Exit): string[] {
    const { scene } = this;
    // Where the school is said to be north, the School Garden is not the school.
    const { names } = exit.leadsOutside ? scene.room : scene.world.room(exit.to);
    const beyond = exit.leadsOutside
      ? []
      : names.words.filter((word) => !this.isDescribed || names.hasHead(stemOf(word)));
    const crossing = wordsOf(`${exit.texts.passing.in(scene) ?? ''} ${exit.texts.blocked.in(scene) ?? ''}`);
    return [
      ...wordsTellingOf(exit, scene),
      ...(this.isDescribed ? [] : crossing),
      ...beyond,
      ...(exit.doorIn(scene.world)?.names.words ?? []),
    ];
  }

  /** "Down to the cellar", from a room whose neighbour has stairs down to one. */
  private get roomBeyond(): Room | undefined {
    const room = this.directions.length > 0 && !this.stated ? this.describedRoom : undefined;
    return room && !this.scene.state.visited.has(room.id) ? room : undefined;
  }

  /** "Back to where the captain is", "after the cart". */
  private get sought(): Command | undefined {
    const { words, scope, scene } = this;
    const start = words.findIndex((word) => ['to', 'after', 'where', 'find'].includes(word));
    const stems = start < 0 ? [] : words.slice(start + 1).map(stemOf);
    const [noun, ...rivals] = scope.remembered.filter(({ names }) => stems.some((stem) => names.hasHead(stem)));
    if (!noun || rivals.length > 0 || scene.canReach(noun) || !scene.world.hasRoom(noun.placeIn(scene.state)))
      return undefined;
    const way = scene.exits.find(({ to }) => to === noun.placeIn(scene.state));
    if (way && scene.state.lastSeen.get(noun.id) === scene.room.id) return this.taking(way);
    return { verb: scene.world.verbs.verb('go-to'), noun };
  }

  /** "The room with the painted boats", "towards the roaring water", "go and find the pig". */
  private get describedRoom(): Room | undefined {
    const { words, scope, scene } = this;
    // In "go out to welcome the queen", she is no landmark.
    const isPurpose = (word: string, at: number): boolean =>
      words[at - 1] === 'to' &&
      at < words.length - 1 &&
      !BOUND.has(word) &&
      scene.world.verbs.has(word) &&
      !scope.isWordForEntity(word) &&
      !scope.rooms.has([word]);
    const purpose = words.findIndex(isPurpose);
    const going = purpose < 0 ? words : words.slice(0, purpose - 1);
    const landmarks = new JourneyReader(going, scope).landmarks;
    const isHere = landmarks.every((root) => scope.nouns[0].some(({ names }) => names.hasHead(root)));
    const isInto = going.some((word) => ['into', 'inside', 'enter', 'board', 'aboard'].includes(word));
    if (isHere || !(isInto || going.some((word) => BOUND.has(word)))) return undefined;
    const bestFor = (some: readonly string[]): Room | undefined =>
      new Destinations(some, scope, this.directions, isInto).best;
    // The baker's shop is where the baker is.
    return bestFor(landmarks.filter((root) => !HOMES.has(root))) ?? bestFor(landmarks);
  }

  /** "The top of the tower" is the highest room that the player has been in, or has seen the way up to. */
  private get toEnd(): Command | undefined {
    const { words, scene, scope } = this;
    const end = words.find((word, at) => ENDS.has(word) && words[at - 1] === 'to');
    if (!end || scope.rooms.find(words.slice(words.indexOf(end))).fit >= Fit.head) return undefined;
    const direction = end === 'bottom' ? 'down' : 'up';
    const isLast = (exit: Exit): boolean =>
      exit.direction === direction &&
      !exit.leadsOutside &&
      !(scene.state.visited.has(exit.to) && scene.world.room(exit.to).exit(direction));
    const [flight, ...rivals] = scope.rooms.visited.flatMap(({ id }) => scene.from(id).exits.filter(isLast));
    return flight && rivals.length === 0 ? this.goingTo(scene.world.room(flight.to)) : undefined;
  }

  /** "Row back", by the one way that the boat can go. */
  private get byVehicle(): Command | undefined {
    const { vehicle, exits } = this.scene;
    const range = RIDING.has(this.words[0]) ? vehicle?.traits.range : undefined;
    const [exit, ...rivals] = exits.filter(({ to }) => range?.includes(to));
    return exit && rivals.length === 0 ? this.taking(exit) : undefined;
  }

  /** "Run downstairs", by the nearest flight that has been seen. */
  private get byStairs(): Command | undefined {
    const { world, room, state } = this.scene;
    const stairs = this.words.find((word) => word === 'upstairs' || word === 'downstairs');
    if (!stairs) return undefined;
    const flights = this.scope.rooms.visited.flatMap(({ id }) =>
      this.scene
        .from(id)
        .exits.filter((exit) => exit.direction === DIRECTION_BY_WORD.get(stairs) && !exit.leadsOutside),
    );
    const distanceTo = ({ from }: Exit): number =>
      world.route(room.id, from, ({ to }) => state.visited.has(to))?.length ?? Infinity;
    const [flight, ...rivals] = bestBy(flights, (exit) => -distanceTo(exit));
    return flight && rivals.length === 0 ? this.goingTo(world.room(flight.to)) : undefined;
  }

  /** "Walk up onto the ice", which slopes up to the north. */
  private get bySlope(): Command | undefined {
    const { words, scene } = this;
    const slope = this.directions.find((one) => one === 'up' || one === 'down');
    if (!slope || (words.length < 3 && words[0] !== 'climb')) return undefined;
    const sloping = scene.exits.filter((exit) =>
      wordsTellingOf(exit, scene).some((word) => word === slope || word === 'climb'),
    );
    return sloping.length === 1 ? this.taking(sloping[0]) : undefined;
  }

  /** "Back outside", "on deeper". */
  private get withoutLandmark(): Command | undefined {
    const { words, scene, directions } = this;
    const { verbs } = scene.world;
    const { trail, visited } = scene.state;
    const secret = scene.exits.filter((exit) => exit.secret || (exit.needs !== AllOf.EMPTY && !visited.has(exit.to)));
    if (secret.length === 1 && words.some((word) => ['secret', 'hidden', 'new'].includes(word)))
      return this.taking(secret[0]);
    const isBound = words.some((word) => ['to', 'into', 'aboard'].includes(word)) && this.landmarks.length > 0;
    if (trail && !isBound && (this.isBack || words[0] === 'return')) return { verb: verbs.verb('back') };
    const threshold = DIRECTION_BY_WORD.get(words[1]) ?? directions.find((one) => one === 'out');
    if (words.length > 2 && ['inside', 'indoors'].includes(words[words.length - 1]))
      return { verb: verbs.verb('move'), direction: 'in' };
    if (threshold === 'out' || (threshold === 'in' && this.landmarks.length === 0))
      return { verb: verbs.verb('move'), direction: threshold };
    // "Head into the diner", from its car park.
    const [only, ...others] = scene.exits.filter(({ to, leadsOutside }) => !leadsOutside && !visited.has(to));
    const isUnseen =
      words.includes('into') &&
      !['climb', 'hop', 'jump'].includes(words[0]) &&
      this.landmarks.every((root) => !this.scope.isWordForEntity(root) && !this.scope.isName([root]));
    if (only && others.length === 0 && isUnseen && this.landmarks.length > 0) return this.taking(only);
    // "Go into the chapel", from its porch.
    const doors = [only, ...others].filter((exit) => exit?.kind === 'door');
    if (doors.length === 1 && isUnseen && this.landmarks.some(isBuildingWord)) return this.taking(doors[0]);
    if (
      words[0] === 'leave' &&
      words.length === 2 &&
      !this.scope.isWordForEntity(words[1]) &&
      !scene.exits.some(({ leadsOutside }) => leadsOutside)
    )
      return { verb: verbs.verb('leave') };
    // The ON of "jump on the bench" goes nowhere.
    if (!words.some((word) => ONWARD.has(word) && (word !== 'on' || this.landmarks.length === 0))) return undefined;
    const shut = scene.exits.filter((exit) => exit.needs !== AllOf.EMPTY && exit.isOpen(scene));
    if (shut.length === 1 && words.some((word) => /^(?:a?cross|through|over)$/.test(word))) return this.taking(shut[0]);
    const onward = scene.exits.filter(({ to, leadsOutside }) => to !== trail?.room && !leadsOutside);
    const [exit] = [onward, onward.filter(({ to }) => !visited.has(to))].find(({ length }) => length === 1) ?? [];
    return exit && this.taking(exit);
  }
}
