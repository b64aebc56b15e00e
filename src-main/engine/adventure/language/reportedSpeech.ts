// The player's own words, turned round so that a reply can show what it took them to be.

import type { Pronoun } from './wording';
import { locateWords } from './words';

const SECOND_PERSON = new Map(
  Object.entries({
    i: 'you',
    we: 'you',
    me: 'you',
    us: 'you',
    my: 'your',
    our: 'your',
    myself: 'yourself',
    ourselves: 'yourselves',
    am: 'are',
    "i'm": 'you are',
    "i've": 'you have',
    "i'll": 'you will',
  }),
);
const POSSESSIVES: Record<Pronoun, string> = { he: 'his', she: 'her', it: 'its', they: 'their', you: 'your' };

const MODAL = '(?:do|can|could|should|would|might|shall|must)';
const AUXILIARY = `(?:${MODAL}|does|did|will|am|is|are|was|were|has|have)(?:n't)?`;
const QUESTION_START = /\b(?:what|who|whose|why|when|where|which|how|if|whether)\b.*/i;
const TAIL = /[,?].*| (?:please|then|exactly)$/i;

/** Each pattern that fits is applied in turn. */
const WORD_ORDER: readonly (readonly [RegExp, string])[] = [
  [/^(?:if|whether) (?:s?he|they) (?:knows?|remembers?) /, ''],
  [/^if /, 'whether '],
  [/^(\w+)'s (?=(?:got|been|gone|taken|stolen|\w+ed)\b)/, '$1 has '],
  [/^(\w+)'s /, '$1 is '],
  [/^(\w+) do you (?:think|suppose|reckon) /, '$1 '],
  [
    new RegExp(
      `^(how|where|what|which \\w+) (?:${MODAL} (?:I|we)|(?:I|we)(?: ${MODAL}|(?= get))) (?!need|have|know)`,
      'i',
    ),
    '$1 to ',
  ],
  [/^(.+?) do (I|we) /i, '$1 $2 '],
  [
    /^(where|who|what) (is|are|was|were) ((?:the|my|our|your|his|her|their|(?!I\b)\p{Lu}\S*)\b.*)(?<! \S+ \S+(?:ing|ed)| for| about| like| at| with)$/u,
    '$1 $3 $2',
  ],
  [/^(why|where|how|when|what) (has|have|had) (the \S+|we|I|s?he|it|they) (\S+)$/i, '$1 $3 $2 $4'],
];
/** "Who has the key" is already in the order of a statement, and "why has he gone" is not. */
const INVERTED = new RegExp(
  `^(?:(?:why|where|when|how(?: \\w+)?) ${AUXILIARY}|(?:what|which|who)(?: \\S+){0,3} ${AUXILIARY} (?:I|we|you|s?he|it|they)|(?:what|which)(?: \\S+){0,3} (?:do|does|did))(?: |$)`,
  'i',
);

/** An exclamation, or a question that has no verb or that none of those patterns has put in order. */
const UNTURNED =
  /^(?:(?:what|how) about|what an?|(?:what|who) (?:is|are|was|were) (?:the|my|our|your|his|her|their)) |^whether (?:s?he|they)\b|\byou(?:rs|rself)?\b/i;

/** "Wind myself up with my key" as "wind yourself up with your key". */
export function inSecondPerson(text: string): string {
  return text
    .replace(/\bI was\b/gi, 'I were')
    .replace(/[\p{L}'’]+/gu, (word) => SECOND_PERSON.get(word.toLowerCase().replace('’', "'")) ?? word);
}

/**
 * "Sam, how do I reach the rope" as "how to reach the rope".
 * @param listener the pronoun of whoever is asked
 * @returns nothing for a clause that is no question, or that cannot be turned without knowing its grammar
 */
export function reportedQuestion(clause: string, listener: Pronoun): string | undefined {
  const [asked] = QUESTION_START.exec(clause.replaceAll('’', "'")) ?? [];
  if (!asked || clause.includes('"')) return undefined;
  const direct = asked.replace(TAIL, '').replace(/^\w+/, (word) => word.toLowerCase());
  const reported = WORD_ORDER.reduce((text, [pattern, order]) => text.replace(pattern, order), direct);
  if (INVERTED.test(reported) || UNTURNED.test(reported) || !reported.includes(' ')) return undefined;
  return inSecondPerson(reported.replace(/\byour\b/gi, POSSESSIVES[listener]));
}

/** "Please sing softly to my seal" as "sing softly to your seal", given the verb that it was read by. */
export function reportedDeed(clause: string, verb: string): string | undefined {
  const start = locateWords(clause).find(({ word }) => word === verb)?.start;
  const deed = start === undefined || clause.includes('"') ? '' : clause.slice(start).replace(TAIL, '').trim();
  return deed ? inSecondPerson(deed[0].toLowerCase() + deed.slice(1)) : undefined;
}
