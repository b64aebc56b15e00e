import type { Search } from '../../planner';
import type { World } from '../world/world';

const USUAL_STATES = 60_000;
/** A larger world has longer walks, and each of its states counts for more. */
const STATES_PER_ROOM = 60;
const STATES_PER_PIECE = 200;

/** How many states a search may still look at. It never counts time, so that a verdict repeats. */
export class Budget {
  private spent = 0;

  constructor(
    private readonly states: number,
    private readonly onProgress?: (spent: number) => void,
  ) {}

  static for({ rooms, pieces }: World, { effort = 1, onProgress }: Search = {}): Budget {
    const states = USUAL_STATES + STATES_PER_ROOM * rooms.length + STATES_PER_PIECE * pieces.length;
    return new Budget(effort * states, onProgress);
  }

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
  share(part: number, most = Infinity): Budget {
    const states = Math.min(this.states * part, most);
    let passedOn = 0;
    return new Budget(states, (spent) => {
      this.spend((spent - passedOn) * states);
      passedOn = spent;
    });
  }
}
