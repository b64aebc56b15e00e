import { editDistance } from '../../core/text/spelling';
import { SAME_TOPICS } from './thesaurus';

/** The shortest start that two words can share and be taken for one, as "comfy" and "comfortable" do. */
const SHARED_START = 4;

export const areSynonyms = (one: string, other: string): boolean => SAME_TOPICS.of(one).includes(other);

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
