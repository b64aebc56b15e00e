import { FINAL_WORDS, readCommonCommand } from '../../core/commonCommands';
import { listOf } from '../../core/text/english';
import { perform } from '../actions/perform';
import type { ReplyId } from '../language/stockReplies';
import type { Blanks } from '../language/wording';
import { ARTICLES, containsPhrase, isQuoted, wordSet, wordsOf, type Token } from '../language/words';
import { isEverywhere } from '../model/everywhere';
import { Turn } from '../rules/turn';
import { codeIn } from './codes';
import { isEnglish } from './dictionary';
import type { Failure, Interpretation } from './interpretation';
import type { Lexicon } from './lexicon';
import { idiomsOf, paraphrasesOf } from './paraphrases';
import type { Pronouns } from './pronouns';
import type { Scope } from './scope';
import { Sentence } from './sentence';
import { textOf } from './tokens';
import { nearestKnown } from './typos';

/** A sentence and what was made of it. */
export interface ParseAttempt {
  readonly tokens: readonly Token[];
  readonly result: Interpretation | { readonly kind: 'common'; readonly clause: string };
  readonly mended: readonly Token[];
}

const MOST_MENDS = 3;
const MOST_PARAPHRASES = 20;
const QUESTION_WORDS = wordSet('what who why how when where which whose is are am does did will would');
/** These take any words at all, and answer without reading them. */
const CATCH_ALL_VERBS = [
  'question',
  'confide',
  'act',
  'exclaim',
  'yes',
  'buy',
  'make',
  'machine',
  'swear',
  'apologise',
];

/** Makes the best that it can of one clause in one scene: as it stands, put another way, or with its typos mended. */
export class ClauseReader {
  constructor(
    private readonly scope: Scope,
    private readonly lexicon: Lexicon,
    private readonly pronouns: Pronouns,
  ) {}

  read(tokens: readonly Token[]): ParseAttempt {
    return this.readAny([tokens]);
  }

  /** Of the ways to cut a clause into words and names, the first that needs no guessing, or else the first that it helps. */
  readAny(ways: readonly (readonly Token[])[]): ParseAttempt {
    const attempts: ParseAttempt[] = [];
    for (const tokens of ways) {
      const attempt = this.readAsWritten(tokens);
      if (this.isSound(attempt)) return attempt;
      attempts.push(attempt);
    }
    const guesses = [...new Set([attempts[0], attempts[attempts.length - 1]])].map((plain) => this.guess(plain));
    return guesses.find((guess) => this.isSound(guess)) ?? guesses[0];
  }

  private guess(plain: ParseAttempt): ParseAttempt {
    const mended = this.mendTypos(plain);
    if (this.isSound(mended)) return mended;
    if (mended.result.kind === 'failure' && mended.result.isSuggestion) return mended;
    const paraphrased = this.paraphrase(mended);
    const isRisky = paraphrased !== mended && this.isFinal(paraphrased) && !this.keepsVerb(mended, paraphrased);
    return isRisky ? this.refusal(mended, 'meant-in-earnest', { command: this.spell(paraphrased) }) : paraphrased;
  }

  private readAsWritten(tokens: readonly Token[]): ParseAttempt {
    const idioms = this.reworded(tokens, idiomsOf).map((idiom) => this.attempt(idiom));
    const sound = idioms.find((idiom) => this.isSound(idiom));
    if (sound && !tokens.some(({ word }) => isQuoted(word)) && !this.isName(tokens.slice(1))) return sound;
    const literal = this.attempt(tokens);
    const isWriting =
      literal.result.kind === 'understood' &&
      literal.result.command.verb.id === 'write' &&
      !this.hasRuleOnWords(literal);
    const code =
      (isWriting || !this.isSound(literal)) &&
      codeIn(
        tokens.map(({ word }) => word),
        this.scope,
      );
    if (code) return { ...literal, result: { kind: 'understood', command: code } };
    return this.isSound(literal) || this.hasRuleOnWords(literal) ? literal : (sound ?? idioms[0] ?? literal);
  }

  private isName(tokens: readonly Token[]): boolean {
    return this.scope.namesakesOf(textOf(tokens)).length > 0;
  }

