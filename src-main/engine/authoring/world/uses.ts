// Where World.yaml names a room, a thing or anything else that has an id. Renaming and deleting both stand on this.

import { VerbTable } from '../../adventure/language/verbTable';
import { commaList } from '../../adventure/loader/partsReader';
import type { CharacterData, ConditionsData, EffectData, RoomData, WorldData } from '../../adventure/loader/schema';
import { type IdKind, oneOrMany } from '../../adventure/loader/references';
import { isCompound } from '../yaml/yamlWriter';
import type { DataPath } from './worldEdit';

/** A `holder` is a thing that is also a place, and so comes before a room of the same id. */
export type Declarations = Readonly<Record<IdKind | 'holder' | 'detail', ReadonlySet<string>>>;
type Meanings = readonly (keyof Declarations)[];

export interface IdUse {
  /** A `detail` is one that a beat names, which may be in any room. */
  readonly kind: IdKind | 'detail';
  readonly id: string;
  readonly path: DataPath;
  /** The id is the value at the path, its last key, or the word with this index in a trigger. */
  readonly form: 'value' | 'key' | number;
  /** What it is part of, which has no meaning without it. */
  readonly part: DataPath;
}

const THING: Meanings = ['thing', 'kind'];
const MOVABLE: Meanings = ['thing', 'character', 'kind'];
const ENTITY: Meanings = ['thing', 'character'];
const DRAWN: Meanings = [...ENTITY, 'detail'];
const PLACE: Meanings = ['holder', 'room', 'character', 'kind'];

// prettier-ignore
const CONDITIONS: Readonly<Record<string, Meanings>> = {
  in: ['room'], set: ['flag'], unset: ['flag'], running: ['fuse'], carrying: THING, without: THING, carryingOnly: THING,
  open: THING, closed: THING, locked: THING, unlocked: THING, switchedOn: THING, switchedOff: THING, wearing: THING,
  aboard: THING,
};
// prettier-ignore
const EFFECTS: Readonly<Record<string, Meanings>> = {
  set: ['flag'], unset: ['flag'], move: MOVABLE, from: PLACE, go: ['room'], end: ['ending'], let: ['variable'],
  transfer: ['variable'], open: THING, close: THING, lock: THING, unlock: THING, switchOn: THING, switchOff: THING,
  start: ['fuse'], stop: ['fuse'], for: ['kind'],
};
// prettier-ignore
const ENTITY_KEYS: Readonly<Record<string, Meanings>> = {
  in: PLACE, key: ['thing'], kinds: ['kind'], over: THING, vehicle: ['room'], beaten: ['flag'], route: ['room'],
  steals: ['thing'], lair: ['room'],
};
/** Wherever it stands, such a key with a map for its value holds conditions. */
const CONDITION_KEYS = ['needs', 'when', 'dark', 'light', 'follows', 'lingers', 'changed', 'done'];
/** The keys of these maps only name their entries, and may look like any of ours. */
const NAMED_ENTRIES = [
  'details',
  'replies',
  'topics',
  'staging',
  'hotspots',
  'variables',
  'endings',
  'endingNotes',
  'lines',
];

let stockVerbs: VerbTable | undefined;

export function effectsIn({ things = [], characters = [], rules = [] }: WorldData): EffectData[] {
  const topics = [...things, ...characters].flatMap((speaker) => Object.values(speaker.topics ?? {}));
  return [...rules, ...rules.map(({ otherwise }) => otherwise), ...topics].flatMap(
    (consequence) => (isCompound(consequence) && 'do' in consequence && consequence.do) || [],
  );
}

