/** How many states a search may still look at. It never counts time, so that a verdict repeats. */
export class Budget {
  private spent = 0;

  constructor(
    private readonly states: number,
    private readonly onProgress?: (spent: number) => void,
  ) {}

  get isSpent(): boolean {
    return this.spent >= this.states;
  }

  spend(states: number): void {
    const percent = (): number => Math.min(100, Math.floor((100 * this.spent) / this.states));
    const before = percent();
    this.spent += states;
    if (percent() > before) this.onProgress?.(percent() / 100);
  }

  /** A share of this budget, so that one method cannot starve the next. */
  share(part: number): Budget {
    const states = this.states * part;
    let passedOn = 0;
    return new Budget(states, (spent) => {
      this.spend((spent - passedOn) * states);
      passedOn = spent;
    });
  }
}
