import { DIRECTION_BY_WORD } from '../../adventure/language/directions';
import { ARTICLES, PREPOSITIONS } from '../../adventure/language/words';
import { RESERVED_WORDS } from '../../adventure/loader/references';
import type { CharacterData, RoomData, RuleData, ThingData, WorldData } from '../../adventure/loader/schema';
import { PEOPLE } from '../../adventure/model/artNames';
import { CPeriaError } from '../../core/errors';
import { printable } from '../../core/text/passage';
import { figureByName } from './artGuesses';
import { GONE, setAt } from './dataPath';
import { PLACEHOLDERS } from './placeholders';
import { declarationsOf } from './uses';
import type { DataPath, WorldTexts } from './worldEdit';

const LONGEST_ID = 40;
/** In a trigger these are read as part of the sentence. */
const TRIGGER_WORDS = ['enters', 'runs', 'after', 'number', 'turn', 'command'];

/** A text as the loader would read it back. */
export const tidy = (text: string): string => printable(text).replaceAll('\u00a0', ' ').normalize('NFC').trim();

/** A copy that shares nothing, even where an alias made two values one. */
export const tidyCopy = <Value>(value: Value): Value =>
  JSON.parse(JSON.stringify(value), (_, part) => (typeof part === 'string' ? tidy(part) : part));

export function idFrom(name: string): string {
  const words =
    name
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  const id = words.filter((word) => !ARTICLES.has(word)).join('-');
  // An id that is a number would be taken for a position in Rooms.txt.
  return [...id].slice(0, LONGEST_ID).join('').replace(/^\d+$/, 'number-$&') || 'unnamed';
}

/** What a character's name and figure suggest, until the author says otherwise. */
export function guessedFrom(
  name: string,
  figure?: CharacterData['art'],
): Pick<CharacterData, 'art' | 'proper' | 'pronoun'> {
  const art = figure ?? figureByName(name);
  const isPerson = art === undefined || PEOPLE.some((person) => person === art);
  const pronoun = /girl|woman|princess/.test(art ?? '')
    ? 'she'
    : /boy|man/.test(art ?? '')
      ? 'he'
      : isPerson
        ? 'they'
        : undefined;
  return { art, pronoun, proper: /^\p{Lu}/u.test(name) || undefined };
}

/** What a world's files say, in a form that an edit may change freely before any of it is written. */
export class WorkingCopy {
  readonly data: WorldData;
  /** In the order of the rooms. */
  readonly descriptions: string[];
  /** World.yaml and Rooms.txt are made from the fields above, and only the other files are taken from here. */
  readonly texts: { -readonly [File in keyof WorldTexts]: string };

  constructor(data: WorldData, descriptions: readonly string[], texts: WorldTexts) {
    this.data = JSON.parse(JSON.stringify(data));
    this.descriptions = [...descriptions];
    this.texts = { ...texts };
  }

  room(index: number): RoomData {
    if (!this.data.rooms[index]) throw new CPeriaError(GONE);
    return this.data.rooms[index];
  }

  /** -1 if there is none. */
  indexOf(section: 'rooms' | 'things' | 'characters', id: unknown): number {
    return (this.data[section] ?? []).findIndex((entry) => String(entry.id) === String(id));
  }

  thing(id: unknown): ThingData | undefined {
    return this.data.things?.[this.indexOf('things', id)];
  }

  /** An id like this name, that nothing has but perhaps `own`. */
  freeId(name: string, own?: string): string {
    const declared = Object.values(declarationsOf(this.data));
    const isTaken = (id: string): boolean =>
      [RESERVED_WORDS, ARTICLES, PREPOSITIONS, DIRECTION_BY_WORD].some((words) => words.has(id)) ||
      TRIGGER_WORDS.includes(id) ||
      id in {} ||
      (id !== own && declared.some((ids) => ids.has(id)));
    const stem = idFrom(name);
    let id = stem;
    for (let count = 2; isTaken(id); count++) id = `${stem}-${count}`;
    return id;
  }

  addThing(name: string, keys: Partial<ThingData>): ThingData {
    const thing = { id: this.freeId(name), name, text: PLACEHOLDERS.thing, ...keys };
    this.append('things', thing);
    return thing;
  }

  addCharacter(name: string, keys: Partial<CharacterData>): CharacterData {
    const guessed = guessedFrom(name, keys.art);
    const character = {
      id: this.freeId(name),
      name,
      text: PLACEHOLDERS.character,
      kind: 'bystander',
      ...guessed,
      ...keys,
    };
    this.append('characters', character);
    return character as CharacterData;
  }

  addRule(rule: RuleData): DataPath {
    return this.append('rules', rule);
  }

  append(section: 'rooms' | 'things' | 'characters' | 'rules' | 'hints' | 'verbs', entry: unknown): DataPath {
    const path = [section, this.data[section]?.length ?? 0];
    setAt(this.data, path, entry);
    return path;
  }
}
