import type { Budget } from '../../core/budget';
import type { Chart } from './chart';
import { Outlook } from './outlook';
import { ruleAwardsOf, type Position } from './position';
import type { Repertoire } from './repertoire';

/** Tries every move from every state, nearest first. It settles what the other methods cannot, if the world is small. */
export class ExhaustiveSearch {
  constructor(
    private readonly chart: Chart,
    private readonly repertoire: Repertoire,
    private readonly budget: Budget,
  ) {}

  run(start: Position): Position | 'lost' | 'unknown' {
    const seen = new Set([this.keyOf(start)]);
    for (let layer = [start]; layer.length > 0;) {
      const nextLayer: Position[] = [];
      for (const position of layer) {
        if (this.budget.isSpent) return 'unknown';
        for (const move of this.repertoire.all(position.state)) {
          const next = position.after(move, this.budget);
          if (next?.isWon) return next;
          if (!next || seen.has(this.keyOf(next))) continue;
          seen.add(this.keyOf(next));
          if (next.state.flags === position.state.flags || this.hasHope(next)) nextLayer.push(next);
        }
      }
      layer = nextLayer;
    }
    return 'lost';
  }

  private hasHope({ state }: Position): boolean {
    return Outlook.from(this.chart, state, this.budget).canWin;
  }

  /** Scoring is just another way to let a turn pass, unless a rule has taken over WAIT. */
  private keyOf({ key, state }: Position): string {
    return this.chart.rulebook.forVerb('wait').length > 0 ? `${key} ${ruleAwardsOf(state)}` : key;
  }
}
