import { DIRECTION_BY_WORD } from '../../language/directions';
import { readCardinal, readOrdinal } from '../../language/numbers';
import {
  ARTICLES,
  COURTESIES,
  PREPOSITIONS,
  asOneWord,
  tokenise,
  wordSet,
  wordsOf,
  type Token,
} from '../../language/words';
import { isEverywhere } from '../../model/everywhere';
import type { NameMatch } from './knownNames';
import type { Lexicon } from './lexicon';
import { isPronoun } from './pronouns';
import type { Scope } from './scope';

export const QUOTATION = /["“]([^"“”]+)["”]/g;

const HESITATIONS = 'ok|okay|alright|maybe|perhaps|um|umm|er|erm|uh|hm|hmm|hmmm|oh|ah|ooh|wow|lol|dude|ugh|fine|cool';
const LEAD_IN = `(?:${HESITATIONS}|so|and|but|then|next|first|well|(?:quick|hurry|right|great|good|yes|yeah|no|nope|aha|aww?) ,|here(?= (?:, )?(?:let me|ill) )|,) `;
export const CALL_FOR_ATTENTION = new RegExp(`^(?:${HESITATIONS}|hello|hi|hey|yes|no|right)$`);
const INTENTIONS = [
  '(?:i|we) (?:want to|would like to|wish to|need to|have to|decide to|am going to|will|shall|should|try to|wanna)',
  'i (?:meant?|wanted|was trying|am trying) to|im trying to|i meant?|i said|id better|i had better|id rather|i might as well|i might|i must|im going to|im gonna|gonna|wanna|lemme',
  '(?:can|could|may|shall|should|would) (?:i|we|you)',
  '(?:(?:do|would) you )?mind if i|is it (?:ok|okay|alright|all right) if i',
  '(?:(?:it|its|it is) )?time to|better|might as well|id like to|id like(?= (?:closer |good )?look)|ill|let me|let us|lets?(?! go of| [\\w ]+ (?:go|out) $)|try to|try and|attempt to|i|we|you',
];
const PREAMBLE = new RegExp(`^(?:${LEAD_IN})*(?:(?:i (?:think|guess|suppose|reckon) )?(?:${INTENTIONS.join('|')}) )?`);
const PREAMBLE_WORDS: ReadonlySet<string> = new Set(['let', ...(PREAMBLE.source.match(/[a-z]+|,/g) ?? [])]);
const LONGEST_PREAMBLE = 10;

/** After a comma at the end, one of these adds nothing. */
const TAGS = wordSet('sir madam maam miss mate pal friend boy girl dear love obviously naturally');
/** Nor does one of these at the very end. */
const AFTERWORDS = [
  'of course',
  'in turn',
  'in that order',
  'one by one',
  'one after other',
  'one at time',
  'for once',
  'for moment',
  'as well',
  'for good measure',
  'for luck',
  'once more',
];
const AFTERWORD = new RegExp(` (?:${AFTERWORDS.join('|')})$`);
const AFTERWORD_ENDS = new Set(AFTERWORDS.map((words) => words.slice(words.lastIndexOf(' ') + 1)));
const GRAMMAR_WORDS = wordSet('and then plus except but excluding save all everything both every again times twice');
/** Each name that is taken whole doubles the ways to read a clause. */
const MOST_NAMES = 5;

/** The HAND of "the right-hand door". */
const isSide = (tokens: readonly Token[], at: number): boolean =>
  tokens[at].word === 'hand' &&
  ['left', 'right'].includes(tokens[at - 1]?.word) &&
  at < tokens.length - 1 &&
  !PREPOSITIONS.has(tokens[at + 1].word);

/** A clause's words without articles, courtesies or a preamble such as "I want to". */
export function significantTokens(all: readonly Token[]): Token[] {
  const isForNow = all.length > 3 && textOf(all.slice(-2)) === 'for now';
  const tokens = (isForNow ? all.slice(0, -2) : all)
    .map((token, at) => (ARTICLES.has(all[at - 1]?.word) ? { ...token, hasArticle: true } : token))
    .filter(({ word }, at) => !COURTESIES.has(word) && !ARTICLES.has(word) && !isSide(all, at))
    .map((token, at, kept) =>
      /^(?:wat|wut|wot|wats)$/.test(token.word) &&
      (at === 0 || (token.typed === token.word && !/^(?:ask|tell|to)$/.test(kept[at - 1].word)))
        ? { ...token, word: 'what' }
        : token,
    );
  while (
    tokens.at(-1)?.word === ',' ||
    (tokens.length > 1 && tokens.at(-1)?.word === 'again') ||
    (tokens.length > 2 && ['too', 'instead', 'itself'].includes(tokens[tokens.length - 1].word))
  )
    tokens.pop();
  const afterword =
    tokens.length > 2 && AFTERWORD_ENDS.has(tokens[tokens.length - 1].word) && AFTERWORD.exec(textOf(tokens));
  if (afterword) return significantTokens(tokens.slice(0, 1 - afterword[0].split(' ').length));
  if (tokens.length > 3 && tokens.at(-2)?.word === ',' && TAGS.has(tokens[tokens.length - 1].word)) tokens.length -= 2;
  if (tokens.length < 2 || !PREAMBLE_WORDS.has(tokens[0].word)) return tokens;
  // "Let me pass" is said to whoever is in the way.
  if (/^let (?:me|us) (?:pass|past|through|by|in|out|go)$/.test(textOf(tokens))) return tokens;
  // "Let the dog have it" is no "let's".
  if (/^let$/i.test(tokens[0].typed) && !['me', 'us'].includes(tokens[1].word)) return tokens;
  const opening = `${textOf(tokens.slice(0, LONGEST_PREAMBLE))} `;
  const skipped = PREAMBLE.exec(opening)?.[0].split(' ').filter(Boolean).length ?? 0;
  return skipped < tokens.length ? tokens.slice(skipped) : tokens;
}

export const tokensIn = (clause: string): Token[] => significantTokens(tokenise(clause));
export const tokensOf = (words: readonly string[]): Token[] => words.map((word) => ({ word, typed: word }));
export const textOf = (tokens: readonly Token[]): string => tokens.map(({ word }) => word).join(' ');

/**
 * The ways to cut a clause into tokens, likeliest first. A name in quotes, or one with a word in it that means
 * something to the grammar, is one token if the clause can be understood so. The last way is word by word.
 */
export function tokenisations(clause: string, lexicon: Lexicon, scope: Scope, isAnswer: boolean): Token[][] {
  const plain = tokenise(clause);
  const isAwkward = ({ word }: Token): boolean =>
    lexicon.names.hasWord(word) && (isGrammarWord(word) || lexicon.isIdiomatic(word) || PREAMBLE_WORDS.has(word));
  if (/^[\w ]*$/.test(clause) && !plain.some(isAwkward)) return [plain];
  const quotations = [...clause.matchAll(QUOTATION)]
    .map(({ 0: text, 1: name, index }) => ({ start: index, end: index + text.length, name, words: wordsOf(name) }))
    .filter(({ words }) => scope.namesakesOf(words.join(' ')).length > 0);
  const mentions = lexicon.names
    .mentionsIn(clause)
    .filter((mention) => !quotations.some((quotation) => overlap(quotation, mention)))
    .filter((mention) => quotations.length === 0 || weightOf(mention, clause) > 0)
    .filter((mention) => needsToBeWhole(mention, clause, lexicon, scope))
    .map((mention) => ({ ...mention, name: clause.slice(mention.start, mention.end) }))
    .filter(
      (mention, at, all) => !all.slice(0, at).some(({ start, end }) => start === mention.start && end === mention.end),
    )
    .sort((a, b) => weightOf(b, clause) - weightOf(a, clause));
  if (quotations.length + mentions.length === 0) return [plain];

  const fitsIn = (chosen: Stretch[], next: Stretch): boolean => !chosen.some((other) => overlap(other, next));
  const choices = mentions
    .slice(0, MOST_NAMES)
    .reduceRight<Stretch[][]>(
      (later, next) => [...later.filter((chosen) => fitsIn(chosen, next)).map((chosen) => [next, ...chosen]), ...later],
      [[]],
    );
  const all = mentions
    .filter(({ start }) => start > 0)
    .reduce<Stretch[]>((chosen, next) => (fitsIn(chosen, next) ? [...chosen, next] : chosen), []);
  // A clause is a name by itself only if it answers a question, or is no command.
  const hasVerb = (chosen: Stretch[]): boolean => isAnswer || chosen.every(({ start }) => start > 0);
  const ways = [...(mentions.length > MOST_NAMES ? [all] : []), ...choices]
    .sort((a, b) => Number(hasVerb(b)) - Number(hasVerb(a)))
    .map((chosen) => withWholeNames(clause, [...quotations, ...chosen]));
  return quotations.length > 0 ? [...ways, plain] : ways;
}

interface Stretch {
  readonly start: number;
  readonly end: number;
  readonly name: string;
}

const overlap = (a: Omit<Stretch, 'name'>, b: Omit<Stretch, 'name'>): boolean => a.start < b.end && b.start < a.end;

/** A preposition by itself is the least likely to be meant as a name, unless nothing follows it. */
const weightOf = ({ start, end, words }: NameMatch, clause: string): number =>
  PREPOSITIONS.has(words.join(' ')) && end < clause.length ? 0 : end - start;

function needsToBeWhole(mention: NameMatch, clause: string, lexicon: Lexicon, scope: Scope): boolean {
  const { words, start, end, isPrinted } = mention;
  if (!isPrinted) return false;
  const isGrammar = (word: string, at: number): boolean =>
    (word !== 'of' || at === 0 || at === words.length - 1) && isGrammarWord(word);
  const hasMarks = /[^\p{L}\p{M}\p{N}\s'’-]/u.test(clause.slice(start, end));
  if (words.length > 1) return hasMarks || words.some(isGrammar) || (start === 0 && PREAMBLE_WORDS.has(words[0]));
  if (!hasMarks && !isGrammar(words[0], 0) && !lexicon.isIdiomatic(words[0])) return false;
  const [first, ...rest] = wordsOf(clause);
  if (lexicon.isWalking(first) && rest.length === 1 && DIRECTION_BY_WORD.has(words[0])) return false;
  return scope
    .find(words)
    .some((noun) => noun.names.isPrintedAs(words[0]) && !isEverywhere(noun) && noun.pronoun !== 'you');
}

function withWholeNames(clause: string, names: readonly Stretch[]): Token[] {
  const tokens: Token[] = [];
  let from = 0;
  for (const { start, end, name } of names.toSorted((a, b) => a.start - b.start)) {
    tokens.push(...tokenise(clause.slice(from, start)), { word: asOneWord(name), typed: name });
    from = end;
  }
  return [...tokens, ...tokenise(clause.slice(from))];
}

function isGrammarWord(word: string): boolean {
  const isListed = [PREPOSITIONS, COURTESIES, GRAMMAR_WORDS, DIRECTION_BY_WORD].some((set) => set.has(word));
  return isListed || isPronoun(word) || (readCardinal(word) ?? readOrdinal(word)) !== undefined;
}
