import type { Budget } from '../../core/budget';
import { append } from '../../core/lists';
import { nameOf } from '../rules/geometry';
import type { MazeState } from '../rules/state';
import { press, KEYS, type Key } from '../rules/moves';
import type { SearchGrid } from './searchGrid';
import { FIRST_LAY, keysTo, SearchModel, MOVES, VisitedSet, type SearchNode } from './searchModel';

/** A game that is known to win from the start of the maze. */
export class KnownSolution {
  /** The position before each key. */
  readonly states: MazeState[] = [];
  /** For each square by name, the places in the solution at which the player stands there. */
  private readonly visits = new Map<string, number[]>();

  constructor(
    start: MazeState,
    readonly keys: readonly Key[],
    readonly shortest: boolean,
  ) {
    let state = start;
    keys.forEach((key, place) => {
      this.states.push(state);
      append(this.visits, nameOf(state.player), place);
      state = press(state, key).state;
    });
  }

  /** Looks near the grid's position for somewhere from which the rest of this solution still wins. */
  rejoin(grid: SearchGrid, budget: Budget): Key[] | undefined {
    const model = new SearchModel(grid, budget);
    const visited = new VisitedSet();
    const moves = this.keys.map((key) => KEYS.indexOf(key));
    const queue = [model.start];
    let best: SearchNode | undefined;
    for (const position of queue) {
      if (budget.isSpent) break;
      for (const place of this.visits.get(nameOf(grid.squareOf(position.at))) ?? []) {
        const end = follow(model, position, moves.slice(place), budget);
        if (end && end.stepsLeft > (best?.stepsLeft ?? -1)) best = end;
      }
      for (let move = 0; move < MOVES; move++) {
        const next = model.play(position, move);
        if (next && !model.isWon(next) && visited.add(next)) queue.push(next);
      }
      budget.spend(FIRST_LAY);
    }
    return best && keysTo(best);
  }
}

function follow(
  model: SearchModel,
  from: SearchNode,
  moves: readonly number[],
  budget: Budget,
): SearchNode | undefined {
  let position: SearchNode | undefined = from;
  for (const move of moves) {
    position = model.play(position, move);
    budget.spend(0.2);
    if (!position || model.isWon(position)) return position;
  }
  return undefined;
}
