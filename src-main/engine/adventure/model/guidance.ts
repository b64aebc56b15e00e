import type { AllOf } from './condition';
import type { Text } from './text';

/** The author's own words for one puzzle. */
export interface Hint {
  /** The id of a flag, a variable, a fuse or a thing, or `won`. */
  readonly for: string;
  readonly nudge: string;
  readonly goal: string;
  readonly clue?: string;
  readonly line: number;
}

/** A puzzle as the author wants GOALS to list it. */
export interface JournalEntry {
  readonly goal: Text;
  /** The ids of rooms, things and characters. Seeing any of them is meeting the puzzle. */
  readonly met: readonly string[];
  readonly when: AllOf;
  /** Without it, the puzzle is solved by winning. */
  readonly done?: AllOf;
}
