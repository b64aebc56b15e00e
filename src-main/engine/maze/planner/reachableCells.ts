import { BOMB, BOX, EDGE, EXIT, FLOOR, HOSTAGE, WALL, WARP, type SearchGrid, type UntimedPosition } from './searchGrid';

/**
 * An over-approximation of where the player could ever stand. It grows in rounds, one for each bomb
 * that can be had: in a round, every bomb that could explode next is taken to explode, all at once.
 */
export class ReachableCells {
  /** The bombs held or lit, and those that might be picked up or set off. */
  readonly bombs: number;
  readonly rounds: number = 0;
  private readonly cells: Uint8Array;
  private readonly withoutBombs: Uint8Array;
  private readonly reached: Uint8Array;
  /** The cells of the bombs that are lit, and of those that a blast might set off. */
  private readonly ignited: Uint8Array;

  constructor(
    private readonly grid: SearchGrid,
    private readonly position: UntimedPosition,
  ) {
    this.cells = position.cells.slice();
    this.reached = new Uint8Array(position.cells.length);
    this.ignited = new Uint8Array(position.cells.length);
    for (const cell of position.lit) this.ignited[cell] = 1;

    this.floodFill();
    this.withoutBombs = this.reached.slice();
    for (; this.rounds < this.bombSupply() && this.blast(); this.rounds++) this.floodFill();
    this.bombs = this.bombSupply();
  }

  includes(cell: number): boolean {
    return this.reached[cell] === 1;
  }

  /** A player who started on such a cell instead could reach nothing more. */
  includesWithoutBombs(cell: number): boolean {
    return this.withoutBombs[cell] === 1;
  }

  /** Whether what lies here could be picked up or set off. */
  canUse(cell: number): boolean {
    return this.includes(cell) || this.ignited[cell] === 1;
  }

  /** The maze as open as it could ever be: floor wherever the player might stand, and wall elsewhere. */
  openCells(): Uint8Array {
    return this.position.cells.map((kind, cell) => {
      if (kind === EDGE || kind === EXIT || kind === WARP) return kind;
      return this.includes(cell) ? FLOOR : WALL;
    });
  }

  private bombSupply(): number {
    const { cells, bombs, lit } = this.position;
    let lying = 0;
    for (let cell = cells.indexOf(BOMB); cell >= 0; cell = cells.indexOf(BOMB, cell + 1))
      lying += Number(this.canUse(cell));
    return bombs + lit.length + lying;
  }

  private floodFill(): void {
    const { cells, reached } = this;
    const { sides, landing } = this.grid;
    const queue = [this.position.player];
    reached.fill(0)[this.position.player] = 1;
    for (const cell of queue) {
      if (cells[cell] === EXIT) continue;
      for (const side of sides) {
        const kind = cells[cell + side];
        const next = landing[cell + side];
        if (kind >= WALL || reached[next] === 1) continue;
        if (kind === BOX && [WALL, EDGE, EXIT, WARP].includes(cells[next + side])) continue;
        reached[next] = 1;
        queue.push(next);
      }
    }
  }

  /** @returns whether anything gave way */
  private blast(): boolean {
    const { cells } = this;
    const broken: number[] = [];
    for (let centre = 0; centre < cells.length; centre++) {
      if (!this.canUse(centre) || cells[centre] === WARP || cells[centre] === EXIT) continue;
      const before = broken.length;
      for (const offset of this.grid.around) {
        const kind = cells[centre + offset];
        if (kind === WALL || kind === BOX || kind === BOMB) broken.push(centre + offset);
        // A hostage who cannot have been freed yet would be caught, so no winning game has this blast.
        if (kind === HOSTAGE && !this.includes(centre + offset)) {
          broken.length = before;
          break;
        }
      }
    }
    for (const cell of broken) {
      if (cells[cell] === BOMB) this.ignited[cell] = 1;
      cells[cell] = FLOOR;
    }
    return broken.length > 0;
  }
}
