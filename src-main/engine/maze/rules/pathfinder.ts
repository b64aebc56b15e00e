import { Bomb, Box, MazeExit, Warp } from './actors';
import { Board } from './board';
import type { MazeEvent } from './events';
import { BlastPreview } from './blastPreview';
import { GridDirection, nameOf, sameSquare, type Square } from './geometry';
import { BOMB_LIMIT, SYMBOL, type MazeState } from './state';
import { GAME_OVER, press, type MoveResult } from './moves';

/** What a route must avoid. Less is avoided only when there is no route otherwise. */
interface Avoidance {
  readonly blasts: boolean;
  readonly wastingBombs: boolean;
}

interface PathNode {
  readonly square: Square;
  readonly steps: number;
  readonly bombs: number;
  readonly last?: { readonly heading: GridDirection; readonly before: PathNode };
}

/** GO TO: a walk to a square by ordinary steps, which pushes nothing on the way and never ends in a blast. */
export class Pathfinder {
  private readonly blasts: BlastPreview;
  private readonly boards: readonly Board[];

  constructor(
    private readonly start: MazeState,
    private readonly goal: Square | 'exit',
  ) {
    this.blasts = new BlastPreview(start);
    this.boards = this.blasts.positions.map((position) => new Board(position));
  }

  walk(): MoveResult {
    const { start, goal } = this;
    if (start.ending) return this.refuse(GAME_OVER);
    const target = this.boards[0].at(goal === 'exit' ? this.boards[0].find(SYMBOL.exit)[0] : goal);
    if (sameSquare(target.square, start.player)) return this.refuse('You are there already.');

    const side = GridDirection.ALL.find((heading) => sameSquare(heading.from(start.player), target.square));
    if (side && goal !== 'exit') return this.follow([side], false);
    if (target instanceof Box) return this.refuse('To push that box, stand next to it first.');

    const safe = this.route({ blasts: true, wastingBombs: true }) ?? this.route({ blasts: true, wastingBombs: false });
    const route = safe ?? this.route({ blasts: false, wastingBombs: false });
    if (route) return this.follow(route, !safe);
    return this.refuse(target.whyRefused(GridDirection.UP) ?? 'There is no clear way to walk there.');
  }

  private refuse(whyRefused: string): MoveResult {
    return { state: this.start, events: [], whyRefused };
  }

  /** Breadth-first search over square, time until the last blast, and bombs held. */
  private route(avoid: Avoidance): GridDirection[] | undefined {
    const lastBlast = this.boards.length - 1;
    const queue: PathNode[] = [{ square: this.start.player, steps: 0, bombs: this.start.bombs }];
    const seen = new Set<string>();
    for (const before of queue) {
      const board = this.boards[Math.min(before.steps, lastBlast)];
      const steps = before.steps + 1;
      for (const heading of GridDirection.ALL) {
        const ahead = board.at(heading.from(before.square));
        const arrived = this.goal === 'exit' ? ahead instanceof MazeExit : sameSquare(ahead.square, this.goal);
        if (ahead instanceof Box || (ahead instanceof MazeExit && !arrived) || ahead.whyRefused(heading)) continue;

        const square = ahead instanceof Warp ? ahead.twin : ahead.square;
        if (avoid.blasts && this.blasts.reaches(square, steps)) continue;
        const bombs = before.bombs + Number(avoid.wastingBombs && ahead instanceof Bomb);
        const node = { square, steps, bombs, last: { heading, before } };
        if (arrived) return headingsOf(node);

        const key = `${nameOf(square)} ${Math.min(steps, lastBlast)} ${bombs}`;
        if (bombs > BOMB_LIMIT || seen.has(key)) continue;
        seen.add(key);
        queue.push(node);
      }
    }
    return undefined;
  }

  /** @param risky the route leads through a blast, so it is given up at the first square that one will reach */
  private follow(route: readonly GridDirection[], risky: boolean): MoveResult {
    let state = this.start;
    const events: MazeEvent[] = [];
    for (const heading of route) {
      const turn = press(state, heading.key);
      if (turn.whyRefused) return { state, events, whyRefused: turn.whyRefused };
      const threatened = risky && new BlastPreview(turn.state).stepsUntil(turn.state.player) !== undefined;
      if (threatened || turn.state.ending === 'blown-up') {
        return { state, events, whyRefused: 'You stop short: that way leads into a blast.' };
      }
      state = turn.state;
      for (const event of turn.events) events.push(event);
      if (state.ending) break;
    }
    return { state, events };
  }
}

function headingsOf(node: PathNode): GridDirection[] {
  const headings: GridDirection[] = [];
  for (let last = node.last; last; last = last.before.last) headings.push(last.heading);
  return headings.reverse();
}
