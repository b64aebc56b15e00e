/** One run at a game, from a start or a load. Undoing a hint does not unsee it, so this outlives UNDO. */
export interface Attempt {
  guided: boolean;
}

export interface HistoryEntry<State> {
  readonly state: State;
  /** The clause that led here. */
  readonly cause: string;
  /** `joined`: by the same line as the moment before. `jumped`: not by play, but by LOAD, RESTART or REWIND. */
  readonly reached: 'played' | 'joined' | 'jumped';
  readonly attempt: Attempt;
}

/** How far one UNDO or REDO goes: a whole typed line, or one command of it. */
export type UndoUnit = 'line' | 'step';

/** Every state that a game has passed through. States are immutable and share their parts, so there is no limit. */
export class History<State> {
  private readonly moments: HistoryEntry<State>[] = [];
  private index = -1;

  /** @param past the present and then what led to it, newest first. It is read only as far back as is needed. */
  constructor(private readonly past: Iterator<HistoryEntry<State>>) {
    this.readEarlier(0);
  }

  get present(): HistoryEntry<State> {
    return this.moments[this.index];
  }

  get canUndo(): boolean {
    this.readEarlier(1);
    return this.index > 0;
  }

  get canRedo(): boolean {
    return this.index < this.moments.length - 1;
  }

  record(moment: HistoryEntry<State>): void {
    this.index += 1;
    this.moments.length = this.index;
    this.moments.push(moment);
  }

  /** @returns the causes of what was taken back, oldest first */
  undo(unit: UndoUnit): string[] {
    const causes: string[] = [];
    while (this.canUndo) {
      const { cause, reached } = this.moments[this.index--];
      causes.unshift(cause);
      if (unit === 'step' || reached !== 'joined') break;
    }
    return causes;
  }

  /** @returns the causes of what was done again */
  redo(unit: UndoUnit): string[] {
    const causes: string[] = [];
    while (this.canRedo) {
      causes.push(this.moments[++this.index].cause);
      if (unit === 'step' || this.moments[this.index + 1]?.reached !== 'joined') break;
    }
    return causes;
  }

  /** The present, and before it what `lines` UNDOs would pass through. Oldest first. */
  recent(lines = Infinity): HistoryEntry<State>[] {
    this.readEarlier(Infinity);
    let first = this.index;
    for (let left = lines; first > 0 && left > 0; first--) {
      if (this.moments[first].reached !== 'joined') left--;
    }
    return this.moments.slice(first, this.index + 1);
  }

  private readEarlier(steps: number): void {
    while (this.index < steps) {
      const { done, value } = this.past.next();
      if (done) return;
      this.moments.unshift(value);
      this.index++;
    }
  }
}
