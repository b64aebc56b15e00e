import { Board } from './board';
import { squaresAround, type TimedSquare, type Square } from './geometry';
import type { MazeState } from './state';

/** What the lit bombs will do if the player changes nothing, found by simulating their fuses on a copy of the board. */
export class BlastPreview {
  /** The position now, and after each step until the last fuse has run out. */
  readonly positions: MazeState[];
  /** Every bomb that explodes, in order. */
  readonly bombs: Square[] = [];
  /** For each step, the squares that it blasts, by their indices in reading order. */
  private readonly blasts = [new Set<number>()];
  private readonly columns: number;

  constructor(state: MazeState) {
    this.positions = [state];
    this.columns = state.terrain[0].length;
    const board = new Board(state);
    while (board.litBombs.size > 0) {
      board.finishStep();
      const blast = new Set<number>();
      for (const event of board.events.splice(0)) {
        if (event.kind !== 'exploded') continue;
        this.bombs.push(event.at);
        for (const square of squaresAround(event.at)) if (board.contains(square)) blast.add(this.indexOf(square));
      }
      this.blasts.push(blast);
      this.positions.push(board.toState());
    }
  }

  reaches(square: Square, step: number): boolean {
    return this.blasts[step]?.has(this.indexOf(square)) ?? false;
  }

  /** The steps until a blast first reaches a square, if one does. */
  stepsUntil(square: Square): number | undefined {
    const step = this.blasts.findIndex((blast) => blast.has(this.indexOf(square)));
    return step < 0 ? undefined : step;
  }

  danger(): TimedSquare[] {
    return this.blasts.flatMap((blast, steps) =>
      [...blast]
        .map((index) => ({ row: Math.floor(index / this.columns), column: index % this.columns, steps }))
        .filter((square) => this.stepsUntil(square) === steps),
    );
  }

  private indexOf({ row, column }: Square): number {
    return row * this.columns + column;
  }
}
