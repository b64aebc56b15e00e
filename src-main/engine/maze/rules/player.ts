import { LitBomb, Obstacle } from './actors';
import type { Board } from './board';
import type { GridDirection } from './geometry';
import { BOMB_LIMIT, FUSE_STEPS, type MazeState } from './state';

/** Each action returns the reason why it was refused, or nothing when it was done. A refusal changes nothing. */
export class Player extends Obstacle {
  readonly name = 'you';
  bombs: number;
  freed: number;

  constructor(board: Board, state: MazeState) {
    super(board, state.player);
    this.bombs = state.bombs;
    this.freed = state.freed;
  }

  walk(heading: GridDirection): string | undefined {
    const ahead = this.board.at(heading.from(this.square));
    const whyRefused = ahead.whyRefused(heading);
    if (whyRefused) return whyRefused;

    this.board.emit({ kind: 'walked', from: this.square, to: ahead.square });
    this.square = ahead.square;
    ahead.onEnter(heading);
    this.board.finishStep();
    return undefined;
  }

  wait(): undefined {
    this.board.emit({ kind: 'waited' });
    this.board.finishStep();
  }

  layBomb(side: GridDirection): string | undefined {
    if (this.bombs === 0) return 'You have no bomb to lay.';
    const beside = this.board.at(side.from(this.square));
    if (!beside.isPlainFloor) return `A bomb needs plain floor, and that is ${beside.name}.`;

    this.bombs -= 1;
    this.board.litBombs.add(new LitBomb(this.board, beside.square, FUSE_STEPS));
    this.board.emit({ kind: 'lit', at: beside.square });
    return undefined;
  }

  /** @returns whether there was room for it */
  pickUpBomb(): boolean {
    if (this.bombs === BOMB_LIMIT) return false;
    this.bombs += 1;
    return true;
  }

  onBlast(): void {
    this.board.end('blown-up');
  }
}
