import { FINAL_WORDS } from '../../../core/commonCommands';
import { listOf } from '../../../core/text/english';
import { ARTICLES, isQuoted, type Token } from '../../language/words';
import type { Failure } from '../grammar/interpretation';
import { LiteralReader } from '../grammar/literalReader';
import { type ParseAttempt, commandOf } from '../grammar/parseAttempt';
import type { Lexicon } from '../scope/lexicon';
import type { Pronouns } from '../scope/pronouns';
import type { Scope } from '../scope/scope';
import { nearestKnown } from '../scope/typos';
import { DryRun } from './dryRun';
import { Guesswork, spell } from './guesswork';
import { spellCommand } from './intentCheck';

const MOST_MENDS = 3;

/** Makes the best that it can of one clause in one scene: as it stands, with its typos mended, or by guesswork. */
export class ClauseReader {
  readonly literal: LiteralReader;

  constructor(
    private readonly scope: Scope,
    private readonly lexicon: Lexicon,
    pronouns: Pronouns,
  ) {
    this.literal = new LiteralReader(scope, lexicon, pronouns);
  }

  read(tokens: readonly Token[]): ParseAttempt {
    return this.readAny([tokens]);
  }

  /** Of the ways to cut a clause into words and names, the first that needs no guessing, or else the first that it helps. */
  readAny(ways: readonly (readonly Token[])[]): ParseAttempt {
    const attempts: ParseAttempt[] = [];
    for (const tokens of ways) {
      const attempt = this.literal.read(tokens);
      if (this.literal.isSound(attempt)) return attempt;
      attempts.push(attempt);
    }
    const guesses = [...new Set([attempts[0], attempts[attempts.length - 1]])].map((plain) => this.guess(plain));
    return guesses.find((guess) => this.literal.isSound(guess)) ?? guesses[0];
  }

  /** A guess that would end the game or strand the player is only suggested. It may win, if the verb is their own. */
  private guess(plain: ParseAttempt): ParseAttempt {
    const mended = this.mendTypos(plain);
    if (this.literal.isSound(mended) || (mended.result.kind === 'failure' && mended.result.isSuggestion)) return mended;
    const guess = new Guesswork(mended, this.literal, this.scope, this.lexicon).best();
    const hasOwnVerb = mended.mended.length === 0 && mended.tokens.some(({ word }) => word === guess.tokens[0]?.word);
    const isRisky = guess !== mended && this.isFinal(guess, hasOwnVerb);
    if (!isRisky) return guess;
    const meant = guess.tokens === mended.tokens ? commandOf(guess) : undefined;
    return this.literal.refusal(mended, 'meant-in-earnest', {
      command: meant ? spellCommand(meant) : spell(guess.tokens),
    });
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
        return { ...this.literal.attempt(changed), mended: [...from.mended, token] };
      });
      const sensible = mends.length > 1 ? mends.filter(({ result }) => result.kind !== 'failure') : mends;
      if (sensible.length > 1) return this.suggest(asTyped, sensible);
      if (sensible.length === 0) break;
      [attempt] = sensible;
    }
    return attempt.mended.length > 0 && this.isFinal(attempt) ? this.suggest(asTyped, [attempt]) : attempt;
  }

  private isFinal({ tokens, result }: ParseAttempt, mayWin = false): boolean {
    if (result.kind === 'common') return FINAL_WORDS.includes(tokens[0].word);
    if (result.kind !== 'understood') return false;
    const run = new DryRun(result.command, this.scope);
    return run.isFinal && !(mayWin && run.wins);
  }

  private suggest(asTyped: ParseAttempt, guesses: readonly ParseAttempt[]): ParseAttempt {
    const list = listOf(
      guesses.map((guess) => spell(guess.tokens)),
      'or',
    );
    const text = this.scope.scene.world.wording.of('suggestion', { word: guesses[0].mended[0].typed, list });
    return { ...asTyped, result: { ...(asTyped.result as Failure), text, isSuggestion: true } };
  }
}
