import type { Board } from './board';
import { sameSquare, squaresAround, type Square } from './geometry';

/** All the explosions of one step. It spreads wave by wave in a loop, so that no chain is too long for the stack. */
export class Blast {
  private waiting: Square[] = [];

  constructor(private readonly board: Board) {}

  spreadFrom(bomb: Square): void {
    this.waiting.push(bomb);
  }

  resolve(): void {
    for (let wave = 0; this.waiting.length > 0; wave++) {
      const bombs = this.waiting;
      this.waiting = [];
      for (const bomb of bombs) this.explode(bomb, wave);
    }
  }

  private explode(bomb: Square, wave: number): void {
    const { board } = this;
    board.emit({ kind: 'exploded', at: bomb, wave });
    for (const square of squaresAround(bomb)) {
      board.at(square).onBlast(this);
      if (sameSquare(square, board.player.square)) board.player.onBlast();
    }
  }
}
