import type { Adventure } from '../../src-main/engine/adventure/adventure';
import type {
  CharacterData,
  ConditionsData,
  EffectData,
  RoomData,
  RuleData,
  WorldData,
} from '../../src-main/engine/adventure/loader/schema';
import { Repertoire } from '../../src-main/engine/adventure/planner/repertoire';
import { ContentError } from '../../src-main/engine/core/errors';
import { Random } from '../../src-main/engine/core/random';
import { StateSpace } from './stateSpace';
import { adventureOf } from './worlds';

const MOST_STATES = 400;
const FLAGS = ['red', 'green', 'blue'];
const PAIRS = [
  ['north', 'south'],
  ['east', 'west'],
  ['up', 'down'],
  ['northeast', 'southwest'],
] as const;

/** Makes up a world that is small enough to search in full, from every kind of condition, effect and trigger. */
class SmallWorld {
  private readonly rooms: string[];
  private readonly items: string[];
  private readonly characters: string[];
  /** The pairs of rooms with exits both ways, which a roamer can walk between. */
  private readonly doors: string[][] = [];

  constructor(private readonly random: Random) {
    this.rooms = ['hall', 'attic', 'cellar', 'yard'].slice(0, this.chance(0.3) ? 4 : 3);
    this.items = ['key', 'coin', 'lamp'].slice(0, this.chance(0.3) ? 3 : 2);
    this.characters = ['ogre', 'dog', 'thief'].filter(() => this.chance(0.4));
  }

  get data(): WorldData {
    const start = (): string => (this.chance(0.75) ? this.room() : this.place(false));
    const things = [
      ...this.items.map((id) => ({ id, name: id, in: start(), text: 'Plain.' })),
      { id: 'lever', name: 'lever', in: this.room(), fixed: true, text: 'Plain.' },
    ];
    const rules = [
      ...FLAGS.map((flag) => this.rule([{ set: flag }])),
      ...this.some(4, () => this.rule([])),
      this.winningRule(),
    ];
    return {
      format: 1,
      id: 'small',
      title: 'Small',
      bagHolds: 1 + this.random.below(2),
      roomHolds: 1 + this.random.below(3),
      rooms: this.map(),
      things,
      characters: this.characters.map((id) => this.character(id)),
      rules: rules
        .map((rule) => ({ rule, order: this.random.next() }))
        .sort((a, b) => a.order - b.order)
        .map(({ rule }) => rule),
    };
  }

  private map(): RoomData[] {
    const exits = this.rooms.map((): NonNullable<RoomData['exits']> => ({}));
    const exitTo = (to: string): { to: string; needs?: ConditionsData } =>
      this.chance(0.25) ? { to, needs: this.conditions(1) } : { to };
    for (const [index, [there, back]] of PAIRS.slice(0, this.rooms.length).entries()) {
      const closesRing = index === this.rooms.length - 1;
      if (closesRing && this.chance(0.6)) continue;
      const [from, to] = closesRing ? [index, 0] : [this.random.below(index + 1), index + 1];
      exits[from][there] = exitTo(this.rooms[to]);
      if (this.chance(0.3)) continue;
      exits[to][back] = exitTo(this.rooms[from]);
      this.doors.push([this.rooms[from], this.rooms[to]]);
    }
    this.random.pick(exits).out = exitTo('outside');
    return this.rooms.map((id, index) => ({ id, name: id, exits: exits[index] }));
  }

  private character(id: string): CharacterData {
    const beaten = this.chance(0.5) ? this.random.pick(FLAGS) : undefined;
    const person = { id, name: id, in: this.room(), text: 'Plain.', beaten };
    if (id === 'ogre') return { ...person, kind: 'monster' };
    if (id === 'dog') return { ...person, kind: 'companion', follows: this.conditions(this.random.below(2)) };
    const [from, to] = this.random.pick(this.doors.length > 0 ? this.doors : [[person.in, person.in]]);
    const route = [from, to, ...this.some(1, () => this.random.pick([from, to]))];
    const steals = this.items.filter(() => this.chance(0.6));
    return { ...person, in: from, kind: 'roamer', route, steals, lair: this.random.pick(route) };
  }

  private winningRule(): RuleData {
    const on = this.chance(0.3) ? 'player enters outside' : this.trigger();
    return { on, needs: { set: this.random.pick(FLAGS), ...this.conditions(this.random.below(3)) }, end: 'won' };
  }