  /** Breadth first, so that as few words as possible are passed over. Guesses at a noun come last. */
  private paraphrase(original: ParseAttempt): ParseAttempt {
    const { mended } = original;
    if (isAbsence(original)) return original;
    const queue = new Map([[textOf(original.tokens), original]]);
    for (const { tokens } of queue.values()) {
      for (const next of this.reworded(tokens, paraphrasesOf)) {
        if (queue.has(textOf(next)) || queue.size > MOST_PARAPHRASES || this.dropsNonsense(tokens, next)) continue;
        const attempt = { ...this.readAsWritten(next), mended };
        if (isAbsence(attempt) || (this.isSound(attempt) && attempt.result.kind !== 'question')) return attempt;
        queue.set(textOf(next), attempt);
      }
      const guess = { ...this.attempt(tokens, true), mended };
      if (tokens.length > 1 && this.isSound(guess) && !isSmallTalk(guess)) return guess;
    }
    const attempts = [...queue.values()];
    const failures = attempts.filter(
      ({ result }) => result.kind === 'failure' && (result.outcome === 'unknown-noun' || result.blamedWords),
    );
    const question = attempts.find(({ result, tokens }) => result.kind === 'question' && tokens.length > 1);
    if (question && failures.length === 0) return question;
    const blamed = ({ result }: ParseAttempt): number => (result.kind === 'failure' && result.blamedWords) || Infinity;
    // The failure that blames the fewest words has understood the most.
    const [plainest] = failures.toSorted((a, b) => blamed(a) - blamed(b));
    const isNoQuestion = original.result.kind === 'understood' && original.result.command.verb.id !== 'question';
    const best = isNoQuestion ? original : (plainest ?? original);
    const [first, second] = original.tokens.map(({ word }) => word);
    const isQuestion = QUESTION_WORDS.has(first) || (['see', 'check'].includes(first) && /^(?:wh|how)/.test(second));
    const isMuddled = blamed(best) > 2 || (best.result.kind === 'failure' && best.result.isSurplus);
    if (isQuestion && isMuddled) return this.asQuestion(original);
    return this.withUnknownVerb(original) ?? best;
  }

  /** An English verb that the game lacks may still be tried on things that it knows. */
  private withUnknownVerb({ tokens, result }: ParseAttempt): ParseAttempt | undefined {
    if (result.kind !== 'failure' || result.outcome !== 'unknown-verb' || !isEnglish(tokens[0].word)) return undefined;
    const use = this.attempt([{ ...tokens[0], word: 'use' }, ...tokens.slice(1)], true);
    if (use.result.kind !== 'understood' || !use.result.command.second) return undefined;
    const { command } = use.result;
    const verb = this.scope.scene.world.verbs.verb('improvise');
    return { ...use, tokens, result: { ...use.result, command: { ...command, verb, word: tokens[0].word } } };
  }

  /** For a question of no known shape, a look at what it is about is the best answer that there is. */
  private asQuestion(original: ParseAttempt): ParseAttempt {
    const { verbs } = this.scope.scene.world;
    const words = original.tokens.map(({ word }) => word);
    const subject = this.scope.nouns
      .flat()
      .find((noun) => !isEverywhere(noun) && containsPhrase(words.slice(1), wordsOf(noun.short)));
    const isHow = /^how (?:to|\S+ (?:i|we)) /.test(words.join(' '));
    const command = { verb: verbs.verb(isHow ? 'how-to' : subject ? 'examine' : 'question'), noun: subject, words };
    const note =
      subject && !isHow ? this.scope.scene.world.wording.of('guessed', { name: subject.theFull }) : undefined;
    return { ...original, result: { kind: 'understood', command, note } };
  }

  private reworded(tokens: readonly Token[], rewrite: typeof idiomsOf): Token[][] {
    const words = tokens.map(({ word }) => word);
    // In "tie it to the hook", the last word is no verb.
    const isVerb = (word: string, at: number): boolean =>
      this.scope.scene.world.verbs.has(word) && (at < words.length - 1 || !this.lexicon.namesThing(word));
    return rewrite(words, isVerb).map((sentence) =>
      sentence.map((word) => tokens.find((token) => token.word === word) ?? { word, typed: word }),
    );
  }

  /** What is no word at all is reported, and never passed over. */
  private dropsNonsense(before: readonly Token[], after: readonly Token[]): boolean {
    const isWord = (word: string): boolean =>
      !/^\p{L}{4,}$/u.test(word) || isEnglish(word) || this.lexicon.isWord(word);
    return before.slice(1).some((token) => !after.includes(token) && !isWord(token.word));
  }

  private isSound(attempt: ParseAttempt): boolean {
    const { result } = attempt;
    if (result.kind !== 'understood') return result.kind !== 'failure';
    const { verb, noun, words } = result.command;
    const ignoresWords = isSmallTalk(attempt) && (words ?? (verb.traits.outOfWorld && noun));
    return !ignoresWords || this.hasRuleOnWords(attempt);
  }

