import type { Adventure } from '../../src-main/engine/adventure/adventure';
import type { AdventureState } from '../../src-main/engine/adventure/model/state';
import type { Thing } from '../../src-main/engine/adventure/model/thing';
import type { ThingView } from '../../src-main/engine/adventure/view/view';
import type { Verdict } from '../../src-main/engine/core/planner';
import type { Random } from '../../src-main/engine/core/random';

interface Node {
  readonly state: AdventureState;
  readonly before: Set<Node>;
  readonly after: Set<Node>;
}

/** The parts of a save that only say how the game came to be as it is. */
const HISTORY = ['turn', 'trail', 'visited', 'unlit', 'lastSeen', 'lastWords'];

const ALONE = ['wait', 'look', 'jump', 'back', 'leave', 'stand', 'take all', 'drop all', '1', '2', 'say plugh', 'in'];

/** The saved game without its history. FIND can name only what has been seen, so in a world with a rule for it that counts too. */
function keyOf(game: Adventure, state: AdventureState): string {
  const save = game.encode(state) as Record<string, unknown>;
  const seen = game.rulebook.forVerb('locate').length > 0 ? [...state.lastSeen.keys()].sort() : [];
  const awards = [...state.awards.keys()].sort();
  return JSON.stringify([{ ...save, awards, ...Object.fromEntries(HISTORY.map((part) => [part, undefined])) }, seen]);
}

/**
 * Whatever a player might type to change the state, and much that will not: every click that the window offers, every
 * verb of the world's rules on every noun, and other ways of saying things. It shares nothing with the planner.
 */
function linesIn(game: Adventure, state: AdventureState, verbs: readonly string[]): Set<string> {
  const view = game.view(state);
  const within = (thing: ThingView): ThingView[] => [thing, ...thing.contents.flatMap(within)];
  const things = [...view.bag, ...view.items, ...view.fixtures].flatMap(within);
  const doors = game.world.room(state.room).exits.flatMap(({ door }) => door ?? []);
  const shown = [...things, ...view.characters, ...view.exits.flatMap(({ door }) => door ?? [])];
  const kept = game.world.things.filter((thing) =>
    view.characters.some(({ id }) => id === outerKeeper(game, thing, state)),
  );
  const names = [...new Set([...shown.map(({ phrase }) => phrase), ...doors, ...kept.map(({ phrase }) => phrase)])];
  const items = names.filter((name) => game.world.things.some((thing) => !thing.fixed && thing.phrase === name));
  const fill = (sentence: string): string[] => {
    if (sentence.startsWith('find'))
      return [...new Set([...names, ...state.lastSeen.keys()])].map((name) => sentence.replace('X', name));
    const firsts = sentence.includes('X') ? [...names, 'floor'].map((name) => sentence.replace('X', name)) : [sentence];
    return firsts.flatMap((line) => (line.includes('Y') ? names.map((name) => line.replace('Y', name)) : line));
  };
  return new Set([
    ...ALONE,
    ...['north', 'south', 'east', 'west', 'up', 'down', 'northeast', 'southwest', 'out'],
    ...view.map.map(({ command }) => command),
    ...shown.flatMap(({ choices }) => choices.map(({ command }) => command)),
    ...view.characters.flatMap(({ topics }) => topics.map(({ command }) => command)),
    ...[...doors, ...kept.map(({ phrase }) => phrase)].flatMap((name) =>
      ['open', 'close', 'lock', 'unlock'].map((verb) => `${verb} ${name}`),
    ),
    ...items.flatMap((item) => [`drop ${item}`, ...names.map((name) => `use ${item} on ${name}`)]),
    ...things
      .filter(({ holder }) => holder)
      .flatMap(({ phrase }) => [
        `empty ${phrase}`,
        ...fill(`empty ${phrase} into Y`),
        ...items.map((item) => `put ${item} in ${phrase}`),
      ]),
    ...verbs.flatMap(fill),
  ]);
}

function outerKeeper({ world }: Adventure, thing: Thing, state: AdventureState): string | undefined {
  let place = thing.placeIn(state);
  for (let holder = world.thing(place); holder; holder = world.thing(place)) place = holder.placeIn(state);
  return place;
}

