const REPORTS = 50;

/** How much searching may still be done. It counts states and never time, so that results repeat. */
export class Budget {
  private spent = 0;
  private reported = 0;

  constructor(
    private readonly size: number,
    private readonly onProgress?: (spent: number) => void,
    private readonly whole?: Budget,
  ) {}

  get left(): number {
    return Math.max(0, this.size - this.spent);
  }

  get isSpent(): boolean {
    return this.spent >= this.size;
  }

  spend(states: number): void {
    this.spent += states;
    this.whole?.spend(states);
    if (this.onProgress && this.spent - this.reported >= this.size / REPORTS) {
      this.reported = this.spent;
      this.onProgress(Math.min(1, this.spent / this.size));
    }
  }

  /** A part of what is left, for one stage of a search. What the part spends, the whole spends too. */
  part(most: number): Budget {
    return new Budget(Math.min(most, this.left), undefined, this);
  }

  /** A part that is measured against the whole, so that one method cannot starve the next. */
  share(fraction: number, most = Infinity): Budget {
    return new Budget(Math.min(this.size * fraction, most), undefined, this);
  }
}