  private hasRuleOnWords({ result }: ParseAttempt): boolean {
    return (
      result.kind === 'understood' && this.scope.rulebook.matching(result.command.verb.id, result.command).length > 0
    );
  }

  private keepsVerb(original: ParseAttempt, paraphrased: ParseAttempt): boolean {
    return original.tokens.some(({ word }) => word === paraphrased.tokens[0].word) && original.mended.length === 0;
  }

  /** Only where one known word is near, and no harm can come of it. */
  private mendTypos(asTyped: ParseAttempt): ParseAttempt {
    let attempt = asTyped;
    while (attempt.result.kind === 'failure' && attempt.mended.length < MOST_MENDS) {
      const { culprit } = attempt.result;
      const slip = culprit === undefined ? undefined : attempt.tokens[culprit];
      if (culprit === undefined || !slip || isQuoted(slip.word) || this.lexicon.isWord(slip.word)) break;
      const from = attempt;
      const mends = nearestKnown(slip.word, culprit === 0, this.scope).map((word) => {
        const token = { word, typed: slip.typed };
        const changed = from.tokens.toSpliced(culprit, 1, ...(ARTICLES.has(word) ? [] : [token]));
        return { ...this.attempt(changed), mended: [...from.mended, token] };
      });
      const sensible = mends.length > 1 ? mends.filter(({ result }) => result.kind !== 'failure') : mends;
      if (sensible.length > 1) return this.suggest(asTyped, sensible);
      if (sensible.length === 0) break;
      [attempt] = sensible;
    }
    return attempt.mended.length > 0 && this.isFinal(attempt) ? this.suggest(asTyped, [attempt]) : attempt;
  }

  private attempt(tokens: readonly Token[], mayGuess = false): ParseAttempt {
    const { scope } = this;
    const text = textOf(tokens);
    const first = tokens[0]?.word;
    const asTyped = { tokens, mended: [] };
    if (first === 'exit' && tokens.length > 1 && scope.scene.vehicle && !readCommonCommand(text))
      return this.attempt([{ ...tokens[0], word: 'leave' }, ...tokens.slice(1)]);
    const clause = text === 'q' ? 'exit' : text;
    if (readCommonCommand(clause)) return { ...asTyped, result: { kind: 'common', clause } };
    if (first && !scope.scene.world.verbs.has(first) && readCommonCommand(first) && !this.isName(tokens)) {
      if (first === 'exit' || first === 'quit') return this.refusal(asTyped, 'exit-alone');
      return this.refusal(asTyped, 'stands-alone', { command: first.toUpperCase() });
    }
    return { ...asTyped, result: new Sentence(tokens, scope, this.pronouns, mayGuess).interpret() };
  }

  private isFinal({ tokens, result }: ParseAttempt): boolean {
    if (result.kind === 'common') return FINAL_WORDS.includes(tokens[0].word);
    if (result.kind !== 'understood') return false;
    const { rulebook, scene } = this.scope;
    const step = new Turn(rulebook, scene.state);
    perform(step, result.command);
    const strands = step.events.some(
      (event) => event.kind === 'moved' && !scene.world.room(event.to).exitTo(event.from),
    );
    return step.state.status !== scene.state.status || strands;
  }

  private suggest(asTyped: ParseAttempt, guesses: readonly ParseAttempt[]): ParseAttempt {
    const list = listOf(
      guesses.map((guess) => this.spell(guess)),
      'or',
    );
    const text = this.scope.scene.world.wording.of('suggestion', { word: guesses[0].mended[0].typed, list });
    return { ...asTyped, result: { ...(asTyped.result as Failure), text, isSuggestion: true } };
  }

  private spell({ tokens }: ParseAttempt): string {
    return textOf(tokens).replaceAll('_', ' ').toUpperCase();
  }

  private refusal(attempt: Omit<ParseAttempt, 'result'>, reply: ReplyId, blanks?: Blanks): ParseAttempt {
    const text = this.scope.scene.world.wording.of(reply, blanks);
    return { ...attempt, result: { kind: 'failure', outcome: 'refused', text } };
  }
}

function isSmallTalk({ result }: ParseAttempt): boolean {
  return result.kind === 'understood' && CATCH_ALL_VERBS.includes(result.command.verb.id);
}

export const isUnderstood = ({ result }: ParseAttempt): boolean => result.kind !== 'failure';

const isAbsence = ({ result }: ParseAttempt): boolean => result.kind === 'failure' && result.absent !== undefined;
