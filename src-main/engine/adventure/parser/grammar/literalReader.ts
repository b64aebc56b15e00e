import { readCommonCommand } from '../../../core/commonCommands';
import type { ReplyId } from '../../language/stockReplies';
import type { Blanks } from '../../language/wording';
import { isQuoted, type Token, isRear } from '../../language/words';
import type { Noun } from '../../model/noun';
import { isItem } from '../../model/thing';
import type { Lexicon } from '../scope/lexicon';
import type { Pronouns } from '../scope/pronouns';
import type { Scope } from '../scope/scope';
import { significantTokens, textOf } from '../scope/tokens';
import { codeIn } from './codes';
import { isSmallTalk, type ParseAttempt } from './parseAttempt';
import { idiomsOf } from './rewording';
import { Sentence } from './sentence';

/** Reads a sentence in which every word counts: as an idiom, by the verb table, or as a code. */
export class LiteralReader {
  constructor(
    private readonly scope: Scope,
    private readonly lexicon: Lexicon,
    private readonly pronouns: Pronouns,
  ) {}

  read(tokens: readonly Token[]): ParseAttempt {
    const idioms = this.reworded(tokens, idiomsOf).map((idiom) => this.attempt(idiom));
    const sound = idioms.find((idiom) => this.isSound(idiom));
    const isPassword = (): boolean => tokens[0].word === 'say' && this.hasRuleOnWords(this.attempt(tokens));
    if (sound && !tokens.some(({ word }) => isQuoted(word)) && !this.isName(tokens.slice(1)) && !isPassword())
      return sound;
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

  /** By the verb table alone. */
  attempt(tokens: readonly Token[], mayGuess = false): ParseAttempt {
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

  /** Whether it was understood, and by a verb that reads what follows it. */
  isSound(attempt: ParseAttempt): boolean {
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

  meaningOf(pronoun: string): Noun[] {
    return (this.pronouns.meaning(pronoun, this.scope.scene) ?? []).filter((noun) => this.scope.scene.canReach(noun));
  }

  /** Whether a pronoun that means this noun can mean nothing else. */
  isSureOf(noun: Noun | undefined): boolean {
    return isItem(noun) && this.pronouns.wasJustNamed(noun);
  }

  reworded(tokens: readonly Token[], rewrite: typeof idiomsOf): Token[][] {
    const words = tokens.map(({ word }) => word);
    // In "tie it to the hook", the last word is no verb.
    const isVerb = (word: string, at: number): boolean =>
      this.scope.scene.world.verbs.has(word) &&
      !(tokens[at].hasArticle && this.lexicon.namesThing(word)) &&
      (at < words.length - 1 || !this.lexicon.namesThing(word)) &&
      !(words[at - 1] === 'to' && this.lexicon.namesCharacter(word));
    // A tally is no adverb, and nor is the BACK of a back door.
    const names = words.filter(
      (word, at) => (word.endsWith('ly') && this.scope.isName([word])) || (word === 'back' && isRear(words, at)),
    );
    return rewrite(words, isVerb)
      .filter((sentence) => names.every((name) => sentence.includes(name)))
      .map((sentence) =>
        significantTokens(sentence.map((word) => tokens.find((token) => token.word === word) ?? { word, typed: word })),
      );
  }

  refusal(attempt: Omit<ParseAttempt, 'result'>, reply: ReplyId, blanks?: Blanks): ParseAttempt {
    const text = this.scope.scene.world.wording.of(reply, blanks);
    return { ...attempt, result: { kind: 'failure', outcome: 'refused', text } };
  }

  /** Whether it is English or the world's own, and so no slip of the fingers. */
  isWord(word: string): boolean {
    const plain = word.replace(/(?:nt|re|ve|ll|d|s)$/, '');
    return !/^\p{L}{4,}$/u.test(word) || this.lexicon.isWord(word) || (plain !== word && this.lexicon.isWord(plain));
  }

  private isName(tokens: readonly Token[]): boolean {
    return this.scope.namesakesOf(textOf(tokens)).length > 0;
  }
}
