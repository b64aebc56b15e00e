import type { Adventure } from '../../src-main/engine/adventure/adventure';
import type {
  CharacterData,
  ConditionsData,
  EffectData,
  RoomData,
  RuleData,
  ThingData,
  WorldData,
} from '../../src-main/engine/adventure/loader/schema';
import { MoveGenerator } from '../../src-main/engine/adventure/planner/search/moveGenerator';
import { Simulator } from '../../src-main/engine/adventure/planner/search/stateNode';
import { Budget } from '../../src-main/engine/core/budget';
import { ContentError } from '../../src-main/engine/core/errors';
import { Random } from '../../src-main/engine/core/random';
import { shuffled, StateSpace } from './stateSpace';
import { adventureOfData } from './worlds';

const MOST_STATES = 250;
const FLAGS = ['red', 'green', 'blue'];
const PAIRS = [
  ['north', 'south'],
  ['east', 'west'],
  ['up', 'down'],
  ['northeast', 'southwest'],
] as const;

// prettier-ignore
export const FEATURES = [
  'box', 'table', 'door', 'dark', 'clothes', 'food', 'boat', 'numbers', 'jugs', 'fuse', 'everyTurn', 'anyCommand',
  'topics', 'kinds', 'find', 'ogre', 'dog', 'thief',
] as const;

type Feature = (typeof FEATURES)[number];

/**
 * Makes up a world that is small enough to search in full. Each has a few of the format's features, and draws its
 * conditions, effects and triggers from all those that the features allow.
 */
class SmallWorld {
  readonly features: readonly Feature[];
  private readonly rooms: string[];
  private readonly items: string[];
  private readonly characters: string[];
  private readonly holders: string[];
  private readonly fixtures: string[];
  private readonly openables: string[];
  /** The pairs of rooms with exits both ways, which a roamer can walk between. */
  private readonly passages: string[][] = [];

  constructor(private readonly random: Random) {
    this.features = shuffled(FEATURES, random).slice(0, 1 + random.below(4));
    const only = (...features: Feature[]): string[] => features.filter((feature) => this.has(feature));
    this.rooms = ['hall', 'attic', 'cellar', 'yard'].slice(0, this.random.pick([2, 2, 3, 3, 4]));
    this.items = ['key', 'coin', 'lamp'].slice(this.has('dark') ? 1 : 0, this.has('dark') || this.chance(0.15) ? 3 : 2);
    this.characters = only('ogre', 'dog', 'thief');
    if (this.has('topics') && this.characters.length === 0) this.characters.push('ogre');
    this.holders = only('box', 'table', 'boat').filter((id) => id !== 'boat' || this.chance(0.5));
    this.fixtures = ['lever', ...only('table', 'boat')];
    if (this.has('box')) (this.chance(0.5) ? this.items : this.fixtures).push('box');
    this.openables = only('box', 'door');
  }

  get data(): WorldData {
    const rules = [
      ...FLAGS.map((flag) => this.rule([{ set: flag }])),
      ...this.some(3, () => this.rule([])),
      ...(this.has('fuse')
        ? [this.rule([{ start: 'fuse', turns: 1 + this.random.below(3) }]), this.rule([], 'fuse runs out')]
        : []),
      ...(this.has('everyTurn') ? [this.rule([], 'every turn')] : []),
      ...(this.has('anyCommand') ? [this.interceptor(), ...this.some(1, () => this.interceptor())] : []),
      this.winningRule(),
    ];
    return {
      format: 2,
      id: 'small',
      title: 'Small',
      bagHolds: 1 + this.random.below(2),
      roomHolds: 1 + this.random.below(3),
      rooms: this.map(),
      variables: {
        ...(this.has('numbers') && { gold: { to: 3, start: this.random.below(3) }, plant: ['seed', 'tall', 'dry'] }),
        ...(this.has('jugs') && { small: { to: 2 }, big: { to: 3, start: 3 } }),
      },
      things: [...this.items, ...this.fixtures, ...(this.has('door') ? ['door'] : [])].map((id) => this.thing(id)),
      characters: this.characters.map((id) => this.character(id)),
      endings: { truce: { result: 'won', title: 'A Truce', text: 'Peace.' } },
      rules: shuffled(rules, this.random),
    };
  }

