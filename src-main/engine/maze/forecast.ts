import { Board } from './board';
import { squaresAround } from './geometry';
import type { MazeState } from './state';
import type { FuseView, Square } from './view';

/** What the lit bombs will do if nobody meddles with them, found by letting their fuses burn on a spare board. */
export class Forecast {
  /** The position now, and after each step until the last fuse has run out. */
  readonly positions: MazeState[];
  /** For each of those steps, the squares that it blasts, by their places in reading order. */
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
        for (const square of squaresAround(event.at)) if (board.holds(square)) blast.add(this.placeOf(square));
      }
      this.blasts.push(blast);
      this.positions.push(board.toState());
    }
  }

  strikes(square: Square, step: number): boolean {
    return this.blasts[step]?.has(this.placeOf(square)) ?? false;
  }

  /** The steps until a blast first reaches a square, if one does. */
  stepsUntil(square: Square): number | undefined {
    const step = this.blasts.findIndex((blast) => blast.has(this.placeOf(square)));
    return step < 0 ? undefined : step;
  }

  danger(): FuseView[] {
    return this.blasts.flatMap((blast, steps) =>
      [...blast]
        .map((place) => ({ row: Math.floor(place / this.columns), column: place % this.columns, steps }))
        .filter((square) => this.stepsUntil(square) === steps),
    );
  }

  private placeOf({ row, column }: Square): number {
    return row * this.columns + column;
  }
}
