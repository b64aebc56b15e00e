// What to tell an author who has written something that the format has another way of saying.

import { listOf } from '../../core/text/english';
import { didYouMean } from '../../core/text/spelling';
import { DIRECTION_BY_WORD } from '../language/directions';
import { isMap, keysAt, keySetsAt, requiredKeysAt, valueAt } from './schemaKeys';
import type { Path } from './yamlFile';

export interface KeyAdvice {
  readonly message: string;
  /** The other keys of the same map that the message accounts for, so that one slip gets one message. */
  readonly covers?: readonly string[];
}

const ENTRY_NAMES = { rooms: 'room', things: 'thing', characters: 'character', rules: 'rule', hints: 'hint' };
const DESCRIPTIONS = ['description', 'desc', 'describe', 'text', 'look', 'examine'];
const LOCKS = ['locked', 'lock', 'key', 'open', 'unlock'];
const CONTENTS = ['things', 'items', 'objects', 'contents', 'contains', 'characters', 'npcs', 'people', 'inventory'];

/** For a key of ours, the words that other systems and first guesses have for it. The first that fits is offered. */
const SYNONYMS: Readonly<Record<string, readonly string[]>> = {
  say: ['text', 'message', 'print', 'reply', 'response', 'answer'],
  text: DESCRIPTIONS,
  in: ['location', 'room', 'place', 'where', 'at', 'inside', 'start'],
  name: ['title', 'label'],
  title: ['name'],
  blurb: ['description', 'summary'],
  words: ['aliases', 'synonyms', 'alias'],
  things: ['items', 'objects'],
  characters: ['npcs', 'people', 'monsters', 'enemies'],
  rooms: ['locations', 'places'],
  rules: ['actions', 'events', 'puzzles'],
  exits: ['doors', 'connections', 'directions'],
  to: ['room', 'destination', 'target', 'leads'],
  needs: ['if', 'when', 'requires', 'require', 'condition', 'conditions'],
  on: ['trigger', 'command', 'action'],
  when: ['if', 'needs'],
  do: ['then', 'effect', 'effects', 'actions'],
  otherwise: ['else'],
  carrying: ['has', 'have', 'holding', 'item', 'inventory', 'key'],
  set: ['flag', 'flags'],
  topics: ['dialogue', 'dialog', 'conversation', 'talk'],
  kind: ['type'],
  secret: ['hidden'],
  worth: ['value'],
  picture: ['image'],
};

const EFFECT_CURES: readonly (readonly [words: readonly string[], cure: string])[] = [
  [['give', 'get', 'take', 'gain', 'receive'], 'To give the player a thing, write { move: THING, to: bag }.'],
  [
    ['remove', 'destroy', 'delete', 'consume', 'hide', 'kill'],
    'To take it out of the game, write { move: THING, to: nowhere }.',
  ],
  [
    ['reveal', 'show', 'spawn', 'create', 'drop', 'put', 'place'],
    'To bring a thing into the room, write { move: THING, to: here }.',
  ],
  [['teleport', 'goto', 'travel'], 'To move the player, write { go: ROOM }.'],
  [
    ['win', 'won', 'lose', 'lost', 'die', 'dead'],
    'To end the game, write { end: won }, { end: lost } or { end: dead }.',
  ],
  [['say', 'print', 'message', 'text'], 'Words to be said go in "say:", which lines up with "do:" and has no dash.'],
  [['score', 'award'], 'To award points, write { points: 5, for: NAME }.'],
];

const listAt = (data: unknown, key: string): unknown[] => [valueAt(data, [key])].flat();

/** "room", for a path that leads to one. */
export function entryNameAt(path: Path): string | undefined {
  if (path.at(-2) === 'exits') return 'exit';
  return path.length === 2 ? ENTRY_NAMES[path[0] as keyof typeof ENTRY_NAMES] : undefined;
}

/** For an entry that has the keys of another list's, such as a room typed at the end of the file. */
export function adviceOnEntry(data: unknown, path: Path, lineOf: (path: Path) => number): string | undefined {
  const entry = valueAt(data, path);
  if (!isMap(entry)) return undefined;
  const misfitOf = (list: PropertyKey): { strange: number; all: number } => {
    const [keys, required] = [keysAt([list, 0]), requiredKeysAt([list, 0])];
    if (list === 'things' && !entry.door) required.push('in');
    const strange = Object.keys(entry).filter((key) => !keys.includes(key)).length;
    return { strange, all: strange + required.filter((key) => !(key in entry)).length };
  };
  const own = misfitOf(path[0]);
  const [best] = Object.entries(ENTRY_NAMES)
    .map(([list, name]) => ({ list, name, ...misfitOf(list) }))
    .sort((a, b) => a.all - b.all || a.strange - b.strange);
  if (own.strange === 0 || best.all > 2 || own.all < best.all + (best.all === 0 ? 1 : 3)) return undefined;
  const cure =
    valueAt(data, [best.list]) === undefined
      ? `Move it to the end of the file, under a new line that says "${best.list}:".`
      : `Move it into the list under "${best.list}:", which starts on line ${lineOf([best.list])}.`;
  return `This looks like a ${best.name}, but it is in the list of ${String(path[0])}. ${cure}`;
}