/** The sentences of a world's rules and topics as its file has them, with X and Y for the nouns. */
function sentencesOf({ source: { yaml } }: Adventure): string[] {
  const { rules = [], things = [], characters = [] } = yaml.data;
  const nouns = new Set([
    'anything',
    ...[...things, ...characters].map(({ id }) => id),
    ...things.flatMap(({ kinds = [] }) => kinds),
  ]);
  const blanked = (sentence: string): string => {
    const slots = ['X', 'Y'];
    return sentence
      .replace(/^after /, '')
      .replace(/\w+/g, (word) => (nouns.has(word) ? (slots.shift() ?? word) : word));
  };
  const commands = rules
    .flatMap(({ on, except = [] }) => [on, except].flat())
    .filter((on) => !/enters|any command|every turn|runs out/.test(on));
  const sentences = commands
    .map(blanked)
    .flatMap((sentence) => (/^(?:push|pick|attack) X$/.test(sentence) ? [sentence, `${sentence} with Y`] : sentence));
  const topics = characters.flatMap(({ id, topics = {} }) =>
    Object.keys(topics).map((topic) => `ask ${id} about ${topic}`),
  );
  return [...new Set([...sentences, ...topics])];
}

/** Every state of a small adventure that typing can reach, and the truth about which of them can be won. */
export class StateSpace {
  private constructor(
    private readonly game: Adventure,
    readonly winnable: readonly AdventureState[],
    readonly lost: readonly AdventureState[],
    /** For each state, those that one line leads to. */
    readonly successors: ReadonlyMap<AdventureState, readonly AdventureState[]>,
  ) {}

  /** @returns nothing if there are more than `most` states */
  static of(game: Adventure, most: number): StateSpace | undefined {
    const { state: start } = game.start();
    const sentences = sentencesOf(game);
    const parser = game.parser();
    const nodes = new Map<string, Node>([[keyOf(game, start), { state: start, before: new Set(), after: new Set() }]]);
    for (const node of nodes.values()) {
      if (nodes.size > most) return undefined;
      for (const line of node.state.status === 'playing' ? linesIn(game, node.state, sentences) : []) {
        parser.interrupt();
        const reading = parser.parse(line, node.state);
        const { state } = reading.kind === 'command' ? game.apply(node.state, reading.command) : node;
        if (state === node.state) continue;
        const key = keyOf(game, state);
        const next = nodes.get(key) ?? { state, before: new Set(), after: new Set() };
        nodes.set(key, next);
        next.before.add(node);
        node.after.add(next);
      }
    }
    const winning = new Set([...nodes.values()].filter(({ state }) => state.status === 'won'));
    for (const { before } of winning) for (const node of before) winning.add(node);
    const playing = [...nodes.values()].filter(({ state }) => state.status === 'playing');
    const states = (wins: boolean): AdventureState[] =>
      playing.filter((node) => winning.has(node) === wins).map(({ state }) => state);
    const successors = new Map(playing.map(({ state, after }) => [state, [...after].map((next) => next.state)]));
    return new StateSpace(game, states(true), states(false), successors);
  }

  /** Up to `each` different states that can be won, and as many that cannot. */
  sample(each: number, random: Random): AdventureState[] {
    const some = (states: readonly AdventureState[]): AdventureState[] => shuffled(states, random).slice(0, each);
    return [...some(this.winnable), ...some(this.lost)];
  }

  isWrong(state: AdventureState, verdict: Verdict): boolean {
    if (verdict.kind === 'winnable') return this.lost.includes(state) || !wins(this.game, state, verdict.plan);
    return verdict.kind === 'lost' && this.winnable.includes(state);
  }
}

/** The states after each line of a plan. */
export function statesAlong(game: Adventure, from: AdventureState, plan: readonly string[]): AdventureState[] {
  const parser = game.parser();
  let state = from;
  return plan.map((line) => {
    const reading = parser.parse(line, state);
    return (state = reading.kind === 'command' ? game.apply(state, reading.command).state : state);
  });
}

export function wins(game: Adventure, from: AdventureState, plan: readonly string[]): boolean {
  return statesAlong(game, from, plan).at(-1)?.status === 'won';
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const keyed = items.map((item) => ({ item, order: random.next() }));
  return keyed.sort((a, b) => a.order - b.order).map(({ item }) => item);
}
