// The sentences that conditions and effects are built from. A word in capitals is a slot, which is filled from a list.

import type { WorldData } from '../../../src-main/engine/adventure/loader/schema';
import { isItem, type ListOption, type Options, opens } from '../options';

type Lister = (options: Options) => ListOption[];

export interface ConditionSentence {
  readonly key: string;
  /** ID is what it is about. PLACE and VALUE make it a map from each such id. */
  readonly words: string;
  readonly group: string;
  readonly ids?: Lister;
  readonly joiner?: string;
}

export interface EffectSentence {
  /** Each slot is named for its key. The first is the key that says which effect it is. */
  readonly words: string;
  readonly group: string;
  readonly slots: Readonly<Record<string, Lister | 'place' | 'value' | 'number' | 'flag' | 'fuse' | 'award'>>;
}

const rooms: Lister = (options) => options.rooms;
const items: Lister = (options) => options.thingsOrKinds(isItem);
const openables: Lister = (options) => options.thingsOrKinds(opens);
const switches: Lister = (options) => options.thingsOrKinds((thing) => thing.switch !== undefined);
const movables: Lister = (options) => options.movables;
const kinds: Lister = (options) => options.thingsOrKinds().slice(options.things().length);
const flags: Lister = (options) => options.flags;
const fuses: Lister = (options) => options.fuses;
const variables: Lister = (options) => options.variables();
const numbers: Lister = (options) => options.variables('number');

const inGroup = <Row>(group: string, rows: Row[]): (Row & { group: string })[] =>
  rows.map((row) => ({ ...row, group }));

export const CONDITIONS: readonly ConditionSentence[] = [
  ...inGroup('The player', [
    { key: 'carrying', words: 'the player has ID', ids: items },
    { key: 'without', words: 'the player does not have ID', ids: items, joiner: 'or' },
    { key: 'in', words: 'the player is in ID', ids: rooms, joiner: 'or' },
    {
      key: 'wearing',
      words: 'the player is wearing ID',
      ids: (all: Options) => all.thingsOrKinds((it) => it.wearable),
    },
    { key: 'aboard', words: 'the player is aboard ID', ids: (all: Options) => all.thingsOrKinds((it) => it.vehicle) },
    { key: 'carryingOnly', words: 'the player has nothing but ID', ids: items },
    { key: 'dark', words: 'the player is in DARK' },
  ]),
  ...inGroup('Things and characters', [
    { key: 'at', words: 'ID is PLACE', ids: movables },
    { key: 'notAt', words: 'ID is not PLACE', ids: movables },
    { key: 'allAt', words: 'every one of ID is PLACE', ids: kinds },
    { key: 'open', words: 'ID is open', ids: openables },
    { key: 'closed', words: 'ID is closed', ids: openables },
    { key: 'locked', words: 'ID is locked', ids: openables },
    { key: 'unlocked', words: 'ID is unlocked', ids: openables },
    { key: 'switchedOn', words: 'ID is turned on', ids: switches },
    { key: 'switchedOff', words: 'ID is turned off', ids: switches },
  ]),
  ...inGroup('What has happened', [
    { key: 'set', words: 'the flag ID is set', ids: flags },
    { key: 'unset', words: 'the flag ID is not set', ids: flags, joiner: 'or' },
    { key: 'running', words: 'the fuse ID is burning', ids: fuses },
    { key: 'is', words: 'the variable ID is VALUE', ids: variables },
    { key: 'isNot', words: 'the variable ID is not VALUE', ids: variables },
    { key: 'atLeast', words: 'the variable ID is at least VALUE', ids: variables },
    { key: 'atMost', words: 'the variable ID is at most VALUE', ids: variables },
  ]),
  ...inGroup('Combinations', [
    { key: 'any', words: 'at least one of these is so:' },
    { key: 'not', words: 'it is not so that' },
  ]),
];

export const EFFECTS: readonly EffectSentence[] = [
  ...inGroup<Omit<EffectSentence, 'group'>>('Things and characters', [
    { words: 'put MOVE TO', slots: { move: movables, to: 'place' } },
    { words: 'open OPEN', slots: { open: openables } },
    { words: 'close CLOSE', slots: { close: openables } },
    { words: 'unlock UNLOCK', slots: { unlock: openables } },
    { words: 'lock LOCK', slots: { lock: openables } },
    { words: 'turn on SWITCHON', slots: { switchOn: switches } },
    { words: 'turn off SWITCHOFF', slots: { switchOff: switches } },
  ]),
  ...inGroup<Omit<EffectSentence, 'group'>>('The player', [
    { words: 'move the player to GO', slots: { go: rooms } },
    { words: 'award POINTS points, once, for FOR', slots: { points: 'number', for: 'award' } },
    { words: 'end the game: END', slots: { end: (options) => options.endings } },
  ]),
  ...inGroup<Omit<EffectSentence, 'group'>>('Remember what has happened', [
    { words: 'set the flag SET', slots: { set: 'flag' } },
    { words: 'clear the flag UNSET', slots: { unset: flags } },
    { words: 'light the fuse START to burn for TURNS turns', slots: { start: 'fuse', turns: 'number' } },
    { words: 'put out the fuse STOP', slots: { stop: fuses } },
    { words: 'make the variable LET be BE', slots: { let: variables, be: 'value' } },
    { words: 'add ADD to the variable TO', slots: { add: 'number', to: numbers } },
    { words: 'move as much as fits from TRANSFER to TO', slots: { transfer: numbers, to: numbers } },
  ]),
];

const SLOT = /\b([A-Z]{2,})\b/;
const BLANKS: Readonly<Record<string, string>> = { PLACE: 'somewhere', TO: '…', DARK: 'the dark' };

/** The sentences whose blanks would not tell a newcomer what they are for, by how they begin. */
const EXPLAINED: Readonly<Record<string, string>> = {
  'put MOVE': 'put something somewhere, or give it to the player',
  'end the game': 'end the game: win, lose or die',
  'set the flag': 'set a flag, so that a condition can ask if this has happened',
  'light the fuse': 'light a fuse: a timer, which a rule can wait for',
};

/** Words and slots by turns, so that each odd entry is a slot. */
export const partsOf = (words: string): string[] => words.split(SLOT).map((part) => part.trim());

/** For a menu: "the player has …". */
export function withBlanks(words: string): string {
  const explained = Object.entries(EXPLAINED).find(([start]) => words.startsWith(start));
  if (explained) return explained[1];
  return words.replace(/^ID/, 'something').replace(new RegExp(SLOT, 'g'), (slot) => BLANKS[slot] ?? '…');
}

export function firstValueOf({ variables = {} }: WorldData, id: unknown): unknown {
  const domain = variables[String(id)];
  return Array.isArray(domain) ? domain[0] : (domain?.from ?? 0);
}

export function idFrom(name: string): string {
  return (
    name
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'unnamed'
  );
}
