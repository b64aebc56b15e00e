import { countOf } from '../core/text/english';
import type { Blast } from './blast';
import type { Board } from './board';
import { sameSquare, type Direction } from './geometry';
import { SYMBOL } from './state';
import type { Square } from './view';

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
  abstract objection(heading: Direction): string | undefined;

  /** The player has just stepped here. */
  abstract welcome(heading: Direction): void;

  abstract suffer(blast: Blast): void;
}

/** An actor that never lets the player in. */
export abstract class Obstacle extends Actor {
  objection(): string {
    return `There is ${this.name} in the way.`;
  }

  welcome(): void {}
}

/** An actor that the player may walk on, and that no blast harms, unless its kind says otherwise. */
abstract class Ground extends Actor {
  objection(): string | undefined {
    return undefined;
  }

  welcome(): void {}

  suffer(blast: Blast): void;
  suffer(): void {}
}

export class Floor extends Ground {
  readonly name = 'floor';

  override get isPlainFloor(): boolean {
    return true;
  }
}

/** What lies beyond the grid. It stops player and box even where the border has a gap. */
export class Edge extends Obstacle {
  readonly name = 'the edge of the maze';

  override objection(): string {
    return 'That is the edge of the maze.';
  }

  suffer(): void {}
}

export class Wall extends Obstacle {
  readonly name = 'a wall';

  suffer(): void {
    this.board.clear(this.square);
  }
}

export class Box extends Actor {
  readonly name = 'a box';

  objection(heading: Direction): string | undefined {
    const behind = this.board.at(heading.from(this.square));
    return behind.isPlainFloor ? undefined : `The box will not move: behind it is ${behind.name}.`;
  }

  welcome(heading: Direction): void {
    const to = heading.from(this.square);
    this.board.clear(this.square);
    this.board.place(to, SYMBOL.box);
    this.board.tell({ kind: 'pushed', from: this.square, to });
  }

  suffer(): void {
    this.board.clear(this.square);
  }
}

/** A bomb that lies unlit, waiting to be picked up. */
export class Bomb extends Ground {
  readonly name = 'a bomb';

  override welcome(): void {
    this.board.clear(this.square);
    this.board.tell({ kind: 'gathered', at: this.square, kept: this.board.player.pocketBomb() });
  }

  override suffer(blast: Blast): void {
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
    if (this.fuse === 0) this.suffer(blast);
  }

  suffer(blast: Blast): void {
    this.board.litBombs.delete(this);
    blast.spreadFrom(this.square);
  }
}

export class Hostage extends Ground {
  readonly name = 'a hostage';

  override welcome(): void {
    this.board.clear(this.square);
    this.board.player.freed += 1;
    this.board.tell({ kind: 'freed', at: this.square });
  }

  override suffer(): void {
    this.board.end('hostage-hit');
  }
}

export class Exit extends Ground {
  readonly name = 'the exit';

  override objection(): string | undefined {
    const left = this.board.find(SYMBOL.hostage).length;
    return left === 0 ? undefined : `You cannot leave with ${countOf(left, 'hostage')} still to free.`;
  }

  override welcome(): void {
    this.board.end('escaped');
  }
}

export class Warp extends Ground {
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

  override welcome(): void {
    const to = this.twin;
    this.board.player.square = to;
    this.board.tell({ kind: 'warped', from: this.square, to });
  }
}
