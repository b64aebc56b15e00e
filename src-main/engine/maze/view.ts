import type { Status } from '../core/game';
import type { Square, TimedSquare } from './rules/geometry';
import type { Key } from './rules/moves';
import type { Ending } from './rules/state';
import type { WinRating } from './text/narration';

export type { Square, TimedSquare };

export interface MazeView {
  readonly kind: 'maze';
  readonly blurb: string;
  /** Rows in map symbols, without the player and the lit bombs. */
  readonly terrain: readonly string[];
  readonly player: Square;
  readonly fuses: readonly TimedSquare[];
  /** Every square that a lit bomb will reach, chains included, with the steps until it does. */
  readonly danger: readonly TimedSquare[];
  /** The squares of the blast that ended the game, if one did. */
  readonly blasted: readonly Square[];
  /** The steps that a held arrow may take. */
  readonly safeSteps: readonly Key[];
  readonly steps: number;
  readonly limit: number;
  readonly hasFewStepsLeft: boolean;
  readonly freed: number;
  readonly hostages: number;
  readonly bombs: number;
  readonly bombLimit: number;
  readonly par?: { readonly steps: number; readonly shortest: boolean };
  /** The position in words, for those who cannot see the board. */
  readonly description: string;
  /** Its most pressing part, to be spoken after each step. */
  readonly announcement: string;
  readonly ending?: {
    readonly status: Exclude<Status, 'playing'>;
    readonly cause: Ending;
    readonly text: string;
    readonly rating?: WinRating;
  };
}
