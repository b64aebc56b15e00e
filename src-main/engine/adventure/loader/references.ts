import { append } from '../../core/lists';
import { listOf, withCommas } from '../../core/text/english';
import { didYouMean } from '../../core/text/spelling';
import { wordSet, wordsOf } from '../language/words';
import { ANYTHING, BAG, HERE, NOWHERE, OUTSIDE, PLAYER } from '../model/state';
import { twoValued, Variables, type Property, type Variable } from '../model/variable';
import type { IdData, ThingData, ValueData, VariableData, WorldData } from './schema';
import type { Path, YamlFile } from './yamlFile';

export type IdKind = 'room' | 'thing' | 'character' | 'flag' | 'variable' | 'fuse' | 'kind' | 'ending';

const RESERVED = [BAG, NOWHERE, HERE, OUTSIDE, PLAYER, ANYTHING];
/** A rule's text has these blanks already. */
const BLANKS = wordSet('thing other they them their is has does s direction bearing');
const RESULTS = ['won', 'lost', 'dead'];
/** The words that some kind of id cannot be. */
export const RESERVED_WORDS: ReadonlySet<string> = new Set([...RESERVED, ...BLANKS, ...RESULTS]);

/** What to tell an author who uses a property that a thing does not have. */
const LACKS: Readonly<Record<Property, string>> = {
  open: 'does not open or close. Give it "open: false"',
  locked: 'does not open or close, so it has no lock. Give it "locked: true"',
  on: 'has no switch. Give it "switch: off"',
  worn: 'cannot be worn. Give it "wearable: true"',
  aboard: 'cannot be got into. Give it "vehicle: true"',
};

/** Each guess reads every id, so a file full of wrong ones gets only this many. */
const MOST_GUESSES = 50;
const MOST_EXPANDED = 100_000;

/** Each entry of a value that may be one or a list, with its path. */
export function oneOrMany<Value>(given: Value | Value[] | undefined, path: Path): [Value, Path][] {
  if (given === undefined) return [];
  return Array.isArray(given) ? given.map((value, at) => [value, [...path, at]]) : [[given, path]];
}

/** The ids and the variables that a world declares, against which every use of one is checked. */
export class References {
  readonly variables = new Variables();
  readonly declared: Readonly<Record<IdKind, Map<string, Path>>> = {
    room: new Map(),
    thing: new Map(),
    character: new Map(),
    flag: new Map(),
    variable: new Map(),
    fuse: new Map(),
    kind: new Map(),
    ending: new Map(),
  };
  /** The things of each kind. */
  readonly kinds = new Map<string, string[]>();
  /** The things that can be carried. */
  readonly items: string[] = [];
  /** While a rule is read whose trigger names a kind, the thing that the kind stands for. */
  bindings: ReadonlyMap<string, string> = new Map();
  private readonly thingData = new Map<string, ThingData>();
  private readonly rooms: WorldData['rooms'];
  private guesses = 0;
  private expanded = 0;

  constructor(
    data: WorldData,
    private readonly yaml: YamlFile,
  ) {
    this.rooms = data.rooms;
    data.rooms.forEach(({ id }, at) => this.declare('room', id, ['rooms', at, 'id'], ['room']));
    data.things?.forEach((thing, at) => this.declareThing(thing, ['things', at]));
    data.characters?.forEach(({ id }, at) =>
      this.declare('character', id, ['characters', at, 'id'], ['room', 'thing', 'character']),
    );
    data.things?.forEach((thing, at) => this.declareKinds(thing, ['things', at, 'kinds']));
    for (const [id, domain] of Object.entries(data.variables ?? {}))
      this.declareVariable(id, domain, ['variables', id]);
    for (const id of Object.keys(data.endings ?? {})) {
      if (RESULTS.includes(id))
        yaml.error(['endings', id], `"${id}" is the ending in an End file. Give this one another name.`);
      else this.declared.ending.set(id, ['endings', id]);
    }
    this.declareFlagsAndFuses(data);
  }

  /** Reports an id that is none of these kinds and none of these words. @returns the id as a string */
  check(
    given: IdData,
    path: Path,
    kinds: readonly IdKind[],
    words: readonly string[] = [],
    what = kinds.join(' or '),
  ): string {
    const id = String(given);
    if (words.includes(id) || kinds.some((kind) => this.declared[kind].has(id))) return id;
    this.yaml.error(path, `There is no ${what} "${id}".${this.guess(id, kinds, words)}`);
    return id;
  }

