import type { Status } from '../core/game';

/** Counted from 0 at the top left. */
export interface Square {
  readonly row: number;
  readonly column: number;
}

export interface FuseView extends Square {
  /** Steps until it explodes: 1 means at the end of the next step. */
  readonly steps: number;
}

export interface MazeView {
  readonly kind: 'maze';
  readonly blurb: string;
  /** Rows in map symbols, without the player and the lit bombs. */
  readonly terrain: readonly string[];
  readonly player: Square;
  readonly fuses: readonly FuseView[];
  /** Every square that a lit bomb will reach, chains included, with the steps until it does. */
  readonly danger: readonly FuseView[];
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
