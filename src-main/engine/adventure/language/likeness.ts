import { editDistance } from '../../core/text/spelling';
import { stemOf } from './words';

/** Words that people put for one another when they make conversation. */
const SYNONYMS = [
  'happy fun enjoy glad content pleased cheerful',
  'afraid scared fear frightened frighten terrified scare',
  'ill sick unwell poorly hurt injured',
  'ok okay alright fine',
  'eat food hungry starving meal snack dinner supper lunch',
  'steal stole stolen take took taken kidnap capture caught nick pinch',
  'die died dead death killed',
  'kill defeat beat slay destroy',
  'lost lose missing misplaced',
  'angry cross upset annoyed mad',
  'sad unhappy miserable crying',
  'buy cost price sell sale pay',
  'fix mend repair',
  'borrow lend loan spare',
  'favourite favorite best',
  'job work occupation',
  'boss master employer',
  'live home',
  'leave exit escape',
  'see saw seen spot notice',
  'password code combination passcode',
  'lie lying liar fib',
  'truth truthful honest true',
];

/** The shortest start that two words can share and be taken for one, as "comfy" and "comfortable" do. */
const SHARED_START = 4;

/** Without the ending of a plural, a participle or a past tense. The result need not be a word. */
export function rootOf(word: string): string {
  const bare = word.length > 5 ? word.replace(/(?:(.)\1)?(?:ing|ed)$/, '$1') : word;
  return stemOf(bare);
}

const GROUPS = new Map(
  SYNONYMS.flatMap((list, group) => list.split(' ').map((word) => [rootOf(word), group] as const)),
);

export const areSynonyms = (one: string, other: string): boolean =>
  GROUPS.has(one) && GROUPS.get(one) === GROUPS.get(other);

/** Whether two roots mean much the same, or start alike. */
export function areAlike(one: string, other: string): boolean {
  if (one === other || areSynonyms(one, other)) return true;
  const [shorter, longer] = one.length < other.length ? [one, other] : [other, one];
  return shorter.length > SHARED_START && longer.startsWith(shorter.slice(0, -1));
}

/** Whether a word that was typed may be a misspelling of another. */
export function isSlipFor(typed: string, word: string): boolean {
  const most = word.length > 5 ? 2 : 1;
  return typed.length > SHARED_START && typed[0] === word[0] && editDistance(typed, word, most) <= most;
}
