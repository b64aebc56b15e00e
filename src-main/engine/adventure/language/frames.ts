// A shallow parse: a clause cut into a verb and phrases at its prepositions, whatever the words between them are.
import { PREPOSITIONS, wordSet } from './words';

export interface Phrase {
  /** Empty for the direct object. */
  readonly preposition: string;
  readonly words: readonly string[];
}

export interface Frame {
  readonly verb: string;
  /** The prepositions that go with the verb: the "up" and the "out" of "hold it up and out". */
  readonly particles: readonly string[];
  readonly phrases: readonly Phrase[];
}

export interface Vocabulary {
  /** The verb that a word is a form of. */
  verbOf(word: string): string | undefined;
  /** Whether it names something. */
  isNoun(word: string): boolean;
  /** Whether it names someone here. */
  isPerson(word: string): boolean;
}

/** With a gerund after it, one of these adds nothing: "start digging". */
const AUXILIARIES = wordSet('try start begin keep continue go get finish do');
/** These leave the deed to a noun: "give it a shake", "sneak a look". */
const LIGHT_VERBS = wordSet('take have give make get do sneak steal cast try risk chance land deal aim set');
const GIVING = wordSet('give hand offer pass feed bring show serve pay lend toss throw pour');
const NOMINALS = new Map(
  Object.entries({
    shot: 'shoot',
    weight: 'weigh',
    go: 'use',
    try: 'use',
    whirl: 'turn',
    drink: 'water',
    bath: 'wash',
  }),
);
/** What follows one of these is a reason, a time or a description, and takes no part. */
const TAILS = wordSet(`
  , so until till because if whether while whilst before after when once like as where which who hoping holding
  he she i you we they ive youve hes shes thats`);
const RELATIVES = wordSet('that which thats he she i ive they');
const PLACES = wordSet('atop amid amidst among amongst beyond');
const MOST_WORDS = 24;

const isPreposition = (word: string): boolean => word !== 'of' && (PREPOSITIONS.has(word) || PLACES.has(word));

/** The deeds that a clause may ask for, likeliest first. A purpose or a means is a deed of its own. */
export function framesOf(clause: readonly string[], vocabulary: Vocabulary): Frame[] {
  if (clause.length < 2 || clause.length > MOST_WORDS) return [];
  const isVerb = (word = ''): boolean =>
    !isPreposition(word) && !vocabulary.isNoun(word) && vocabulary.verbOf(word) !== undefined;
  const isGerund = (word = ''): boolean => word.endsWith('ing') && isVerb(word);
  const words = AUXILIARIES.has(clause[0]) && isGerund(clause[1]) ? clause.slice(1) : clause;
  const frame = (some: readonly string[]): Frame =>
    frameOf(vocabulary.verbOf(some[0]) ?? some[0], withRecipientLast(some, vocabulary));

  const means = words.findIndex((word, at) => word === 'by' && isGerund(words[at + 1]));
  if (means > 0) return [frame(words.slice(means + 1)), frame(words.slice(0, means))];

  const isUse = words[0] === 'use';
  const purpose = words.findIndex(
    (word, at) =>
      at > 1 &&
      (word === 'to'
        ? (isVerb(words[at + 1]) && words[at + 2] !== 'of') || (isUse && !vocabulary.isNoun(words[at + 1] ?? ''))
        : word === 'for' && isGerund(words[at + 1])),
  );
  // The role in "use the sugar as a weight on the tray" takes no part.
  const role = isUse ? words.indexOf('as') : -1;
  const place = words.findIndex((word, at) => at > role && isPreposition(word));
  const main =
    role > 0 && place > 0 && purpose < 0
      ? words.toSpliced(role, place - role)
      : purpose > 0
        ? words.slice(0, purpose)
        : words;
  const frames = [...nominalFrames(main, isVerb, vocabulary), frame(main)];
  if (purpose < 0 || purpose === words.length - 1) return frames;
  const aim = frame(words.slice(purpose + 1));
  if (!isUse) return frames;
  const withPhrase = (one: Frame, preposition: string, more: readonly string[]): Frame => ({
    ...one,
    phrases: [...one.phrases, { preposition, words: more }],
  });
  const aims = [...nominalFrames(words.slice(purpose + 1), isVerb, vocabulary), aim];
  return [
    ...aims.map((one) => withPhrase(one, 'with', main.slice(1))),
    ...frames.map((one) => withPhrase(one, 'for', words.slice(purpose + 1))),
  ];
}

/** What follows the verb, with "the cook his rum" as "rum to the cook". */
function withRecipientLast([verb, ...rest]: readonly string[], vocabulary: Vocabulary): string[] {
  const end = rest.findLastIndex((word, at) => at < 3 && at < rest.length - 1 && vocabulary.isPerson(word)) + 1;
  const recipient = rest.slice(0, end || Number(rest[0] === 'her' && rest.length > 1));
  if (!GIVING.has(verb) || recipient.length === 0 || rest.slice(0, recipient.length + 1).some(isPreposition))
    return rest;
  const tail = rest.findIndex((word) => isPreposition(word) || TAILS.has(word));
  return [...rest.slice(recipient.length, tail < 0 ? undefined : tail), 'to', ...recipient];
}

function nominalFrames(words: readonly string[], isVerb: (word: string) => boolean, vocabulary: Vocabulary): Frame[] {
  if (!LIGHT_VERBS.has(words[0]) && words[0] !== 'check') return [];
  const end = words.findIndex((word) => word === 'of' || isPreposition(word) || TAILS.has(word));
  const at = (end < 0 ? words.length : end) - 1;
  const noun = words[at];
  const verb =
    (noun === 'drink' && words[0] !== 'give' ? noun : NOMINALS.get(noun)) ??
    (isVerb(noun) ? vocabulary.verbOf(noun) : undefined);
  if (at < 1 || !verb || vocabulary.isNoun(noun)) return [];
  // "Give it a shake" and "get the kettle boiling" have their object first. Elsewhere those words are adjectives.
  const object = words[0] === 'give' || noun.endsWith('ing') ? words.slice(1, at) : [];
  return [frameOf(verb, [...object, ...words.slice(words[at + 1] === 'of' ? at + 2 : at + 1)])];
}

function frameOf(verb: string, rest: readonly string[]): Frame {
  const tail = rest.findIndex(
    (word, at) =>
      TAILS.has(word) || (word === 'that' && at > 0 && !isPreposition(rest[at - 1]) && at < rest.length - 1),
  );
  // "Pour the pint that is left into the jug" goes on after its description.
  const end = RELATIVES.has(rest[tail])
    ? rest.findIndex((word, at) => at > tail && ['into', 'onto'].includes(word))
    : -1;
  const words = tail < 0 ? rest : [...rest.slice(0, tail), ...(end < 0 ? [] : rest.slice(end))];
  const particles: string[] = [];
  const phrases: { preposition: string; words: string[] }[] = [];
  let preposition: string | undefined = '';
  for (const [at, word] of words.entries()) {
    if (isPreposition(word)) {
      const next = words.at(at + 1);
      if (phrases.length === 0 || next === undefined || isPreposition(next)) particles.push(word);
      preposition = word;
    } else if (word === 'of' && preposition) preposition = 'from';
    else if (preposition === undefined) phrases[phrases.length - 1].words.push(word);
    else {
      phrases.push({ preposition, words: [word] });
      preposition = undefined;
    }
  }
  return { verb, particles, phrases };
}