/** For a key that the map at `path` cannot have. */
export function adviceOnKey(data: unknown, path: Path, key: string, allowed: readonly string[]): KeyAdvice {
  const map = valueAt(data, path) as Record<string, unknown>;
  const entry = entryNameAt(path);
  const word = key.toLowerCase();
  const notHere = `"${key}" is not a key here.`;
  const id = typeof map.id === 'string' ? map.id : 'ID';

  if (entry === 'room' && DESCRIPTIONS.includes(word))
    return { message: `A room's description goes in Rooms.txt. Move it there, on a line that starts "${id}: ".` };
  if (entry === 'exit' && LOCKS.includes(word)) {
    const opener = typeof map.key === 'string' ? map.key : 'KEY';
    return {
      message: `An exit has no lock, but a door in it can. Write "door: gate" here, and add to "things:" a gate with "door: true", "locked: true" and "key: ${opener}". Or, with no door, write "needs: { carrying: ${opener} }" here.`,
      covers: LOCKS,
    };
  }
  if (entry === 'thing' && /^(?:portable|take?able|movable|carriable)$/.test(word))
    return { message: `${notHere} A thing can be carried unless it has "fixed: true".` };
  if (entry && CONTENTS.includes(word)) {
    return {
      message: `${notHere} Each thing or character says where it starts: list it under "things:" or "characters:", at the left edge of the file, and give it "in: ${id}".`,
    };
  }
  if (path.length === 0 && /^(?:intro|introduction|opening|story)$/.test(word))
    return { message: `${notHere} The story that opens the game goes in Start.txt.` };
  if (allowed.includes('kind') && keysAt(path).includes(key)) {
    const kind = key === 'follows' ? 'companion' : 'roamer';
    return { message: `Only a ${kind} has "${key}". Write "kind: ${kind}", or take this out.` };
  }

  const direction = DIRECTION_BY_WORD.get(word);
  const synonym = Object.keys(SYNONYMS).find(
    (ours) => allowed.includes(ours) && !(ours in map) && SYNONYMS[ours].includes(word),
  );
  const renamed = synonym ?? (direction && allowed.includes('north') ? direction : undefined);
  if (renamed) return { message: `${notHere} Write "${renamed}" in its place.`, covers: [renamed] };

  const below = (entry ? allowed : []).find((child) =>
    [keysAt([...path, child]), child === 'do' ? keysAt([...path, child, 0]) : []].some((keys) => keys.includes(key)),
  );
  const guess = didYouMean(key, allowed);
  if (below && (below in map || !guess)) {
    const cure = below in map ? 'Move it there, and start it' : `Put a line "${below}:" above it, and start this one`;
    return { message: `"${key}" belongs under "${below}:". ${cure} two spaces further in than that.` };
  }
  if (path.at(-3) === 'topics' && keysAt(path.slice(0, -1)).includes(key)) {
    return {
      message: `An entry of a list of texts cannot have "${key}". Write the topic with no dashes, with "${key}:" beside "say:", and put the list under "say:".`,
    };
  }
  const above = path.findLastIndex((part, at) => typeof part === 'string' && keysAt(path.slice(0, at)).includes(key));
  if (above >= 0 && (above > 0 || !guess)) {
    return { message: `"${key}" is indented too far. Line it up with "${String(path[above])}:" above it.`, covers: [] };
  }
  return guess
    ? { message: notHere + guess, covers: [guess.split('"')[1]] }
    : { message: `${notHere} The keys are ${listOf(allowed)}.` };
}

/** For an entry of `do`, unless it is plainly one effect with a fault in a value. */
export function adviceOnEffect(effect: unknown): string | undefined {
  const forms = keySetsAt(['rules', 0, 'do', 0]);
  const names = forms.map(([name]) => name);
  const keys = isMap(effect) ? Object.keys(effect) : String(effect).split(/[\s:]/, 1);
  const named = names.filter((name) => keys.includes(name));
  const formOf = (name: string): string => {
    const needed = forms[names.indexOf(name)].filter((key) => key !== 'from');
    return `{ ${needed.map((key) => `${key}: …`).join(', ')} }`;
  };
  if (named.length > 1)
    return `${listOf(named.map((name) => `"${name}"`))} are separate effects. Give each a line and a dash of its own.`;
  if (
    named.length === 1 &&
    isMap(effect) &&
    forms[names.indexOf(named[0])].every((key) => key in effect || key === 'from' || keys.length > 1)
  )
    return undefined;
  if (named.length === 1) return `This effect is written ${formOf(named[0])}.`;
  if (effect === null || keys.length === 0) return 'This effect is empty. Fill it in, or take it out.';
  const cure = EFFECT_CURES.find(([words]) => words.includes(keys[0].toLowerCase()))?.[1];
  const advice = cure ? ` ${cure}` : didYouMean(keys[0], names) || ` The effects are ${listOf(names)}.`;
  return `"${keys[0]}" is not an effect.${advice}`;
}

/** For a bare id, or a list of them, where conditions are wanted. */
export function adviceOnConditions(data: unknown, key: string, given: unknown): string {
  const ids = [given].flat().filter((id) => typeof id === 'string' && /^[\p{L}\p{N}_-]+$/u.test(id));
  if (ids.length === 0)
    return `"${key}" takes conditions, with no dashes before them, such as "${key}: { carrying: key, set: lit }".`;
  const isIn = (list: string): boolean => listAt(data, list).some((entry) => isMap(entry) && entry.id === ids[0]);
  const written = ids.length === 1 ? ids[0] : `[${ids.join(', ')}]`;
  const form = (test: string): string => `"${key}: { ${test}: ${written} }"`;
  const cure = isIn('things')
    ? `If the player must carry it, write ${form('carrying')}.`
    : isIn('rooms')
      ? `If the player must be there, write ${form('in')}.`
      : `Write ${form('carrying')} for a thing, or ${form('set')} for a flag.`;
  return `"${key}" has to say what must be true of "${ids[0]}". ${cure}`;
}
