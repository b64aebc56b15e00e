// A rule's `on`, taken apart into the choices of a sentence and put together again.

import type { ThingData, WorldData } from '../../../src-main/engine/adventure/loader/schema';
import { isHolder, isItem, opens, type Options, spaced } from '../options';

/** A command, such as `give fish to cat`. What is said or dialled is its `words`. */
export interface CommandChoices {
  readonly kind: 'command';
  readonly isAfter: boolean;
  /** With any words before the first noun: "look under". */
  readonly verb: string;
  readonly noun?: string;
  readonly joiner?: string;
  readonly second?: string;
  readonly words?: string;
}

export type TriggerChoices =
  | CommandChoices
  | { readonly kind: 'enters'; readonly who: string; readonly room: string }
  | { readonly kind: 'fuse'; readonly fuse: string }
  | { readonly kind: 'every turn' | 'any command' };

/** The verbs on offer, each with the words that may bring in a second noun. `''` is for none. */
// prettier-ignore
const WITH_NOUNS: Readonly<Record<string, readonly string[]>> = {
  take: [''], drop: [''], examine: [''], read: [''], open: [''], close: [''], unlock: [''], use: ['', 'on'], give: ['to'],
  show: ['to'], put: ['in', 'on'], throw: ['at'], 'talk to': [''], attack: ['', 'with'], push: [''], pull: [''],
  turn: [''], 'turn on': [''], 'turn off': [''], search: [''], 'look under': [''], touch: [''], break: ['', 'with'],
  eat: [''], drink: [''], wear: [''], climb: [''], ring: [''], play: [''], dig: ['', 'with'], cut: ['with', ''],
  tie: ['to'], pour: ['on', 'in'], mend: ['', 'with'], cook: [''], burn: ['', 'with'], light: ['', 'with'], fill: ['', 'with'],
  enter: [''], 'take off': [''], knock: [''], rub: [''], shake: [''], smell: [''], wake: [''], wave: [''], move: [''],
};
const ANY_JOINER = ['', 'with', 'to', 'in', 'into', 'on', 'onto', 'at', 'from', 'under', 'over', 'through', 'for'];
const ALONE = ['wait', 'listen', 'jump', 'sing'];
const WITH_WORDS: Readonly<Record<string, string>> = { say: 'hello', dial: '123' };
const TO_A_CHARACTER = ['talk to', 'attack'];

const switches = (thing: ThingData): boolean => thing.switch !== undefined;
/** The commands that work with no rule, so that a rule can come after them. */
// prettier-ignore
const STOCK_ACTIONS: Readonly<Record<string, (thing: ThingData) => unknown>> = {
  take: isItem, drop: isItem, put: isItem, examine: () => true, read: () => true, open: opens, close: opens,
  unlock: opens, wear: (thing) => thing.wearable, 'take off': (thing) => thing.wearable, enter: (thing) => thing.vehicle,
  eat: (thing) => thing.edible, 'turn on': switches, 'turn off': switches,
};

export const joinersOf = (verb: string): readonly string[] =>
  Object.hasOwn(WITH_NOUNS, verb) ? WITH_NOUNS[verb] : ANY_JOINER;

/** A verb that is not one of those on offer may go with a noun or without. */
export const mayStandAlone = (verb: string): boolean => !Object.hasOwn(WITH_NOUNS, verb) && !ALONE.includes(verb);

export function verbsOf({ verbs = [], things = [], characters = [] }: WorldData): string[] {
  const withNouns = things.length + characters.length > 0 ? Object.keys(WITH_NOUNS) : [];
  return [...new Set([...withNouns, ...Object.keys(WITH_WORDS), ...ALONE, ...verbs.map(({ id }) => String(id))])];
}

/** "gives", "looks under". */
export function thirdPerson(verb: string): string {
  return verb.replace(/^\S+/, (word) =>
    /(?:s|sh|ch|x|z|o)$/.test(word) ? `${word}es` : `${word.replace(/(?<=[^aeiou])y$/, 'ie')}s`,
  );
}