  isDetail(word: string): boolean {
    return this.rooms.some(({ details }) => Object.keys(details ?? {}).some((key) => wordsOf(key).includes(word)));
  }

  room(id: IdData, path: Path, ...words: string[]): string {
    return this.check(id, path, ['room'], words);
  }

  entity(id: IdData, path: Path): string {
    return this.check(id, path, ['thing', 'character']);
  }

  ending(id: IdData, path: Path): string {
    return this.check(id, path, ['ending'], RESULTS);
  }

  /** A thing, or all those that a kind or `anything` stands for. */
  things(given: IdData, path: Path, kinds: readonly IdKind[] = ['thing'], isAll = false): readonly string[] {
    const id = (!isAll && this.bindings.get(String(given))) || String(given);
    const members = id === ANYTHING ? this.items : this.kinds.get(id);
    if (!members) return [this.check(id, path, kinds)];
    return this.canExpand(members.length, path) ? members : [];
  }

  /** The same, or a character: whatever has a place. */
  movables(given: IdData, path: Path, isAll = false): readonly string[] {
    const ids = this.things(given, path, ['thing', 'character'], isAll);
    const door = ids.find((id) => this.thingData.get(id)?.door);
    if (door !== undefined)
      this.yaml.error(path, `"${door}" is a door, which stands in its exits and has no other place.`);
    return ids;
  }

  /** Only a thing can be in the bag or with a character. */
  place(given: IdData, of: string, path: Path, ...words: string[]): string {
    const id = this.bindings.get(String(given)) ?? String(given);
    const thing = this.thingData.get(id);
    if (thing?.container || thing?.surface) return id;
    if (thing && !this.declared.room.has(id)) {
      this.yaml.error(path, `"${id}" cannot hold things. Give it "container: true" or "surface: true".`);
      return NOWHERE;
    }
    if (this.declared.character.has(of)) return this.check(id, path, ['room'], [NOWHERE, ...words]);
    return this.check(
      id,
      path,
      ['room', 'character'],
      [BAG, NOWHERE, ...words],
      'room, container, surface or character',
    );
  }

  /** The variable of a thing, or those of all the things of a kind that have one. */
  properties(property: Property, given: IdData, path: Path): Variable[] {
    const ids = this.things(given, path);
    const variables = ids.flatMap((id) => this.variables.find(property, id) ?? []);
    if (variables.length === 0 && this.thingData.has(ids[0])) this.yaml.error(path, `"${ids[0]}" ${LACKS[property]}.`);
    return variables;
  }

  /** A flag that nothing sets is a slip if its name is close to a real one, and otherwise perhaps unfinished work. */
  flag(given: IdData, path: Path): Variable {
    const id = String(given);
    if (this.declared.flag.has(id)) return this.variables.declare('flag', id);
    if (this.declared.variable.has(id))
      this.yaml.error(path, `"${id}" is a variable and not a flag. Test it with "is".`);
    else {
      const guess = this.guess(id, ['flag'], []);
      if (guess) this.yaml.error(path, `No rule sets the flag "${id}".${guess}`);
      else this.yaml.warn(path, `No rule sets the flag "${id}".`, 'unset-flag');
    }
    return this.variables.declare('flag', id);
  }

  fuse(given: IdData, path: Path): Variable {
    const id = String(given);
    if (!this.declared.fuse.has(id))
      this.yaml.error(path, `No rule starts the fuse "${id}".${this.guess(id, ['fuse'], [])}`);
    return this.variables.declare('fuse', id);
  }

  variable(given: IdData, path: Path): Variable | undefined {
    return this.variables.find('variable', this.check(given, path, ['variable']));
  }

  /** The number that stands for one of a variable's values. */
  value({ id, domain: { names, least, most } }: Variable, given: ValueData, path: Path): number {
    const value = names ? names.indexOf(String(given)) : /^-?\d+$/.test(String(given)) ? Number(given) : given;
    if (typeof value === 'number' && value >= least && value <= most) return value;
    const choices = names
      ? didYouMean(String(given), names) || ` It is ${listOf(names, 'or')}.`
      : ` It is a number from ${least} to ${most}.`;
    this.yaml.error(path, `"${id}" cannot be "${given}".${choices}`);
    return least;
  }