export function declarationsOf(data: WorldData): Declarations {
  const { rooms, things = [], characters = [] } = data;
  const idsOf = (entries: readonly { id: unknown }[]): Set<string> => new Set(entries.map(({ id }) => String(id)));
  const effects = effectsIn(data);
  return {
    room: idsOf(rooms),
    thing: idsOf(things),
    holder: idsOf(things.filter(({ container, surface }) => container || surface)),
    character: idsOf(characters),
    detail: new Set([data, ...rooms].flatMap(({ details = {} }) => Object.keys(details).map(firstName))),
    kind: new Set(things.flatMap(({ kinds }) => kinds ?? []).map(String)),
    variable: new Set(Object.keys(data.variables ?? {})),
    ending: new Set(Object.keys(data.endings ?? {})),
    flag: new Set(effects.flatMap((effect) => ('set' in effect ? String(effect.set) : []))),
    fuse: new Set(effects.flatMap((effect) => ('start' in effect ? String(effect.start) : []))),
  };
}

/** @param declared what the ids mean, which during a deletion is what they meant before it */
export function usesIn(data: WorldData, declared = declarationsOf(data)): IdUse[] {
  return new UseFinder(data, declared).uses;
}

/** What a detail or a topic is known by. */
export const firstName = (key: string): string => commaList(key)[0] ?? key;

/** Each name under a topic's `after`, with its path. It is that of another topic, or an id. */
export function aftersIn(topics: CharacterData['topics'], path: DataPath): [string, DataPath][] {
  const entries = Object.entries(topics ?? {}).flatMap(([key, topic]) => oneOrMany<unknown>(topic, [...path, key]));
  const afters = entries.flatMap(([topic, at]) => (isCompound(topic) ? oneOrMany(topic.after, [...at, 'after']) : []));
  return afters as [string, DataPath][];
}

class UseFinder {
  readonly uses: IdUse[] = [];

  constructor(
    data: WorldData,
    private readonly declared: Declarations,
  ) {
    this.values(data.start, ['room'], ['start']);
    for (const key of ['endingNotes', 'endingArt', 'endingMusic'] as const) this.keys(data[key], ['ending'], [key]);
    data.rooms.forEach((room, at) => this.room(room, ['rooms', at]));
    for (const section of ['things', 'characters'] as const) {
      for (const [at, entity] of (data[section] ?? []).entries()) {
        this.fields(entity, ENTITY_KEYS, [section, at]);
        const own = Object.keys(entity.topics ?? {}).map(firstName);
        for (const [name, path] of aftersIn(entity.topics, [section, at, 'topics']))
          if (!own.includes(name)) this.values(name, ENTITY, path);
      }
    }
    for (const [at, rule] of (data.rules ?? []).entries()) {
      for (const key of ['on', 'except'] as const) this.each(rule[key], ['rules', at, key], this.trigger);
    }
    for (const [at, hint] of (data.hints ?? []).entries()) {
      this.values(hint.for, ['flag', 'thing', 'variable', 'fuse'], ['hints', at, 'for'], ['hints', at]);
      this.values(hint.clue, ENTITY, ['hints', at, 'clue']);
    }
    data.journal?.forEach(({ met }, at) => this.values(met, ['room', ...ENTITY], ['journal', at, 'met']));
    this.anywhere(data, [], false);
  }

  private room(room: RoomData, path: DataPath): void {
    for (const [direction, exit] of Object.entries(room.exits ?? {})) {
      const at = [...path, 'exits', direction];
      if (!isCompound(exit)) this.values(exit, ['room'], at);
      else {
        this.values(exit.to, ['room'], [...at, 'to'], at);
        this.values(exit.door, ['thing'], [...at, 'door']);
      }
    }
    const details = Object.keys(room.details ?? {}).map(firstName);
    const isId = (name: unknown): boolean => ![...details, ...Object.keys(room.exits ?? {})].includes(String(name));
    this.staging(room.art?.staging, [...path, 'art', 'staging'], isId);
    this.staging(room.hotspots, [...path, 'hotspots'], isId);
  }

  private staging(
    spots: object | undefined,
    path: DataPath,
    isId: (name: unknown) => boolean,
    meanings = ENTITY,
  ): void {
    for (const [name, spot] of Object.entries(spots ?? {})) {
      if (isId(name)) this.note(name, meanings, [...path, name], 'key');
      this.each(spot, [...path, name], ({ on }, at) => isId(on) && this.values(on, meanings, [...at, 'on']));
    }
  }

