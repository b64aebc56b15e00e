import { countOf } from '../../core/text/english';
import { nameOf } from '../rules/geometry';
import { HOSTAGE, WALL, type SearchGrid, type UntimedPosition } from './searchGrid';
import { ReachableCells } from './reachableCells';

/** What is walled off from the player in a position, and whether the bombs to be had could open all that must be opened. */
export class WalledRegions {
  readonly reachable: ReachableCells;
  private readonly hostages: readonly number[];

  constructor(
    private readonly grid: SearchGrid,
    private readonly position: UntimedPosition,
  ) {
    this.reachable = new ReachableCells(grid, position);
    this.hostages = grid.hostages.filter((cell) => position.cells[cell] === HOSTAGE);
  }

  /** Why the position cannot be won in any number of steps, if its walls show it. */
  proofOfLoss(): string | undefined {
    const { grid, reachable } = this;
    const why =
      reachable.bombs === 0 ? 'and there is no bomb to be had' : 'and no bomb that is left can safely open a way';
    const stranded = this.hostages.find((cell) => !reachable.includes(cell));
    if (stranded !== undefined) return `The hostage at ${nameOf(grid.squareOf(stranded))} is shut away, ${why}.`;
    if (!grid.exits.some((cell) => reachable.includes(cell))) return `The exit is shut away, ${why}.`;

    const blasts = this.fewestBlasts();
    if (blasts <= reachable.bombs) return undefined;
    const bombSupply = `there ${reachable.bombs === 1 ? 'is' : 'are'} only ${countOf(reachable.bombs, 'bomb')} to be had`;
    return `Walls must be blasted in ${blasts} places, and ${bombSupply}.`;
  }

  /** Counts walled-off parts that must be entered, leaving out any that might share a blast with one already counted. */
  private fewestBlasts(): number {
    const { sides, around, exits } = this.grid;
    const { cells, player } = this.position;
    const regions = this.regions();
    const needed = exits.length === 1 ? [...this.hostages, ...exits] : this.hostages;
    const centres = new Map(needed.map((cell) => [regions[cell], [] as number[]]));
    centres.delete(regions[player]);
    if (centres.size < 2) return centres.size;
    cells.forEach((kind, wall) => {
      if (kind !== WALL) return;
      for (const side of sides) centres.get(regions[wall + side])?.push(...around.map((offset) => wall + offset));
    });

    const taken = new Set<number>();
    let blasts = 0;
    for (const openers of [...centres.values()].sort((one, other) => one.length - other.length)) {
      if (openers.some((centre) => taken.has(centre))) continue;
      for (const centre of openers) taken.add(centre);
      blasts += 1;
    }
    return blasts;
  }

  /** Numbers the parts that walls cut the maze into, from 1. Warps join parts, and boxes do not divide them. */
  private regions(): Uint16Array {
    const { sides, landing } = this.grid;
    const { cells } = this.position;
    const regions = new Uint16Array(cells.length);
    const queue: number[] = [];
    let count = 0;
    const enter = (cell: number): void => {
      if (cells[cell] >= WALL || regions[cell] !== 0) return;
      regions[cell] = count;
      queue.push(cell);
    };
    for (let seed = 0; seed < cells.length; seed++) {
      if (cells[seed] >= WALL || regions[seed] !== 0) continue;
      count += 1;
      enter(seed);
      for (let cell = queue.pop(); cell !== undefined; cell = queue.pop()) {
        for (const side of sides) enter(cell + side);
        enter(landing[cell]);
      }
    }
    return regions;
  }
}
