import { BOMB, BOX, EDGE, EXIT, FLOOR, HOSTAGE, WALL, WARP, type Chart } from './chart';

/**
 * Everywhere that the player could ever stand, erring only on the generous side. It grows in rounds, one for each bomb
 * that can be had: in a round, every bomb that could explode next is taken to explode, all at once.
 */
export class Reach {
  /** The bombs held or lit, and those that might be picked up or set off. */
  readonly bombs: number;
  private readonly cells: Uint8Array;
  private readonly reached: Uint8Array;
  /** The cells where a bomb might go off. */
  private readonly centres = new Set<number>();

  constructor(private readonly chart: Chart) {
    const { state } = chart;
    this.cells = chart.cells.slice();
    this.reached = new Uint8Array(chart.cells.length);
    for (const fuse of state.fuses) this.centres.add(chart.cellOf(fuse));

    const supply = (): number => state.bombs + state.fuses.length + this.lyingWithinReach();
    this.flood();
    for (let blasts = 0; blasts < supply() && this.blast(); blasts++) this.flood();
    this.bombs = supply();
  }

  includes(cell: number): boolean {
    return this.reached[cell] === 1;
  }

  /** Whether a bomb that lies here could be picked up or set off. */
  disturbs(cell: number): boolean {
    return this.includes(cell) || (this.chart.cells[cell] === BOMB && this.cells[cell] !== BOMB);
  }

  /** The maze as open as it could ever be: floor wherever the player might stand, and wall elsewhere. */
  openCells(): Uint8Array {
    return this.chart.cells.map((kind, cell) => {
      if (kind === EDGE || kind === EXIT || kind === WARP) return kind;
      return this.includes(cell) ? FLOOR : WALL;
    });
  }

  private lyingWithinReach(): number {
    return this.chart.cells.reduce((count, kind, cell) => count + Number(kind === BOMB && this.disturbs(cell)), 0);
  }

  private flood(): void {
    const { cells, reached } = this;
    const { sides, landing, player } = this.chart;
    const queue = [player];
    reached.fill(0)[player] = 1;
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
    const { cells, centres } = this;
    const { around } = this.chart;
    cells.forEach((kind, cell) => {
      if (this.includes(cell) && kind !== WARP && kind !== EXIT) centres.add(cell);
    });
    let changed = false;
    for (const centre of [...centres]) {
      if (!around.some((offset) => [WALL, BOX, BOMB].includes(cells[centre + offset]))) continue;
      // A hostage who cannot have been freed yet would be caught, so no winning game has this blast.
      if (around.some((offset) => cells[centre + offset] === HOSTAGE && !this.includes(centre + offset))) continue;
      for (const offset of around) {
        const cell = centre + offset;
        if (cells[cell] === BOMB) centres.add(cell);
        if (cells[cell] !== WALL && cells[cell] !== BOX && cells[cell] !== BOMB) continue;
        cells[cell] = FLOOR;
        changed = true;
      }
    }
    return changed;
  }
}