  private beat({ staging, closeUp }: { staging?: object; closeUp?: unknown }, path: DataPath): void {
    this.staging(staging, [...path, 'staging'], () => true, DRAWN);
    this.values(closeUp, DRAWN, [...path, 'closeUp']);
  }

  /** Conditions, effects and endings stand in texts, topics and rules at any depth. */
  private anywhere(value: unknown, path: DataPath, hasNamedEntries: boolean): void {
    if (!isCompound(value)) return;
    for (const [key, part] of Object.entries(value)) {
      if (!isCompound(part) && key !== 'end') continue;
      const at = [...path, Array.isArray(value) ? Number(key) : key];
      if (hasNamedEntries) this.anywhere(part, at, false);
      else if (CONDITION_KEYS.includes(key)) this.conditions(part as ConditionsData, at);
      else if (key === 'do') this.each(part as object[], at, this.effect);
      else if (key === 'beats') this.each(part as object[], at, this.beat);
      else if (key === 'end') this.values(part, ['ending'], at);
      else this.anywhere(part, at, NAMED_ENTRIES.includes(key));
    }
  }

  private conditions(conditions: ConditionsData, path: DataPath): void {
    this.fields(conditions, CONDITIONS, path);
    for (const key of ['at', 'notAt', 'allAt'] as const) {
      this.keys(conditions[key], MOVABLE, [...path, key]);
      for (const [id, place] of Object.entries(conditions[key] ?? {})) this.values(place, PLACE, [...path, key, id]);
    }
    for (const key of ['is', 'isNot', 'atLeast', 'atMost'] as const)
      this.keys(conditions[key], ['variable'], [...path, key]);
    for (const key of ['any', 'not'] as const) this.each(conditions[key], [...path, key], this.conditions);
  }

  private effect(effect: object, path: DataPath): void {
    this.fields(effect, { ...EFFECTS, to: 'move' in effect ? PLACE : ['variable'] }, path, path);
  }

  private trigger(sentence: string, path: DataPath): void {
    const words = sentence.split(/\s+/);
    const word = (at: number, meanings: Meanings): void => this.note(words[at], meanings, path, at);
    if (words.length === 3 && words[1] === 'enters') return void [word(0, ['character']), word(2, ['room'])];
    if (sentence.endsWith(' runs out')) return word(0, ['fuse']);
    const verb = words[0] === 'after' ? 1 : 0;
    // What is said, or asked about, is words and not ids.
    const isSpeech = (stockVerbs ??= new VerbTable()).usagesOf(words[verb]).at(-1)?.verb.id === 'say';
    const first = isSpeech ? words.lastIndexOf('to') + 1 || words.length : verb + 1;
    for (let at = first; at < words.length && words[at] !== 'about'; at++) word(at, MOVABLE);
  }

  private fields(map: object, table: Readonly<Record<string, Meanings>>, path: DataPath, part?: DataPath): void {
    for (const [key, value] of Object.entries(map))
      if (key in table) this.values(value, table[key], [...path, key], part);
  }

  private keys(map: unknown, meanings: Meanings, path: DataPath): void {
    for (const key of Object.keys(map ?? {})) this.note(key, meanings, [...path, key], 'key');
  }

  private values(given: unknown, meanings: Meanings, path: DataPath, part?: DataPath): void {
    this.each(given, path, (id, at) => typeof id !== 'boolean' && this.note(String(id), meanings, at, 'value', part));
  }

  private each<Value>(
    given: Value | Value[] | undefined,
    path: DataPath,
    visit: (one: Value, at: DataPath) => void,
  ): void {
    if (Array.isArray(given)) given.forEach((one, at) => visit.call(this, one, [...path, at]));
    else if (given !== undefined) visit.call(this, given, path);
  }

  private note(id: string, meanings: Meanings, path: DataPath, form: IdUse['form'], part = path): void {
    const meaning = meanings.find((candidate) => this.declared[candidate].has(id));
    if (meaning) this.uses.push({ kind: meaning === 'holder' ? 'thing' : meaning, id, path, form, part });
  }
}
