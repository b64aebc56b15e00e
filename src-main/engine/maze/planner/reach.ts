import { BOMB, BOX, EDGE, EXIT, FLOOR, HOSTAGE, WALL, WARP, type Chart, type Scene } from './chart';

/**
 * Everywhere that the player could ever stand, erring only on the generous side. It grows in rounds, one for each bomb
 * that can be had: in a round, every bomb that could explode next is taken to explode, all at once.
 */
export class Reach {
  /** The bombs held or lit, and those that might be picked up or set off. */
  readonly bombs: number;
  readonly rounds: number = 0;
  private readonly cells: Uint8Array;
  private readonly withoutBombs: Uint8Array;
  private readonly reached: Uint8Array;
  /** The cells of the bombs that are lit, and of those that a blast might set off. */
  private readonly sparked: Uint8Array;

  constructor(
    private readonly chart: Chart,
    private readonly scene: Scene,
  ) {
    this.cells = scene.cells.slice();
    this.reached = new Uint8Array(scene.cells.length);
    this.sparked = new Uint8Array(scene.cells.length);
    for (const cell of scene.lit) this.sparked[cell] = 1;

    this.flood();
    this.withoutBombs = this.reached.slice();
    for (; this.rounds < this.supply() && this.blast(); this.rounds++) this.flood();
    this.bombs = this.supply();
  }

  includes(cell: number): boolean {
    return this.reached[cell] === 1;
  }

  /** A player who started on such a cell instead could reach nothing more. */
  includesWithoutBombs(cell: number): boolean {
    return this.withoutBombs[cell] === 1;
  }

  /** Whether what lies here could be picked up or set off. */
  disturbs(cell: number): boolean {
    return this.includes(cell) || this.sparked[cell] === 1;
  }

  /** The maze as open as it could ever be: floor wherever the player might stand, and wall elsewhere. */
  openCells(): Uint8Array {
    return this.scene.cells.map((kind, cell) => {
      if (kind === EDGE || kind === EXIT || kind === WARP) return kind;
      return this.includes(cell) ? FLOOR : WALL;
    });
  }

  private supply(): number {
    const { cells, bombs, lit } = this.scene;
    let lying = 0;
    for (let cell = cells.indexOf(BOMB); cell >= 0; cell = cells.indexOf(BOMB, cell + 1))
      lying += Number(this.disturbs(cell));
    return bombs + lit.length + lying;
  }

  private flood(): void {
    const { cells, reached } = this;
    const { sides, landing } = this.chart;
    const queue = [this.scene.player];
    reached.fill(0)[this.scene.player] = 1;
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
      if (!this.disturbs(centre) || cells[centre] === WARP || cells[centre] === EXIT) continue;
      const before = broken.length;
      for (const offset of this.chart.around) {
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
      if (cells[cell] === BOMB) this.sparked[cell] = 1;
      cells[cell] = FLOOR;
    }
    return broken.length > 0;
  }
}
