import type { Status } from '../core/game';
import type { Square, TimedSquare } from './rules/geometry';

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
  readonly steps: number;
  readonly limit: number;
  readonly freed: number;
  readonly hostages: number;
  readonly bombs: number;
  readonly bombLimit: number;
  readonly par?: { readonly steps: number; readonly shortest: boolean };
  /** The position in words, for those who cannot see the board. */
  readonly description: string;
  readonly ending?: { readonly status: Exclude<Status, 'playing'>; readonly text: string };
}