  private map(): RoomData[] {
    const exits = this.rooms.map((): NonNullable<RoomData['exits']> => ({}));
    const doorAt = this.has('door') ? this.random.below(this.rooms.length - 1) : -1;
    const exitTo = (to: string, index?: number): NonNullable<RoomData['exits']>['north'] => ({
      to,
      needs: this.maybe(0.25, () => this.conditions(1)),
      door: index === doorAt ? 'door' : undefined,
      secret: this.maybe(0.1, () => true),
    });
    for (const [index, [there, back]] of PAIRS.slice(0, this.rooms.length).entries()) {
      const closesRing = index === this.rooms.length - 1;
      if (closesRing && this.chance(0.6)) continue;
      const [from, to] = closesRing ? [index, 0] : [this.random.below(index + 1), index + 1];
      exits[from][there] = exitTo(this.rooms[to], index);
      if (this.chance(0.3)) continue;
      exits[to][back] = exitTo(this.rooms[from], index);
      this.passages.push([this.rooms[from], this.rooms[to]]);
    }
    this.random.pick(exits).out = exitTo('outside');
    const dark = (): RoomData['dark'] => this.chance(0.7) || this.conditions(1, false);
    return this.rooms.map((id, index) => ({
      id,
      name: id,
      exits: exits[index],
      dark: this.maybe(this.has('dark') ? 0.5 : 0, dark),
    }));
  }

  private thing(id: string): ThingData {
    const isItem = this.items.includes(id);
    const place = isItem && this.chance(0.4) ? this.place(false) : this.room();
    const [first, second] = this.items;
    const lock = (): Partial<ThingData> =>
      this.random.pick([
        { open: false },
        { open: true },
        { locked: true },
        { locked: true, key: first },
        { key: first },
      ]);
    return {
      id,
      name: id,
      text: 'Plain.',
      ...(id === 'door' ? { door: true, ...lock() } : { in: place, fixed: !isItem }),
      ...(id === 'box' && { container: true, clear: this.chance(0.3), holds: this.maybe(0.4, () => 1), ...lock() }),
      ...(id === 'table' && { surface: true, holds: this.maybe(0.4, () => 1) }),
      ...(id === 'boat' && {
        container: this.holders.includes(id),
        vehicle: this.chance(0.6) || this.rooms.filter(() => this.chance(0.6)),
      }),
      ...(id === 'lamp' &&
        this.has('dark') && {
          light: this.chance(0.7) || this.conditions(1, false),
          switch: this.random.pick(['on', 'off'] as const),
        }),
      ...(id === first && this.has('clothes') && { wearable: true, worn: place === 'bag' }),
      ...(id === second && this.has('clothes') && this.chance(0.5) && { wearable: true, over: first }),
      ...(id === second && this.has('food') && { edible: true }),
      ...((id === first || id === second) && this.has('kinds') && { kinds: 'loot' }),
      ...(id === second && this.chance(0.2) && { read: 'Words.' }),
    };
  }

  private character(id: string): CharacterData {
    const beaten = this.maybe(0.5, () => this.random.pick(FLAGS));
    const topic = (): object => ({
      ask: this.maybe(0.7, () => 'Well?'),
      needs: this.conditions(this.random.below(2)),
      do: [this.effect()],
      say: 'Hm.',
      once: this.chance(0.4),
    });
    const topics = this.has('topics') && id === this.characters[0] ? { weather: topic(), crops: topic() } : undefined;
    const person = { id, name: id, in: this.room(), text: 'Plain.', beaten, topics };
    if (id === 'ogre') return { ...person, kind: 'monster' };
    if (id === 'dog') return { ...person, kind: 'companion', follows: this.conditions(this.random.below(2)) };
    const [from, to] = this.random.pick(this.passages.length > 0 ? this.passages : [[person.in, person.in]]);
    const route = [from, to, ...this.some(1, () => this.random.pick([from, to]))];
    const steals = this.items.filter(() => this.chance(0.6));
    return { ...person, in: from, kind: 'roamer', route, steals, lair: this.random.pick(route) };
  }

  private winningRule(): RuleData {
    const on = this.chance(0.25) ? 'player enters outside' : this.trigger();
    const needs = { set: this.random.pick(FLAGS), ...this.conditions(1 + this.random.below(2)) };
    return { on, needs, end: this.random.pick(['won', 'truce']) };
  }

  private interceptor(): RuleData {
    const exceptions = [
      'north',
      'go',
      'look',
      'take',
      'drop',
      'wait',
      'push',
      'use',
      'back',
      'open',
      `take ${this.item()}`,
    ];
    return {
      ...this.rule([], 'any command'),
      needs: this.conditions(2),
      except: exceptions.filter(() => this.chance(0.3)),
    };
  }

