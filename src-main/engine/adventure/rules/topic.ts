import { areAlike } from '../language/likeness';
import type { Name } from '../language/name';
import { FUNCTION_WORDS, isReportOf, QUESTION_WORDS, stockQuestionIn } from '../language/questions';
import { keywordsOf } from '../language/retrieval';
import type { Verb } from '../language/verbs/verb';
import { containsPhrase, rootOf, stemOf, wordSet, wordsOf } from '../language/words';
import type { Command } from '../model/command';
import type { Noun } from '../model/noun';
import type { Scene } from '../model/scene';
import type { Text, Variant } from '../model/text';
import type { Rule } from './rule';

/** What each sort of likeness between a question and a topic counts for. */
export const WEIGHT = {
  phrase: 3,
  head: 2,
  sameQuestion: 1.7,
  synonym: 1.5,
  name: 1,
  asked: 0.5,
  firstName: 0.2,
  answer: 0.15,
  questionWord: 0.1,
} as const;

/** The most that words can be like a topic's own without being the same. */
const NEARLY = 0.9;
const THIRD_PERSON = wordSet('he she it they him her them that');
const COUNTERMANDS = wordSet('dont never close shut lock');
const WH_WORDS = wordSet('what who whose why how when where which');

const PADDING = wordSet('around round inside into onto actually exactly else maybe also again then anyway');
const rootsOf = (words: readonly string[]): string[] => [
  ...new Set(words.filter((word) => !FUNCTION_WORDS.has(word) && !PADDING.has(word)).map(rootOf)),
];

const GENERAL = new Set(
  keywordsOf(wordsOf('done doing begin start everything advice matter wrong plan proceed help first')),
);

const sharesKeyword = (some: readonly string[], others: readonly string[]): boolean =>
  keywordsOf(some).some((root) => keywordsOf(others).some((other) => areAlike(root, other)));

export interface TopicInit {
  readonly names: Name;
  readonly answer: Text;
  /** The player's side of it. */
  readonly ask?: string;
  /** It is not offered until the player has heard one of these topics, or seen one of these things. */
  readonly after: readonly string[];
  /** For one that has needs or effects. */
  readonly rule?: Rule;
  /** A list of texts makes a topic of each, which is open while its text is the one to use. */
  readonly variant?: Variant;
}

/** Something that a speaker can be asked about. */
export class Topic {
  readonly names: Name;
  readonly answer: Text;
  readonly ask: string | undefined;
  readonly after: readonly string[];
  readonly rule: Rule | undefined;
  private readonly variant: Variant | undefined;
  private analysis: { readonly asked: readonly string[]; readonly spellings: readonly string[][] } | undefined;

  constructor(init: TopicInit) {
    this.names = init.names;
    this.answer = init.answer;
    this.ask = init.ask;
    this.after = init.after;
    this.rule = init.rule;
    this.variant = init.variant;
  }

  get name(): string {
    return this.names.spellings[0];
  }

  get hasEffects(): boolean {
    return this.rule?.hasEffects ?? false;
  }

  get isFatal(): boolean {
    return this.rule?.losesGame ?? false;
  }

  withRule(rule: Rule | undefined): Topic {
    const { names, answer, ask, after, variant } = this;
    return new Topic({ names, answer, ask, after, variant, rule });
  }

  isOpen(scene: Scene): boolean {
    if (this.rule) return this.rule.needs.holds(scene);
    const variant = this.answer.variantIn(scene);
    return variant !== undefined && variant === (this.variant ?? variant);
  }

  /** The one command that all the ways of choosing it come to. */
  commandFor(ask: Verb, speaker: Noun, index: number): Command {
    return { verb: ask, noun: speaker, words: wordsOf(this.name), topic: index };
  }

  isNamed(words: readonly string[]): boolean {
    return this.analysed.spellings.some((spelling) => spelling.join() === words.join());
  }

  /** How near some words are to those that it puts in the player's mouth, from 0 to 1. */
  likenessOf(words: readonly string[]): number {
    const { asked } = this.analysed;
    if (words.length > 0 && asked.join() === words.join()) return 1;
    if (isReportOf(words, asked)) return NEARLY;
    const [own, typed] = [rootsOf(asked), rootsOf(words)];
    const shared = typed.filter((root) => own.some((other) => areAlike(root, other))).length;
    // "Where is the milk?" is not "what is the milk?", and "take the milk" is neither.
    const isSameSort =
      WH_WORDS.has(asked[0]) || WH_WORDS.has(words[0])
        ? asked[0] === words[0]
        : QUESTION_WORDS.has(asked[0]) === QUESTION_WORDS.has(words[0]);
    return isSameSort && shared > 0 ? (NEARLY * shared) / Math.max(own.length, typed.length) : 0;
  }

  /** Whether its answer would puzzle someone who had said these words, and not its own. */
  needsItsQuestion(words: readonly string[], scene: Scene): boolean {
    const { asked } = this.analysed;
    if (this.likenessOf(words) > NEARLY / 2 || this.isAskedWithPronoun(words)) return false;
    if (QUESTION_WORDS.has(asked[0]) && !WH_WORDS.has(asked[0]))
      return WH_WORDS.has(words[0]) || !(stockQuestionIn(words) ?? this.asksFor(words));
    if (stockQuestionIn(words) || this.isGeneral) return false;
    const answer = wordsOf(this.answer.in(scene) ?? '');
    if (!WH_WORDS.has(words[0]))
      return (
        words.length > 2 &&
        !sharesKeyword(words, [...asked, ...answer]) &&
        answer.slice(0, 6).some((word) => THIRD_PERSON.has(word))
      );
    const isWithin = keywordsOf(asked).every((root) => sharesKeyword([root], words));
    const isSameQuestion = isWithin || (asked[0] === words[0] && this.likenessOf(words) > 0);
    return !isSameQuestion && !sharesKeyword(words, answer);
  }

