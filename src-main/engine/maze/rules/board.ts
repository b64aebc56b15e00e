import { Bomb, Box, Edge, MazeExit, Floor, Hostage, LitBomb, Wall, Warp, type Actor } from './actors';
import { Blast } from './blast';
import type { MazeEvent } from './events';
import { paint, sameSquare, squaresOf, type Square } from './geometry';
import { Player } from './player';
import { SYMBOL, type Ending, type MazeState } from './state';

const ACTOR_OF_SYMBOL: Readonly<Record<string, new (board: Board, square: Square) => Actor>> = {
  [SYMBOL.floor]: Floor,
  [SYMBOL.wall]: Wall,
  [SYMBOL.box]: Box,
  [SYMBOL.bomb]: Bomb,
  [SYMBOL.hostage]: Hostage,
  [SYMBOL.exit]: MazeExit,
};

/** When one step brings several endings, the first of these is the one that counts. */
const PRECEDENCE: readonly Ending[] = ['blown-up', 'hostage-hit', 'escaped', 'out-of-steps'];

/** A mutable copy of a state, for the actors to change during one move. */
export class Board {
  readonly player: Player;
  readonly litBombs: Set<LitBomb>;
  readonly events: MazeEvent[] = [];
  private readonly terrain: string[];
  private readonly limit: number;
  private readonly endings = new Set<Ending>();
  private steps: number;

  constructor(state: MazeState) {
    this.terrain = [...state.terrain];
    this.limit = state.limit;
    this.steps = state.steps;
    this.player = new Player(this, state);
    this.litBombs = new Set(state.fuses.map(({ row, column, steps }) => new LitBomb(this, { row, column }, steps)));
  }

  contains({ row, column }: Square): boolean {
    return row >= 0 && row < this.terrain.length && column >= 0 && column < this.terrain[0].length;
  }

  /** What is on a square, leaving the player aside. */
  at(square: Square): Actor {
    if (!this.contains(square)) return new Edge(this, square);
    for (const bomb of this.litBombs) if (sameSquare(bomb.square, square)) return bomb;
    const symbol = this.terrain[square.row][square.column];
    const Kind = ACTOR_OF_SYMBOL[symbol];
    return Kind ? new Kind(this, square) : new Warp(this, square, symbol);
  }

  find(symbol: string): Square[] {
    return squaresOf(this.terrain, symbol);
  }

  place(square: Square, symbol: string): void {
    paint(this.terrain, square, symbol);
  }

  clear(square: Square): void {
    this.place(square, SYMBOL.floor);
  }

  emit(event: MazeEvent): void {
    this.events.push(event);
  }

  end(ending: Ending): void {
    this.endings.add(ending);
  }

  /** What follows each move, push and wait: the fuses burn, and the step is counted. */
  finishStep(): void {
    const blast = new Blast(this);
    for (const bomb of this.litBombs) bomb.burn(blast);
    blast.resolve();
    this.steps += 1;
    if (this.steps >= this.limit) this.end('out-of-steps');
  }

  toState(): MazeState {
    const ending = PRECEDENCE.find((candidate) => this.endings.has(candidate));
    return {
      terrain: [...this.terrain],
      limit: this.limit,
      player: this.player.square,
      fuses: [...this.litBombs].map(({ square, fuse }) => ({ ...square, steps: fuse })),
      steps: this.steps,
      bombs: this.player.bombs,
      freed: this.player.freed,
      ...(ending && { ending }),
    };
  }
}
