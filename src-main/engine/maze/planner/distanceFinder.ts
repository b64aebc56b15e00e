import type { Budget } from '../../core/budget';
import { BOX, EDGE, EXIT, canPushPast, WALL, type SearchGrid } from './searchGrid';

/** For each cell, the cost of getting from there to some goal. */
export type Distances = Uint16Array;
export const UNREACHABLE = 0xffff;

export interface GoalCell {
  readonly cell: number;
  /** What is still to pay on arriving. */
  readonly cost: number;
}

/** Settling this many cells takes about as long as trying one state. */
export const CELLS_PER_STATE = 16;
/** Keeping the distances of this many takes about as much memory. */
const CELLS_KEPT_PER_STATE = 60;

/** Measures distances across a layout. It keeps its queues between measurements, of which a search makes thousands. */
export class DistanceFinder {
  private readonly near: Int32Array;
  private readonly far: Int32Array;
  private readonly farCosts: Int32Array;
  private readonly sides: Int32Array;

  /** @param wallCost the extra steps for passing a wall or a jammed box, or UNREACHABLE when that cannot be done */
  constructor(
    private readonly grid: SearchGrid,
    private readonly wallCost: number,
    private readonly budget?: Budget,
  ) {
    this.near = new Int32Array(grid.cells.length);
    this.far = new Int32Array(grid.cells.length);
    this.farCosts = new Int32Array(grid.cells.length);
    this.sides = Int32Array.from(grid.sides);
  }

  measure(cells: Uint8Array, goals: readonly GoalCell[]): Distances {
    const distances = new Uint16Array(cells.length).fill(UNREACHABLE);
    for (const { cell, cost } of goals) distances[cell] = Math.min(cost, distances[cell]);
    return this.dijkstra(cells, distances, goals);
  }

  /** Brings distances up to date after some cells were cleared, which is far less work than measuring afresh. */
  revise(cells: Uint8Array, before: Distances, cleared: readonly number[]): Distances {
    const goals: GoalCell[] = [];
    for (const cell of cleared) {
      goals.push({ cell, cost: before[cell] });
      for (const side of this.grid.sides) {
        if (cells[cell + side] === BOX) goals.push({ cell: cell + side, cost: before[cell + side] });
      }
    }
    return this.dijkstra(cells, before.slice(), goals);
  }

  /** Dijkstra's method, backwards from the goals. With only two costs of step, plain queues stay in order. */
  private dijkstra(cells: Uint8Array, distances: Distances, goals: readonly GoalCell[]): Distances {
    const { near, far, farCosts, sides, wallCost } = this;
    const { landing, width } = this.grid;
    const waiting = goals.toSorted((one, other) => other.cost - one.cost);
    let goalCost = waiting.at(-1)?.cost ?? UNREACHABLE;
    let nearHead = 0;
    let nearTail = 0;
    let farHead = 0;
    let farTail = 0;

    for (;;) {
      const nearCost = nearHead < nearTail ? distances[near[nearHead]] : UNREACHABLE;
      const farCost = farHead < farTail ? farCosts[farHead] : UNREACHABLE;
      let cell: number;
      if (nearCost < goalCost && nearCost <= farCost) {
        cell = near[nearHead++];
      } else if (farCost < goalCost) {
        cell = far[farHead++];
        if (farCost > distances[cell]) continue;
      } else if (goalCost < UNREACHABLE) {
        cell = waiting[waiting.length - 1].cell;
        waiting.pop();
        goalCost = waiting.at(-1)?.cost ?? UNREACHABLE;
      } else {
        break;
      }
      const entered = landing[cell];
      const kind = cells[entered];
      const stepped = distances[cell] + 1;
      for (let index = 0; index < 4; index++) {
        const from = entered - sides[index];
        if (stepped >= distances[from] || cells[from] === EDGE || cells[from] === EXIT) continue;
        if (kind < BOX || (kind !== WALL && canPushPast(cells, width, entered, sides[index]))) {
          distances[from] = stepped;
          near[nearTail++] = from;
        } else if (stepped + wallCost < distances[from]) {
          distances[from] = stepped + wallCost;
          far[farTail] = from;
          farCosts[farTail++] = stepped + wallCost;
        }
      }
    }
    this.budget?.spend(Math.max(3 + (nearTail + farTail) / CELLS_PER_STATE, cells.length / CELLS_KEPT_PER_STATE));
    return distances;
  }
}

export function goalsAt(cells: readonly number[]): GoalCell[] {
  return cells.map((cell) => ({ cell, cost: 0 }));
}
