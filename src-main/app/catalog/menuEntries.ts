import type { Difficulty } from '../../engine/maze/generator/order';
import type { MazeView } from '../../engine/maze/view';
import type { MazeRecord } from '../userData/records';
import type { GameSummary } from './gameSummaries';

export interface WorldEntry extends GameSummary {
  /** What `open` takes. */
  readonly key: string;
  /** The player's own, as opposed to one that we ship. */
  readonly own: boolean;
  /** Its files have yet to be read, so its title is only a guess. */
  readonly pending?: boolean;
  /** Set when there is a game under way to continue. */
  readonly progress?: { readonly place: string; readonly score: string; readonly turn: number };
}

export interface MazeEntry extends WorldEntry {
  /** Rows in map symbols, for a thumbnail. Empty for a broken map. */
  readonly grid: readonly string[];
  readonly limit?: number;
  readonly chapter?: string;
  readonly random?: { readonly difficulty: Difficulty; readonly seed: number };
  /** Its file is gone, and it is listed because a save holds its map. */
  readonly deleted?: true;
  readonly par?: MazeView['par'];
  /** The fewest steps in which it was won, and whether the guide helped with that game. */
  readonly record?: MazeRecord;
}

export interface MainMenu {
  readonly worlds: readonly WorldEntry[];
  readonly mazes: { readonly count: number; readonly won: number };
  /** The game played last, if it is still under way: what Continue opens. */
  readonly latest?: WorldEntry;
}