export function parseTrigger(sentence: string, options: Options): TriggerChoices {
  const all = sentence.split(/\s+/);
  if (sentence === 'every turn' || sentence === 'any command') return { kind: sentence };
  if (all.length === 3 && all[1] === 'enters') return { kind: 'enters', who: all[0], room: all[2] };
  if (sentence.endsWith(' runs out')) return { kind: 'fuse', fuse: all[0] };
  const isAfter = all[0] === 'after' && all.length > 1;
  const words = all.slice(Number(isAfter));
  const command = { kind: 'command', isAfter } as const;
  if (Object.hasOwn(WITH_WORDS, words[0])) return { ...command, verb: words[0], words: words.slice(1).join(' ') };

  const nouns = ['anything', ...[...options.thingsOrKinds(), ...options.characters].map(({ value }) => value)];
  const first = words.findIndex((word, at) => at > 0 && nouns.includes(word));
  if (first < 0) return { ...command, verb: words.join(' ') };
  const [verb, noun, rest] = [words.slice(0, first).join(' '), words[first], words.slice(first + 1)];
  if (rest.length === 0) return { ...command, verb, noun };
  if (!nouns.includes(rest[rest.length - 1]) || rest.includes('about'))
    return { ...command, verb, noun, words: rest.join(' ') };
  return { ...command, verb, noun, joiner: rest.slice(0, -1).join(' '), second: rest.at(-1) };
}

export function writeTrigger(trigger: TriggerChoices): string {
  if (trigger.kind === 'enters') return `${trigger.who} enters ${trigger.room}`;
  if (trigger.kind === 'fuse') return `${trigger.fuse} runs out`;
  if (trigger.kind !== 'command') return trigger.kind;
  const { isAfter, verb, noun, joiner, second, words } = trigger;
  return [isAfter && 'after', verb, noun, joiner, second, words].filter(Boolean).join(' ');
}

/** "When the player gives the fish to the cat". */
export function describeTrigger(sentence: string, options: Options): string {
  const trigger = parseTrigger(sentence, options);
  if (trigger.kind === 'enters') {
    const who = trigger.who === 'player' ? 'the player' : options.nameOf(trigger.who);
    if (trigger.room === 'outside') return `When ${who} leaves the world`;
    return `When ${who} enters ${trigger.room === 'anything' ? 'any room' : options.roomName(trigger.room)}`;
  }
  if (trigger.kind === 'fuse') return `When the fuse “${spaced(trigger.fuse)}” runs out`;
  if (trigger.kind !== 'command')
    return trigger.kind === 'every turn' ? 'When a turn ends' : 'When the player does anything';
  const { isAfter, verb, noun, joiner, second, words } = trigger;
  const said = verb === 'dial' && words === 'number' ? 'any number' : words;
  const parts = [thirdPerson(verb), noun && options.nameOf(noun), joiner, second && options.nameOf(second), said];
  return [isAfter ? 'After' : 'When', 'the player', ...parts].filter(Boolean).join(' ');
}

/** Whether the command does something by itself, which a rule can follow or take the place of. */
export function hasStockAction({ verb, noun, second }: CommandChoices, { things = [] }: WorldData): boolean {
  const [thing, other] = [noun, second].map((id) => things.find((candidate) => String(candidate.id) === id));
  if (verb === 'wait' || verb === 'examine') return true;
  if (!thing || !Object.hasOwn(STOCK_ACTIONS, verb)) return false;
  return Boolean(STOCK_ACTIONS[verb](thing)) && (verb !== 'put' || (other !== undefined && isHolder(other)));
}

/** The command with another verb. It keeps its noun if that suits, and leaves the stock action in place if it can. */
export function withVerb(old: TriggerChoices, verb: string, data: WorldData): CommandChoices {
  const { things = [], characters = [] } = data;
  const bare = { kind: 'command', isAfter: false, verb } as const;
  if (Object.hasOwn(WITH_WORDS, verb)) return { ...bare, words: WITH_WORDS[verb] };
  const [joiner] = joinersOf(verb);
  const suitable = TO_A_CHARACTER.includes(verb)
    ? characters
    : things.filter(joiner ? isItem : (STOCK_ACTIONS[verb] ?? isItem));
  const kept = old.kind === 'command' && !TO_A_CHARACTER.includes(verb) ? old.noun : undefined;
  const noun = ALONE.includes(verb) ? undefined : (kept ?? [...suitable, ...things, ...characters][0]?.id.toString());
  const command = withJoiner({ ...bare, noun }, noun === undefined ? '' : joiner, data);
  return { ...command, isAfter: hasStockAction(command, data) };
}

export function withJoiner(
  command: CommandChoices,
  joiner: string,
  { things = [], characters = [] }: WorldData,
): CommandChoices {
  if (joiner === '') return { ...command, joiner: undefined, second: undefined };
  const likely = command.verb === 'put' ? things.filter(isHolder) : ['to', 'at'].includes(joiner) ? characters : [];
  const other = [...likely, ...things, ...characters].map(({ id }) => String(id)).find((id) => id !== command.noun);
  return { ...command, joiner, second: command.second ?? other ?? 'anything' };
}

/** What a new rule is on. */
export function firstTrigger({ things = [] }: WorldData): string {
  return things.length > 0 ? `use ${things[things.length - 1].id}` : 'after wait';
}
