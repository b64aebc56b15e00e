import type { Difficulty } from '../../engine/maze/generator/mazeSpec';
import type { MazeView } from '../../engine/maze/view';
import type { MazeRecord } from '../userData/records';
import type { GameSummary } from './gameSummaries';

export interface WorldEntry extends GameSummary {
  /** What `open` takes. */
  readonly key: string;
  /** Its files are the player's own, to edit, share or delete. */
  readonly own: boolean;
  /** Its files have yet to be read, so its title is only a guess. */
  readonly pending?: boolean;
  /** The titles of the endings that the player has reached. */
  readonly endingsFound?: readonly string[];
  /** Set when there is a game under way to continue. */
  readonly progress?: { readonly place: string; readonly score: string; readonly turn: number };
}

export interface MazeEntry extends WorldEntry {
  /** Rows in map symbols, for a thumbnail. Empty for a broken map. */
  readonly grid: readonly string[];
  readonly limit?: number;
  readonly par?: MazeView['par'];
  readonly chapter?: string;
  /** The best win on this very map. */
  readonly record?: MazeRecord;
  readonly random?: { readonly difficulty: Difficulty; readonly seed: number };
  /** Its file is gone, and it is listed for the sake of its saves. */
  readonly deleted?: true;
}

export interface MainMenu {
  readonly worlds: readonly WorldEntry[];
  readonly mazes: { readonly count: number; readonly won: number; readonly folder: string };
  /** The game played last, if it is still under way: what Continue opens. */
  readonly latest?: WorldEntry;
}