  /** Counts the things that kinds stand for, so that a small file cannot grow into a vast world. */
  canExpand(count: number, path: Path): boolean {
    if ((this.expanded += count) <= MOST_EXPANDED) return true;
    this.yaml.error(path, `Kinds stand for more than ${withCommas(MOST_EXPANDED)} things in all, which is the limit.`);
    return false;
  }

  guess(id: string, kinds: readonly IdKind[], words: readonly string[]): string {
    if (this.guesses++ >= MOST_GUESSES) return '';
    return didYouMean(id, [...kinds.flatMap((kind) => [...this.declared[kind].keys()]), ...words]);
  }

  private declare(kind: IdKind, given: IdData, path: Path, rivals: readonly IdKind[]): void {
    const id = String(given);
    const earlier = rivals.map((rival) => this.declared[rival].get(id)).find(Boolean);
    if (RESERVED.includes(id)) this.yaml.error(path, `"${id}" has a meaning of its own in rules, and cannot be an id.`);
    else if (earlier) this.yaml.error(path, `The id "${id}" is already in use on line ${this.yaml.lineOf(earlier)}.`);
    else this.declared[kind].set(id, path);
  }

  /** Whatever opens can be locked by a rule, so it has both variables. */
  private declareThing(thing: ThingData, path: Path): void {
    const id = String(thing.id);
    // A container is a place, as a room is, so the two cannot share an id.
    this.declare('thing', id, [...path, 'id'], thing.container || thing.surface ? ['thing', 'room'] : ['thing']);
    this.thingData.set(id, thing);
    if (!thing.fixed && !thing.door) this.items.push(id);
    const give = (property: Property, initial?: boolean): unknown =>
      this.variables.declare(property, id, twoValued(initial));
    if (thing.door || thing.open !== undefined || thing.locked !== undefined || thing.key !== undefined) {
      give('open', thing.open && !thing.locked);
      give('locked', thing.locked);
    }
    if (thing.switch !== undefined) give('on', thing.switch === 'on' || thing.switch === true);
    if (thing.wearable) give('worn', thing.worn && thing.in === BAG);
    if (thing.vehicle) give('aboard');
  }

  private declareKinds(thing: ThingData, path: Path): void {
    for (const [kind, at] of oneOrMany(thing.kinds, path)) {
      if (!this.kinds.has(String(kind))) this.declare('kind', kind, at, ['thing', 'character']);
      append(this.kinds, String(kind), String(thing.id));
    }
  }

  private declareVariable(id: string, data: VariableData, path: Path): void {
    if (BLANKS.has(id.toLowerCase()))
      this.yaml.error(path, `"{${id}}" has a meaning of its own in texts. Give the variable another name.`);
    this.declared.variable.set(id, path);
    if (Array.isArray(data)) {
      const names = data.map(String);
      const twice = names.find((name, at) => names.indexOf(name) < at);
      if (twice !== undefined) this.yaml.error(path, `"${twice}" is in this list twice.`);
      this.variables.declare('variable', id, { least: 0, most: names.length - 1, initial: 0, names });
      return;
    }
    const { from = 0, to, start = from } = data;
    if (to < from) this.yaml.error([...path, 'to'], `"to" must be at least "from", which is ${from}.`);
    else if (start < from || start > to) this.yaml.error([...path, 'start'], `"start" must be from ${from} to ${to}.`);
    this.variables.declare('variable', id, { least: from, most: to, initial: start });
  }

  /** Each is declared by the effect that sets or starts it. */
  private declareFlagsAndFuses({ rules = [], things = [], characters = [] }: WorldData): void {
    const topics = [...characters, ...things].flatMap((speaker) => Object.values(speaker.topics ?? {}));
    const effects = [
      ...rules.flatMap((rule) => [...(rule.do ?? []), ...(rule.otherwise?.do ?? [])]),
      ...topics.flatMap((topic) => (typeof topic === 'object' && 'do' in topic && topic.do) || []),
    ];
    const longest = new Map<string, number>();
    for (const effect of effects) {
      if ('set' in effect) this.declared.flag.set(String(effect.set), []);
      if ('start' in effect)
        longest.set(String(effect.start), Math.max(effect.turns, longest.get(String(effect.start)) ?? 0));
    }
    for (const id of this.declared.flag.keys()) this.variables.declare('flag', id);
    for (const [id, turns] of longest) {
      this.declared.fuse.set(id, []);
      this.variables.declare('fuse', id, { least: 0, most: turns + 1, initial: 0 });
    }
  }
}