  /** Whether the words that it puts in the player's mouth have any of these for their subject. */
  asksFor(words: readonly string[]): boolean {
    return sharesKeyword(words, this.analysed.asked);
  }

  /** Whether it has any of these words at all: in its names, its question or its answer. */
  touchesOn(words: readonly string[], scene: Scene): boolean {
    const { asked, spellings } = this.analysed;
    return sharesKeyword(words, [...spellings.flat(), ...asked, ...wordsOf(this.answer.in(scene) ?? '')]);
  }

  /** "May I have the oars?" and "Have you a light?", to which its answer is a yes or a no. */
  get isRequest(): boolean {
    return /^(?:may|can|could|will|would|have you|do you have)\b/i.test(this.ask ?? '');
  }

  /** "What must be done?" is about nothing in particular. */
  get isGeneral(): boolean {
    return keywordsOf(this.analysed.asked).every((root) => GENERAL.has(root));
  }

  /** Whether the words are a question, and one that only shares a subject with its own. */
  isOtherQuestionThan(words: readonly string[]): boolean {
    const { asked } = this.analysed;
    const isOpen = WH_WORDS.has(words[0]) || ['can', 'could', 'may'].includes(words[0]);
    if (!isOpen || asked.length === 0 || stockQuestionIn(words)) return false;
    const typed = keywordsOf(words);
    const isMissed = (root: string): boolean => !typed.some((other) => areAlike(root, other));
    return this.likenessOf(words) <= NEARLY / 2 && keywordsOf(asked).some(isMissed);
  }

  /** "What does he like?" for "What does the gull like?". */
  isAskedWithPronoun(words: readonly string[]): boolean {
    const { asked } = this.analysed;
    const at = words.findIndex((word) => THIRD_PERSON.has(word));
    const isSameStart = at > 0 && words.slice(0, at).every((word, index) => word === asked[index]);
    return isSameStart && (at === words.length - 1 || asked.slice(at + 1).includes(words[at + 1]));
  }

  /** "How I can get out of here" for "How do I get out?", which has no word of its own to be known by. */
  isAskedWithin(words: readonly string[]): boolean {
    const { asked } = this.analysed;
    const needed = asked.filter((word) => WH_WORDS.has(word) || !QUESTION_WORDS.has(word));
    return needed.length > 2 && needed.every((word) => words.includes(word));
  }

  /** Whether it would do something, and the words ask for that not to be done, or for its opposite. */
  isCountermandedBy(words: readonly string[]): boolean {
    const { asked, spellings } = this.analysed;
    return (
      this.hasEffects &&
      COUNTERMANDS.has(words[0]) &&
      ![asked, ...spellings].some((own) => own.includes(words[0])) &&
      !['i', 'you'].includes(words[1])
    );
  }

  /** How well some words fit it. */
  weightOf(words: readonly string[]): number {
    const { names } = this;
    const { asked, spellings } = this.analysed;
    const isPhrase = (spelling: string[]): boolean =>
      spelling.length > 1 && rootsOf(spelling).length > 0 && containsPhrase(words, spelling);
    let weight = this.isNamed(words) || spellings.some(isPhrase) ? WEIGHT.phrase : 0;
    const isAmong = (some: readonly string[], root: string): boolean =>
      rootsOf(some).some((one) => areAlike(one, root));
    // "A belt for the pump" is about the belt.
    const purpose = words.findIndex((word, at) => word === 'for' && keywordsOf(words.slice(0, at)).length > 0);
    // At the end of a question, a will or a can is a thing.
    const isContent = (word: string, at: number): boolean =>
      !FUNCTION_WORDS.has(word) ||
      (at === words.length - 1 && ['will', 'can'].includes(word) && !['i', 'you', 'we'].includes(words[at - 1]));
    for (const word of new Set(words.filter(isContent))) {
      const [stem, root] = [stemOf(word), rootOf(word)];
      if (purpose > 0 && words.indexOf(word) > purpose && names.has(stem)) weight -= WEIGHT.name;
      if (names.hasHead(stem)) weight += WEIGHT.head;
      else if (isAmong(spellings.filter(({ length }) => length === 1).flat(), root)) weight += WEIGHT.synonym;
      else if (names.has(stem)) weight += WEIGHT.name;
      if (isAmong(spellings[0], root)) weight += WEIGHT.firstName;
      if (isAmong(asked, root)) weight += WEIGHT.asked;
    }
    if (weight === 0 || !QUESTION_WORDS.has(words[0]) || words[0] !== asked[0]) return weight;
    const shared = rootsOf(words).filter((root) => isAmong(asked, root));
    return (
      weight +
      (WH_WORDS.has(words[0]) && words[0] !== 'what' && shared.length > 0 ? WEIGHT.sameQuestion : WEIGHT.questionWord)
    );
  }

  private get analysed(): NonNullable<Topic['analysis']> {
    return (this.analysis ??= { asked: wordsOf(this.ask ?? ''), spellings: this.names.spellings.map(wordsOf) });
  }
}
