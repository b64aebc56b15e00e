import { countOf } from '../../core/text/english';
import type { Blast } from './blast';
import type { Board } from './board';
import { sameSquare, type GridDirection, type Square } from './geometry';
import { SYMBOL } from './state';

/** Whatever stands on a square. Each kind says what it does when the player walks into it, and when a blast reaches it. */
export abstract class Actor {
  /** As it reads in a sentence: "a wall". */
  abstract readonly name: string;

  constructor(
    protected readonly board: Board,
    public square: Square,
  ) {}

  /** Whether a box may be pushed here, or a bomb laid. */
  get isPlainFloor(): boolean {
    return false;
  }

  /** Why the player cannot come in, heading this way. Nothing means that they can. */
  abstract whyRefused(heading: GridDirection): string | undefined;

  /** The player has just stepped here. */
  abstract onEnter(heading: GridDirection): void;

  abstract onBlast(blast: Blast): void;
}

/** An actor that never lets the player in. */
export abstract class Obstacle extends Actor {
  whyRefused(): string {
    return `There is ${this.name} in the way.`;
  }

  onEnter(): void {}
}

/** An actor that the player may walk on, and that no blast harms, unless its kind says otherwise. */
abstract class Walkable extends Actor {
  whyRefused(): string | undefined {
    return undefined;
  }

  onEnter(): void {}

  onBlast(blast: Blast): void;
  onBlast(): void {}
}

export class Floor extends Walkable {
  readonly name = 'floor';

  override get isPlainFloor(): boolean {
    return true;
  }
}

/** What lies beyond the grid. It stops player and box even where the border has a gap. */
export class Edge extends Obstacle {
  readonly name = 'the edge of the maze';

  override whyRefused(): string {
    return 'That is the edge of the maze.';
  }

  onBlast(): void {}
}

export class Wall extends Obstacle {
  readonly name = 'a wall';

  onBlast(): void {
    this.board.clear(this.square);
  }
}

export class Box extends Actor {
  readonly name = 'a box';

  whyRefused(heading: GridDirection): string | undefined {
    const behind = this.board.at(heading.from(this.square));
    return behind.isPlainFloor ? undefined : `The box will not move: behind it is ${behind.name}.`;
  }

  onEnter(heading: GridDirection): void {
    const to = heading.from(this.square);
    this.board.clear(this.square);
    this.board.place(to, SYMBOL.box);
    this.board.emit({ kind: 'pushed', from: this.square, to });
  }

  onBlast(): void {
    this.board.clear(this.square);
  }
}

/** A bomb that lies unlit, waiting to be picked up. */
export class Bomb extends Walkable {
  readonly name = 'a bomb';

  override onEnter(): void {
    this.board.clear(this.square);
    this.board.emit({ kind: 'gathered', at: this.square, kept: this.board.player.pickUpBomb() });
  }

  override onBlast(blast: Blast): void {
    this.board.clear(this.square);
    blast.spreadFrom(this.square);
  }
}

export class LitBomb extends Obstacle {
  readonly name = 'a lit bomb';

  constructor(
    board: Board,
    square: Square,
    public fuse: number,
  ) {
    super(board, square);
  }

  burn(blast: Blast): void {
    this.fuse -= 1;
    if (this.fuse === 0) this.onBlast(blast);
  }

  onBlast(blast: Blast): void {
    this.board.litBombs.delete(this);
    blast.spreadFrom(this.square);
  }
}

export class Hostage extends Walkable {
  readonly name = 'a hostage';

  override onEnter(): void {
    this.board.clear(this.square);
    this.board.player.freed += 1;
    this.board.emit({ kind: 'freed', at: this.square });
  }

  override onBlast(): void {
    this.board.end('hostage-hit');
  }
}

export class MazeExit extends Walkable {
  readonly name = 'the exit';

  override whyRefused(): string | undefined {
    const left = this.board.find(SYMBOL.hostage).length;
    return left === 0 ? undefined : `You cannot leave with ${countOf(left, 'hostage')} still to free.`;
  }

  override onEnter(): void {
    this.board.end('escaped');
  }
}

export class Warp extends Walkable {
  readonly name = 'a warp';

  constructor(
    board: Board,
    square: Square,
    private readonly digit: string,
  ) {
    super(board, square);
  }

  get twin(): Square {
    return this.board.find(this.digit).filter((square) => !sameSquare(square, this.square))[0];
  }

  override onEnter(): void {
    const to = this.twin;
    this.board.player.square = to;
    this.board.emit({ kind: 'warped', from: this.square, to });
  }
}
