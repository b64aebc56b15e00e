import type { MazeEntry } from '../../src-main/app/catalog/menuEntries';

const isInSeries = (maze: MazeEntry): boolean => !maze.problem && !maze.random && !maze.deleted;

/** The first maze of the list that has not been won. */
export function firstUnsolved(mazes: readonly MazeEntry[]): MazeEntry | undefined {
  return mazes.find((maze) => isInSeries(maze) && !maze.record);
}

/** What follows a win: the next of the list, or after the last, the first that is still unsolved. */
export function mazeAfter(mazes: readonly MazeEntry[], key: string): MazeEntry | undefined {
  const series = mazes.filter(isInSeries);
  const index = series.findIndex((maze) => maze.key === key);
  return index < 0 ? undefined : (series[index + 1] ?? firstUnsolved(series.toSpliced(index, 1)));
}
