// The last resort for a sentence that cannot be read whole: the stretches of it that might be a command.

import { PREPOSITIONS, stemOf, wordSet } from '../../language/words';
import { isEverywhere } from '../../model/everywhere';
import type { Noun } from '../../model/noun';
import { bestOf } from './bestFit';
import type { Scope } from './scope';

export const NEGATIONS = wordSet('not never dont wont cant cannot shouldnt wouldnt didnt without');
const SUBORDINATORS = wordSet('before after if when since because while although though unless as');
/** What follows one of these tells of someone else, or of what is, and asks for nothing. */
const SUBJECTS = wordSet(
  'he she they it its that who which is are was were has had been might could would should must may',
);
export const CLAUSE_STARTS = wordSet(', so but then ill lets');
const UNFINISHED = wordSet('to with of for from into at and so , i that this these those his her');
const OPINIONS = wordSet('bet guess reckon hope wish know believe mean like love hate');
const LONGEST_NAME = 4;
const MOST_VERBS = 4;
const LONGEST_COMMAND = 9;

/** Where the verbs are that may be meant as commands: not those that are denied, or only tell of something. */
function verbPlacesIn(words: readonly string[], isVerb: (word: string, at: number) => boolean): number[] {
  const starts: number[] = [];
  let isAside = false;
  for (const [at, word] of words.entries()) {
    if (CLAUSE_STARTS.has(word)) isAside = false;
    else if (NEGATIONS.has(word) || SUBORDINATORS.has(word)) isAside = true;
    else if (
      !isAside &&
      isVerb(word, at) &&
      !SUBJECTS.has(words[at - 1]) &&
      !OPINIONS.has(word) &&
      !(at > 0 && /^(?:close to|left (?:in|on|of))$/.test(`${word} ${words[at + 1]}`))
    )
      starts.push(at);
  }
  // What is shouted is not done.
  return starts.slice(0, ['shout', 'yell', 'scream'].includes(words[0]) ? 1 : MOST_VERBS);
}

/** From each verb that may be meant, to each later word: the earliest verb and the longest stretch first. */
export function stretchesOf(
  words: readonly string[],
  isVerb: (word: string, at: number) => boolean,
): [number, number][] {
  return verbPlacesIn(words, isVerb).flatMap((start) => {
    const aside = words.findIndex((word, at) => at > start && word !== 'as' && SUBORDINATORS.has(word));
    const longest = Math.min((aside < 0 ? words.length : aside) - start, LONGEST_COMMAND);
    return Array.from({ length: longest }, (_, less): [number, number] => [start, start + longest - less]).filter(
      ([, end]) => end === words.length || (end - start > 1 && !UNFINISHED.has(words[end - 1])),
    );
  });
}

/** The CAN of "where can I" is no tin. */
export const isAuxiliary = (words: readonly string[], at: number): boolean =>
  ['can', 'will'].includes(words[at]) &&
  [words[at - 1], words[at + 1]].some((word) => ['i', 'we', 'you'].includes(word));

/** The nouns here that runs of the words name, in their order. */
export function nounsIn(words: readonly string[], scope: Scope): Noun[] {
  const found = new Set<Noun>();
  for (let start = 0; start < words.length; start++) {
    for (let end = Math.min(words.length, start + LONGEST_NAME); end > start; end--) {
      const head = words[end - 1];
      const [noun, ...rivals] =
        PREPOSITIONS.has(head) || isAuxiliary(words, end - 1) ? [] : bestOf(scope.nouns, words.slice(start, end));
      if (!noun || rivals.length > 0 || isEverywhere(noun) || !noun.names.hasHead(stemOf(head))) continue;
      found.add(noun);
      start = end - 1;
      break;
    }
  }
  return [...found];
}