  private rule(effects: EffectData[]): RuleData {
    const more = (): EffectData[] => this.some(2, () => this.effect());
    return {
      on: this.chance(0.85) ? this.trigger() : [this.trigger(), this.trigger()],
      needs: this.conditions(this.random.below(3)),
      do: this.chance(0.5) ? [...effects, ...more()] : [...more(), ...effects],
      say: 'So.',
      otherwise: this.chance(0.2) ? { do: more(), say: 'No.' } : undefined,
    };
  }

  private trigger(): string {
    const item = this.random.pick(this.items);
    const walker = this.random.pick(['player', ...this.characters.filter((id) => id !== 'ogre')]);
    return this.random.pick([
      `push ${this.entity()}`,
      `push ${this.entity()}`,
      `push ${this.entity()} with ${item}`,
      `put ${item} on ${this.entity()}`,
      `put anything on ${this.entity()}`,
      `throw ${item}`,
      `attack ${this.entity()}`,
      this.random.pick([`pick ${item}`, `drop ${item}`]),
      this.random.pick([`pick ${item}`, 'drop anything', 'pick anything', 'push anything']),
      this.random.pick(['jump', 'wait', 'say plugh', `read ${item}`]),
      `player enters ${this.room()}`,
      `${walker} enters ${this.chance(0.8) ? this.room() : 'anything'}`,
    ]);
  }

  private conditions(count: number): ConditionsData {
    const one = (): ConditionsData => {
      const [item, entity, flag] = [this.random.pick(this.items), this.entity(), this.random.pick(FLAGS)];
      const where = { [entity]: this.placeFor(entity) };
      return this.random.pick<ConditionsData>([
        { in: [this.room(), ...this.some(1, () => this.room())] },
        { carrying: item },
        { carrying: this.items.filter((id) => id === item || this.chance(0.4)) },
        { without: item },
        { at: where },
        { notAt: where },
        { set: flag },
        { set: FLAGS.filter((id) => id === flag || this.chance(0.5)) },
        { unset: flag },
      ]);
    };
    return Object.assign({}, ...Array.from({ length: count }, one)) as ConditionsData;
  }

  private effect(): EffectData {
    const entity = this.entity();
    return this.random.pick<EffectData>([
      { set: this.random.pick(FLAGS) },
      { move: entity, to: this.placeFor(entity) },
      { move: entity, to: this.placeFor(entity) },
      { move: this.random.pick(this.items), to: this.random.pick(['nowhere', 'bag', 'here']) },
      { go: this.room() },
      this.chance(0.5) ? { points: 1, for: 'luck' } : { end: this.random.pick(['dead', 'lost'] as const) },
    ]);
  }

  private placeFor(entity: string): string {
    return this.items.includes(entity) ? this.place(true) : this.random.pick([this.room(), 'here', 'here', 'nowhere']);
  }

  private place(inRule: boolean): string {
    return this.random.pick([this.room(), inRule ? 'here' : this.room(), 'bag', 'nowhere', ...this.characters]);
  }

  private entity(): string {
    return this.random.pick([...this.items, 'lever', 'lever', ...this.characters]);
  }

  private room(): string {
    return this.random.pick(this.rooms);
  }

  private some<Value>(most: number, make: () => Value): Value[] {
    return Array.from({ length: this.random.below(most + 1) }, make);
  }

  private chance(share: number): boolean {
    return this.random.next() < share;
  }
}

/** Whether stumbling about wins it, and not at once. */
function isWonByChance(game: Adventure, random: Random): boolean {
  const repertoire = new Repertoire(game.rulebook);
  const states = [game.start().state];
  for (let step = 0; step < 150; step++) {
    const from = random.next() < 0.9 ? states[states.length - 1] : random.pick(states);
    const { state } = game.apply(from, random.pick([repertoire.wait, ...repertoire.all(from)]).command);
    if (state.status === 'won') return state.turn > 3;
    if (state.status === 'playing') states.push(state);
  }
  return false;
}

/** Most worlds made at random can never be won, and could not show up a false `lost`, so most of those are passed over. */
function smallWorld(seed: number): Adventure {
  for (const random = new Random(seed); ;) {
    const { data } = new SmallWorld(random);
    try {
      const game = adventureOf(JSON.stringify(data), data.rooms.length);
      if (random.next() < 0.05 || isWonByChance(game, random)) return game;
    } catch (error) {
      // A room may have been given more than it holds.
      if (!(error instanceof ContentError)) throw error;
    }
  }
}

/** The first worlds that have few enough states to be searched in full. */
export function* smallWorlds(count: number): Iterable<{ seed: number; game: Adventure; space: StateSpace }> {
  for (let seed = 0, found = 0; found < count; seed++) {
    const game = smallWorld(seed);
    const space = StateSpace.of(game, MOST_STATES);
    if (!space) continue;
    found++;
    yield { seed, game, space };
  }
}