  private rule(effects: EffectData[], on?: string): RuleData {
    const more = (): EffectData[] => this.some(2, () => this.effect());
    return {
      on: on ?? (this.chance(0.85) ? this.trigger() : [this.trigger(), this.trigger()]),
      needs: this.conditions(this.random.below(3)),
      do: this.chance(0.5) ? [...effects, ...more()] : [...more(), ...effects],
      say: 'So.',
      otherwise: this.maybe(0.2, () => ({ do: more(), say: 'No.' })),
    };
  }

  private trigger(): string {
    const item = this.has('kinds') && this.chance(0.5) ? 'loot' : this.item();
    const walker = this.random.pick(['player', ...this.characters.filter((id) => id !== 'ogre')]);
    const [holder, openable] = [this.holders, this.openables].map((ids) => this.random.pick(ids));
    const stock = this.choose<string>(
      [
        `pick ${item}`,
        `drop ${item}`,
        this.random.pick(['drop anything', 'pick anything', 'wait', `read ${item}`, `examine ${this.entity()}`]),
      ],
      holder && [
        `put ${item} in ${holder}`,
        `put anything in ${holder}`,
        `take ${item} from ${holder}`,
        `empty ${holder}`,
        `search ${holder}`,
      ],
      openable && ['open', 'open', 'close', 'unlock', 'lock'].map((verb) => `${verb} ${openable}`),
      this.has('dark') && ['turn on lamp', 'turn off lamp', 'light lamp'],
      this.has('clothes') && [`wear ${this.items[0]}`, `take off ${this.items[0]}`],
      this.has('food') && [`eat ${this.items[1]}`],
      this.has('boat') && ['enter boat', 'leave boat'],
    );
    return this.choose(
      [
        `push ${this.entity()}`,
        `push ${this.entity()}`,
        this.random.pick([
          `push ${this.entity()} with ${item}`,
          `put ${item} on ${this.entity()}`,
          `put anything on ${this.entity()}`,
        ]),
        this.random.pick([`throw ${item}`, `attack ${this.entity()}`, 'push anything', 'jump', 'say plugh']),
        stock,
        `after ${stock}`,
        `after ${stock}`,
        `${walker} enters ${this.chance(0.8) ? this.room() : 'anything'}`,
      ],
      this.has('find') && [`find ${this.entity()}`],
    );
  }

  private conditions(count: number, mayAskAboutDark = true): ConditionsData {
    const one = (): ConditionsData => {
      const [item, entity, flag, openable] = [
        this.item(),
        this.entity(),
        this.random.pick(FLAGS),
        this.random.pick(this.openables),
      ];
      const where = { [entity]: this.placeFor(entity) };
      const number = this.random.below(4);
      const inner = (): ConditionsData => this.conditions(1 + this.random.below(2), mayAskAboutDark);
      if (this.chance(0.12)) return this.chance(0.6) ? { any: [inner(), inner()] } : { not: inner() };
      return this.choose<ConditionsData>(
        [
          { in: [this.room(), ...this.some(1, () => this.room())] },
          { carrying: item },
          { without: item },
          { at: where },
          { notAt: where },
        ],
        [
          { set: flag },
          { set: FLAGS.filter((id) => id === flag || this.chance(0.5)) },
          { unset: flag },
          { carrying: this.items.filter(() => this.chance(0.6)) },
        ],
        openable && [{ open: openable }, { closed: openable }, { locked: openable }, { unlocked: openable }],
        this.holders.length > 0 && [
          { at: { [item]: this.random.pick(this.holders) } },
          { carryingOnly: this.some(1, () => this.item()) },
        ],
        this.has('dark') && [
          { switchedOn: 'lamp' },
          { switchedOff: 'lamp' },
          ...(mayAskAboutDark ? [{ dark: true }, { dark: false }] : []),
        ],
        this.has('clothes') && [{ wearing: this.items[0] }, { not: { wearing: this.items[0] } }],
        this.has('boat') && [{ aboard: 'boat' }, { not: { aboard: 'boat' } }],
        this.has('numbers') && [
          { is: { gold: number } },
          { atLeast: { gold: number } },
          { atMost: { gold: number } },
          { is: { plant: 'tall' } },
          { isNot: { plant: 'seed' } },
        ],
        this.has('jugs') && [{ is: { big: number } }, { isNot: { small: number % 3 } }],
        this.has('fuse') && [{ running: 'fuse' }, { not: { running: 'fuse' } }],
        this.has('kinds') && [{ carrying: 'loot' }, { without: 'loot' }, { allAt: { loot: this.place(true) } }],
      );
    };
    return Object.assign({}, ...Array.from({ length: count }, one)) as ConditionsData;
  }

