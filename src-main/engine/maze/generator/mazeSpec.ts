export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export interface MazeSpec {
  readonly seed: number;
  readonly rows?: number;
  readonly columns?: number;
  readonly difficulty?: Difficulty;
}

export interface GeneratedMaze {
  /** In the map format. */
  readonly text: string;
  /** A winning game in the original's keys. */
  readonly solution: readonly string[];
}
