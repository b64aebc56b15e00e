import type { Name } from '../language/name';
import { FUNCTION_WORDS, QUESTION_WORDS } from '../language/questions';
import type { Verb } from '../language/verbs/verb';
import { containsPhrase, stemOf, wordsOf } from '../language/words';
import type { Command } from '../model/command';
import type { Noun } from '../model/noun';
import type { Scene } from '../model/scene';
import type { Text, Variant } from '../model/text';
import type { Rule } from './rule';

/** What each sort of likeness between a question and a topic counts for. */
export const WEIGHT = { phrase: 3, head: 2, name: 1, asked: 0.5, firstName: 0.2, questionWord: 0.1 } as const;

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

  /** Whether these are the very words that it puts in the player's mouth. */
  isAskedBy(words: readonly string[]): boolean {
    return words.length > 0 && this.analysed.asked.join() === words.join();
  }

  /** How well some words fit it. */
  weightOf(words: readonly string[]): number {
    const { names } = this;
    const { asked, spellings } = this.analysed;
    if (this.isAskedBy(words)) return Infinity;
    const isPhrase = (spelling: string[]): boolean => spelling.length > 1 && containsPhrase(words, spelling);
    let weight = this.isNamed(words) || spellings.some(isPhrase) ? WEIGHT.phrase : 0;
    const isAmong = (some: readonly string[], stem: string): boolean => some.some((word) => stemOf(word) === stem);
    for (const stem of new Set(words.filter((word) => !FUNCTION_WORDS.has(word)).map(stemOf))) {
      if (names.has(stem)) weight += names.hasHead(stem) ? WEIGHT.head : WEIGHT.name;
      if (isAmong(spellings[0], stem)) weight += WEIGHT.firstName;
      if (isAmong(asked, stem)) weight += WEIGHT.asked;
    }
    return weight > 0 && QUESTION_WORDS.has(words[0]) && words[0] === asked[0] ? weight + WEIGHT.questionWord : weight;
  }

  private get analysed(): NonNullable<Topic['analysis']> {
    return (this.analysis ??= { asked: wordsOf(this.ask ?? ''), spellings: this.names.spellings.map(wordsOf) });
  }
}
