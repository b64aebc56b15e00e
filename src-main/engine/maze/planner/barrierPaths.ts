import { BOX, EDGE, EXIT, canPushPast, WALL, type SearchGrid } from './searchGrid';

const UNSEEN = 0;
const OPEN = 1;

/** For every cell, a way to it from the player that breaks through the fewest walls and jammed boxes. */
export class BarrierPaths {
  /** The last barrier on the way to each cell, or OPEN when there is none. */
  private readonly lastBarrier: Uint16Array;

  constructor({ sides, landing, width }: SearchGrid, cells: Uint8Array, player: number) {
    const lastBarrier = (this.lastBarrier = new Uint16Array(cells.length));
    const barriers = [player];
    const stack: number[] = [];
    lastBarrier[player] = OPEN;
    for (const barrier of barriers) {
      const behind = barrier === player ? OPEN : barrier;
      for (let cell: number | undefined = barrier; cell !== undefined; cell = stack.pop()) {
        for (let index = 0; index < 4; index++) {
          const next = landing[cell + sides[index]];
          const kind = cells[next];
          if (lastBarrier[next] !== UNSEEN || kind === EDGE) continue;
          lastBarrier[next] = behind;
          if (kind === WALL || (kind === BOX && !canPushPast(cells, width, next, sides[index]))) barriers.push(next);
          else if (kind !== EXIT) stack.push(next);
        }
      }
    }
  }

  isOpen(cell: number): boolean {
    return this.lastBarrier[cell] === OPEN;
  }

  /** About how many bombs it takes to reach all of these cells. */
  count(goals: readonly number[]): number {
    const broken = new Set<number>();
    for (const goal of goals) {
      for (let cell = this.lastBarrier[goal]; cell > OPEN && !broken.has(cell); cell = this.lastBarrier[cell])
        broken.add(cell);
    }
    return broken.size;
  }
}
