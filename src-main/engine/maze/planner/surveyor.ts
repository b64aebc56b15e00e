import type { Budget } from '../../core/budget';
import { BOX, EDGE, EXIT, givesWay, WALL, type Chart } from './chart';

/** For each cell, the cost of getting from there to some goal. */
export type Distances = Uint16Array;
export const FAR = 0xffff;

export interface Goal {
  readonly cell: number;
  /** What is still to pay on arriving. */
  readonly cost: number;
}

/** Settling this many cells takes about as long as trying one state. */
export const CELLS_PER_STATE = 16;
/** Keeping the distances of this many takes about as much memory. */
const CELLS_KEPT_PER_STATE = 60;

/** Measures distances across a layout. It keeps its queues between measurements, of which a search makes thousands. */
export class Surveyor {
  private readonly near: Int32Array;
  private readonly far: Int32Array;
  private readonly farCosts: Int32Array;
  private readonly sides: Int32Array;

  /** @param wallCost the extra steps for passing a wall or a jammed box, or FAR when that cannot be done */
  constructor(
    private readonly chart: Chart,
    private readonly wallCost: number,
    private readonly budget?: Budget,
  ) {
    this.near = new Int32Array(chart.cells.length);
    this.far = new Int32Array(chart.cells.length);
    this.farCosts = new Int32Array(chart.cells.length);
    this.sides = Int32Array.from(chart.sides);
  }

  measure(cells: Uint8Array, goals: readonly Goal[]): Distances {
    const distances = new Uint16Array(cells.length).fill(FAR);
    for (const { cell, cost } of goals) distances[cell] = Math.min(cost, distances[cell]);
    return this.spread(cells, distances, goals);
  }

  /** Brings distances up to date after some cells were cleared, which is far less work than measuring afresh. */
  revise(cells: Uint8Array, before: Distances, cleared: readonly number[]): Distances {
    const goals: Goal[] = [];
    for (const cell of cleared) {
      goals.push({ cell, cost: before[cell] });
      for (const side of this.chart.sides) {
        if (cells[cell + side] === BOX) goals.push({ cell: cell + side, cost: before[cell + side] });
      }
    }
    return this.spread(cells, before.slice(), goals);
  }

  /** Dijkstra's method, backwards from the goals. With only two costs of step, plain queues stay in order. */
  private spread(cells: Uint8Array, distances: Distances, goals: readonly Goal[]): Distances {
    const { near, far, farCosts, sides, wallCost } = this;
    const { landing, width } = this.chart;
    const waiting = goals.toSorted((one, other) => other.cost - one.cost);
    let goalCost = waiting.at(-1)?.cost ?? FAR;
    let nearHead = 0;
    let nearTail = 0;
    let farHead = 0;
    let farTail = 0;

    for (;;) {
      const nearCost = nearHead < nearTail ? distances[near[nearHead]] : FAR;
      const farCost = farHead < farTail ? farCosts[farHead] : FAR;
      let cell: number;
      if (nearCost < goalCost && nearCost <= farCost) {
        cell = near[nearHead++];
      } else if (farCost < goalCost) {
        cell = far[farHead++];
        if (farCost > distances[cell]) continue;
      } else if (goalCost < FAR) {
        cell = waiting[waiting.length - 1].cell;
        waiting.pop();
        goalCost = waiting.at(-1)?.cost ?? FAR;
      } else {
        break;
      }
      const entered = landing[cell];
      const kind = cells[entered];
      const stepped = distances[cell] + 1;
      for (let index = 0; index < 4; index++) {
        const from = entered - sides[index];
        if (stepped >= distances[from] || cells[from] === EDGE || cells[from] === EXIT) continue;
        if (kind < BOX || (kind !== WALL && givesWay(cells, width, entered, sides[index]))) {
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

export function goalsAt(cells: readonly number[]): Goal[] {
  return cells.map((cell) => ({ cell, cost: 0 }));
}
