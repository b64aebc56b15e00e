import { wordsOf } from '../language/words';
import type { Lexicon } from './lexicon';

export const LOOKING = /\b(?:look|peek|peer|search|check|feel)\b/i;
export const PLACE_TO_LOOK = /^\s*(?:under|underneath|beneath|behind|inside|in|at) (?:the|my|that) /i;
const OPENING_VERB = /^(?:(?:now|first|ok|i),? )*((\p{L}+)(?: up| at| on| off)?) ./iu;

/** Puts back the verb or the object that a clause shares with its neighbour. */
export class Ellipsis {
  constructor(
    private readonly line: string,
    private readonly clauses: readonly string[],
    private readonly lexicon: Lexicon,
  ) {}

  get wholeClauses(): string[] {
    return this.clauses.map((_, at) => this.withSharedVerb(at) ?? this.withSharedObject(at));
  }

  /** "Look in the mirror, then under the bed", "take the lamp, then the key". */
  private withSharedVerb(at: number): string | undefined {
    const [clause, earlier = ''] = [this.clauses[at], this.clauses[at - 1]];
    if (PLACE_TO_LOOK.test(clause)) return LOOKING.test(earlier) ? `look ${clause}` : undefined;
    const words = wordsOf(clause);
    const isName =
      words.length < 4 &&
      ['then', 'finally', 'lastly'].some((joint) => this.line.includes(`${joint} ${clause}`)) &&
      (/^the /i.test(clause) || (this.lexicon.namesThing(words[0] ?? '') && !this.lexicon.startsCommand(words[0])));
    if (!isName || at === 0) return undefined;
    const [, verb, word] = OPENING_VERB.exec(this.withSharedVerb(at - 1) ?? earlier) ?? [];
    const isShared = verb && this.lexicon.takesNoun(word.toLowerCase()) && !this.lexicon.isWalking(word.toLowerCase());
    return isShared ? `${verb} ${clause}` : undefined;
  }

  /** "Pick up and read the letter". */
  private withSharedObject(at: number): string {
    const clause = this.clauses[at];
    const [, verb] = /^(take|get|grab|pick up|open|unlock|examine|x|look at|lift)$/i.exec(clause) ?? [];
    const [, object] = /^\S+ (?:up |on |off |at )?(the .+)/i.exec(this.clauses[at + 1] ?? '') ?? [];
    return verb && object && this.line.toLowerCase().includes(`${verb.toLowerCase()} and `)
      ? `${verb} ${object}`
      : clause;
  }
}
