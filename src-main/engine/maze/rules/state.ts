import type { Status } from '../../core/game';
import { paint, squaresOf, type TimedSquare, type Square } from './geometry';

/** The symbols of the map format. A warp is a digit, and a lit bomb appears only in play. */
export const SYMBOL = {
  wall: 'X',
  floor: '.',
  player: 'P',
  hostage: 'H',
  box: 'B',
  bomb: 'o',
  exit: 'E',
  litBomb: '@',
} as const;
export const WARP_SYMBOLS: readonly string[] = [...'0123456789'];

export const BOMB_LIMIT = 3;
export const FUSE_STEPS = 3;

export const STATUS_OF_ENDING = {
  escaped: 'won',
  'blown-up': 'dead',
  'hostage-hit': 'lost',
  'out-of-steps': 'lost',
  'gave-up': 'lost',
} as const;
export type Ending = keyof typeof STATUS_OF_ENDING;

/** One position. It carries its own terrain and limit, so it needs no map file to be played on. */
export interface MazeState {
  /** Rows in map symbols, without the player and the lit bombs. */
  readonly terrain: readonly string[];
  readonly limit: number;
  readonly player: Square;
  readonly fuses: readonly TimedSquare[];
  readonly steps: number;
  readonly bombs: number;
  readonly freed: number;
  readonly ending?: Ending;
  /** In a game that a blast ended, where its bombs lay. */
  readonly fatalBombs?: readonly Square[];
}

export function statusOf({ ending }: MazeState): Status {
  return ending ? STATUS_OF_ENDING[ending] : 'playing';
}

export function hostagesLeft({ terrain }: MazeState): number {
  return squaresOf(terrain, SYMBOL.hostage).length;
}

/** Whether the limit is near enough to warn of: within a tenth of it, and from five to ten steps. */
export function hasFewStepsLeft({ steps, limit, ending }: MazeState): boolean {
  return !ending && steps > 0 && limit - steps <= Math.min(10, Math.max(5, limit / 10));
}

/** The terrain with the lit bombs and the player drawn over it. */
export function gridOf({ terrain, fuses, player }: MazeState): string[] {
  const rows = [...terrain];
  for (const fuse of fuses) paint(rows, fuse, SYMBOL.litBomb);
  paint(rows, player, SYMBOL.player);
  return rows;
}
