import { countOf, withCommas } from '../../core/text/english';
import type { Wording } from '../language/wording';
import type { Scene } from './scene';
import type { AdventureState } from './state';
import type { Thing } from './thing';

export interface Rank {
  readonly from: number;
  readonly title: string;
}

/** The score is the points awarded, plus the worth of the bag. */
export class Scoring {
  readonly maximum: number;
  private readonly treasures: readonly Thing[];
  private readonly ranks: readonly Rank[];

  constructor(
    private readonly unit: 'points' | 'dollars',
    /** All that can be awarded, by name. */
    readonly awards: ReadonlyMap<string, number>,
    /** For FULL SCORE, by the name that a rule gives its points. */
    readonly reasons: ReadonlyMap<string, string>,
    things: readonly Thing[],
    ranks: readonly Rank[],
    maximum: number | undefined,
  ) {
    this.treasures = things.filter((thing) => thing.worth > 0);
    this.ranks = ranks.toSorted((a, b) => b.from - a.from);
    this.maximum = maximum ?? sum(awards.values()) + sum(this.treasures.map((thing) => thing.worth));
  }

  awardedIn(state: AdventureState): number {
    return sum(state.awards.values());
  }

  of(scene: Scene): number {
    let score = this.awardedIn(scene.state);
    for (const thing of this.treasures) if (scene.isCarried(thing)) score += thing.worth;
    return score;
  }

  amount(score: number): string {
    return this.unit === 'dollars' ? `$${withCommas(score)}` : countOf(score, 'point');
  }

  label(score: number): string {
    return this.unit === 'dollars' || this.maximum === 0 ? this.amount(score) : `${score} of ${this.maximum}`;
  }

  sentence(score: number, turn: number, wording: Wording): string {
    const rank = this.ranks.find(({ from }) => from <= score)?.title;
    const blanks = { amount: this.amount(score), maximum: this.amount(this.maximum), turns: countOf(turn, 'turn') };
    const sentence = wording.of(this.maximum === 0 ? 'score-alone' : 'score', blanks);
    return rank ? `${sentence} ${wording.of('rank', { rank })}` : sentence;
  }
}

function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}
