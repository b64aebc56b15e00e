import type { Finding } from '../../engine/core/errors';
import type { Game } from '../../engine/core/game';
import type { GeneratedMaze, MazeSpec } from '../../engine/maze/generator/mazeSpec';
import type { Solver } from '../../engine/session/solver';

/** Runs one long search at a time. A new search, or `cancel`, rejects the one in hand with SearchCancelled. */
export interface SearchRunner extends Solver {
  audit(game: Game): Promise<Finding[]>;
  generate(spec: MazeSpec): Promise<GeneratedMaze>;
  cancel(): void;
}
