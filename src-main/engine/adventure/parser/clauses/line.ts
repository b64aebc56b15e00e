import { isStatement } from '../../language/statements';
import { containsPhrase, wordsOf } from '../../language/words';

/** The line in hand, so that each of its clauses can be read in the light of its neighbours. */
export class Line {
  private at = -1;
  private isAtClause = false;

  constructor(
    readonly text: string,
    private clauses: readonly string[],
  ) {}

  /** Moves on to a clause. One that the line does not have is a step of a chain, and has no neighbours. */
  moveTo(clause: string): void {
    const at = this.clauses.indexOf(clause, this.at + 1);
    this.isAtClause = at >= 0;
    if (this.isAtClause) this.at = at;
  }

  /** Goes back to the clause that the last steps stood for. */
  endChain(): void {
    this.isAtClause = this.at >= 0;
  }

  /** Keeps a clause's neighbours for the words that take its place. */
  reword(clause: string, words: string): string {
    this.clauses = this.clauses.map((one) => (one === clause ? words : one));
    return words;
  }

  /** What was typed for a clause, or for the chain that it is a step of. A step with a quoted name is the game's own. */
  typedFor(clause: string): string | undefined {
    const whole = this.isAtClause ? undefined : this.clauses[this.at];
    if (whole && containsPhrase(wordsOf(whole), wordsOf(clause))) return whole;
    return clause.includes('"') ? undefined : clause;
  }

  get earlier(): readonly string[] {
    return this.isAtClause ? this.clauses.slice(0, this.at) : [];
  }

  /** What the line has told of before this clause, which may be what it is about. */
  get reasons(): readonly string[] {
    return this.earlier.filter((clause) => isStatement(clause) || /^i\b/i.test(clause));
  }

  get later(): readonly string[] {
    return this.isAtClause ? this.clauses.slice(this.at + 1) : [];
  }

  /** The next clause, if it is part of the same sentence. */
  get sequel(): string | undefined {
    const [next] = this.later;
    return next !== undefined && this.runsOnTo(next) ? next : undefined;
  }

  /** Whether this clause is part of the same sentence as the one before. */
  get isSequel(): boolean {
    return this.earlier.length > 0 && this.runsOnTo(this.clauses[this.at]);
  }

  /** The question mark is no part of the clause. */
  get isQuestion(): boolean {
    return this.isAtClause && this.text.includes(`${this.clauses[this.at]}?`);
  }

  private runsOnTo(clause: string): boolean {
    return /(?:\band(?: then)?|,(?: so)?)\s+$/i.test(this.text.slice(0, Math.max(0, this.text.lastIndexOf(clause))));
  }
}
