import { Board } from './board';
import { nameOf, squaresAround } from './geometry';
import type { MazeState } from './state';
import type { FuseView, Square } from './view';

/** What the lit bombs will do if nobody meddles with them, found by letting their fuses burn on a spare board. */
export class Forecast {
  /** The position now, and after each step until the last fuse has run out. */
  readonly positions: MazeState[];
  /** For each of those steps, the squares that it blasts, by name. */
  private readonly blasts = [new Map<string, Square>()];

  constructor(state: MazeState) {
    this.positions = [state];
    const board = new Board(state);
    while (board.litBombs.size > 0) {
      board.finishStep();
      const squares = board.events
        .splice(0)
        .flatMap((event) => (event.kind === 'exploded' ? squaresAround(event.at) : []))
        .filter(({ row, column }) => state.terrain[row]?.[column] !== undefined);
      this.blasts.push(new Map(squares.map((square) => [nameOf(square), square])));
      this.positions.push(board.toState());
    }
  }

  strikes(square: Square, step: number): boolean {
    return this.blasts[step]?.has(nameOf(square)) ?? false;
  }

  /** The steps until a blast first reaches a square, if one does. */
  stepsUntil(square: Square): number | undefined {
    const step = this.blasts.findIndex((blast) => blast.has(nameOf(square)));
    return step < 0 ? undefined : step;
  }

  danger(): FuseView[] {
    return this.blasts.flatMap((blast, steps) =>
      [...blast.values()].filter((square) => this.stepsUntil(square) === steps).map((square) => ({ ...square, steps })),
    );
  }
}