  private effect(): EffectData {
    const [entity, flag, openable] = [this.entity(), this.random.pick(FLAGS), this.random.pick(this.openables)];
    return this.choose<EffectData>(
      [
        { set: flag },
        { unset: flag },
        { go: this.room() },
        this.chance(0.5) ? { points: 1, for: 'luck' } : { end: this.random.pick(['dead', 'lost']) },
      ],
      [
        { move: entity, to: this.placeFor(entity) },
        { move: this.item(), to: this.random.pick(['nowhere', 'bag', 'here']) },
      ],
      openable && [{ open: openable }, { close: openable }, { lock: openable }, { unlock: openable }],
      this.has('dark') && [{ switchOn: 'lamp' }, { switchOff: 'lamp' }],
      this.has('boat') && [{ move: 'boat', to: this.room() }],
      this.has('numbers') && [
        { add: 1, to: 'gold' },
        { add: -1, to: 'gold' },
        { add: -2, to: 'gold' },
        { let: 'gold', be: this.random.below(4) },
        { add: 1, to: 'plant' },
        { let: 'plant', be: 'tall' },
      ],
      this.has('jugs') && [
        { transfer: 'big', to: 'small' },
        { transfer: 'small', to: 'big' },
        { let: 'small', be: 0 },
      ],
      this.has('fuse') && [{ stop: 'fuse' }, { start: 'fuse', turns: 1 + this.random.below(2) }],
      this.has('kinds') && [{ move: 'loot', to: this.place(true), from: this.maybe(0.6, () => this.place(true)) }],
    );
  }

  private placeFor(entity: string): string {
    return this.items.includes(entity)
      ? this.place(true)
      : this.random.pick([this.room(), 'here', 'here', 'nowhere', ...this.holders]);
  }

  private place(inRule: boolean): string {
    return this.random.pick([
      this.room(),
      inRule ? 'here' : this.room(),
      'bag',
      'nowhere',
      ...this.characters,
      ...this.holders,
      ...this.holders,
    ]);
  }

  private entity(): string {
    return this.random.pick([...this.items, ...this.fixtures, 'lever', ...this.characters]);
  }

  private item(): string {
    return this.random.pick(this.items);
  }

  private room(): string {
    return this.random.pick(this.rooms);
  }

  private has(feature: Feature): boolean {
    return this.features.includes(feature);
  }

  /** One of the groups that apply, and then one of that group. */
  private choose<Value>(...groups: (Value[] | false | '' | undefined)[]): Value {
    return this.random.pick(this.random.pick(groups.filter((group) => !!group)));
  }

  private some<Value>(most: number, make: () => Value): Value[] {
    return Array.from({ length: this.random.below(most + 1) }, make);
  }

  private maybe<Value>(share: number, make: () => Value): Value | undefined {
    return this.chance(share) ? make() : undefined;
  }

  private chance(share: number): boolean {
    return this.random.next() < share;
  }
}

/** A quick look by the planner's own moves, only to pass over the worlds that are not worth typing out. */
function isWorthSearching(game: Adventure, random: Random): boolean {
  const generator = new MoveGenerator(game.rulebook);
  const budget = new Budget(Infinity);
  const start = new Simulator(game.rulebook).nodeAt(game.start().state);
  const nodes = new Map([[start.key, start]]);
  for (const node of nodes.values()) {
    if (nodes.size > MOST_STATES * 0.8) return false;
    for (const move of node.isWon ? [] : generator.all(node.scene)) {
      const next = node.after(move, budget);
      if (next && !nodes.has(next.key)) nodes.set(next.key, next);
    }
  }
  // Most worlds made at random can never be won, and could not show up a false `lost`, so most of those are passed over.
  const win = [...nodes.values()].find(({ isWon }) => isWon);
  return win ? win.length > 2 : nodes.size > 10 && random.next() < 0.05;
}

export function smallWorld(seed: number): { game: Adventure; features: readonly Feature[] } {
  for (const random = new Random(seed); ;) {
    const { data, features } = new SmallWorld(random);
    try {
      const game = adventureOfData(data);
      if (isWorthSearching(game, random)) return { game, features };
    } catch (error) {
      // A room may have been given more than it holds, or a box put inside itself.
      if (!(error instanceof ContentError)) throw error;
    }
  }
}

/** The worlds, from a first seed on, that have few enough states to be searched in full. */
export function* smallWorlds(first = 0): Iterable<ReturnType<typeof smallWorld> & { seed: number; space: StateSpace }> {
  for (let seed = first; ; seed++) {
    const world = smallWorld(seed);
    const space = StateSpace.of(world.game, MOST_STATES);
    if (space) yield { seed, space, ...world };
  }
}
