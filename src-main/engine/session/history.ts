/** One run at a game, from a start or a load. Undoing a hint does not unsee it, so this outlives UNDO. */
export interface Attempt {
  guided: boolean;
  /** The `edition` of the game that it began in. Empty where that was another, and is no longer known. */
  readonly edition?: string;
}

interface EntryBase {
  /** The clause that led here. */
  readonly cause: string;
  /** `joined`: by the same line as the entry before. `jumped`: not by play, but by LOAD, RESTART or REWIND. */
  readonly reached: 'played' | 'joined' | 'jumped';
  readonly attempt: Attempt;
}

export interface HistoryEntry<State> extends EntryBase {
  readonly state: State;
}

/** An entry from a save, whose state has not been needed yet. */
export interface EncodedEntry extends EntryBase {
  readonly data: unknown;
}

/** How far one UNDO or REDO goes: a whole typed line, or one command of it. */
export type UndoUnit = 'line' | 'step';

/** Every state that a game has passed through. States are immutable and share their parts, so there is no limit. */
export class History<State> {
  private readonly entries: HistoryEntry<State>[];
  private index = 0;

  /**
   * @param earlier what led to the present, oldest first. Each is decoded only when UNDO nears it.
   * @param decode gives nothing for an entry that no longer fits the game
   */
  constructor(
    present: HistoryEntry<State>,
    private earlier: EncodedEntry[] = [],
    private readonly decode?: (entry: EncodedEntry) => HistoryEntry<State> | undefined,
  ) {
    this.entries = [present];
  }

  get present(): HistoryEntry<State> {
    return this.entries[this.index];
  }

  get canUndo(): boolean {
    return this.index > 0 || this.decodeEarlier();
  }

  get canRedo(): boolean {
    return this.index < this.entries.length - 1;
  }

  /** Every entry before the present, oldest first. */
  get past(): HistoryEntry<State>[] {
    while (this.decodeEarlier());
    return this.entries.slice(0, this.index);
  }

  record(entry: HistoryEntry<State>): void {
    this.index += 1;
    this.entries.length = this.index;
    this.entries.push(entry);
  }

  /** @returns the causes of what was taken back, oldest first */
  undo(unit: UndoUnit): string[] {
    const causes: string[] = [];
    while (this.canUndo) {
      const { cause, reached } = this.entries[this.index--];
      causes.unshift(cause);
      if (unit === 'step' || reached !== 'joined') break;
    }
    return causes;
  }

  /** @returns the causes of what was done again */
  redo(unit: UndoUnit): string[] {
    const causes: string[] = [];
    while (this.canRedo) {
      causes.push(this.entries[++this.index].cause);
      if (unit === 'step' || this.entries[this.index + 1]?.reached !== 'joined') break;
    }
    return causes;
  }

  /** The present, and then what `lines` UNDOs would pass through. Nothing is decoded. */
  newestFirst(lines: number): (HistoryEntry<State> | EncodedEntry)[] {
    const recent: (HistoryEntry<State> | EncodedEntry)[] = [];
    for (let at = this.index, left = lines; at >= -this.earlier.length; at--) {
      const entry = at >= 0 ? this.entries[at] : this.earlier[this.earlier.length + at];
      recent.push(entry);
      if (left === 0) break;
      if (entry.reached !== 'joined') left--;
    }
    return recent;
  }

  private decodeEarlier(): boolean {
    const encoded = this.earlier.pop();
    const entry = encoded && this.decode?.(encoded);
    if (!entry) {
      this.earlier = [];
      return false;
    }
    this.entries.unshift(entry);
    this.index++;
    return true;
  }
}
