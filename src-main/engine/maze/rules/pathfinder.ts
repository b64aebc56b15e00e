import { LIMITS } from '../../core/limits';
import { Bomb, Box, MazeExit, Warp } from './actors';
import { Board } from './board';
import type { MazeEvent } from './events';
import { BlastPreview } from './blastPreview';
import { GridDirection, sameSquare, type Square } from './geometry';
import { BOMB_LIMIT, FUSE_STEPS, SYMBOL, WARP_SYMBOLS, type MazeState } from './state';
import { GAME_OVER, press, type MoveResult } from './moves';

/** A square, or the nearest thing of a kind. A warp may be named by its digit. */
export type Destination = Square | { readonly nearest: 'exit' | 'hostage' | 'bomb' | 'warp'; readonly digit?: string };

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
  /** The map symbols that count as the goal, if it is a kind of thing. */
  private readonly symbols: readonly string[] = [];

  constructor(
    private readonly start: MazeState,
    private readonly goal: Destination,
  ) {
    this.blasts = new BlastPreview(start);
    this.boards = this.blasts.positions.map((position) => new Board(position));
    if (!('nearest' in goal)) return;
    this.symbols = goal.nearest !== 'warp' ? [SYMBOL[goal.nearest]] : goal.digit ? [goal.digit] : WARP_SYMBOLS;
  }

  walk(): MoveResult {
    const { start, goal } = this;
    if (start.ending) return this.refuse(GAME_OVER);
    const [square] = 'nearest' in goal ? this.symbols.flatMap((symbol) => this.boards[0].find(symbol)) : [goal];
    if (!square && 'nearest' in goal) {
      return this.refuse(`There is no ${goal.nearest}${goal.digit ? ` ${goal.digit}` : ''} to go to.`);
    }
    const target = this.boards[0].at(square);
    if (!('nearest' in goal)) {
      if (sameSquare(square, start.player)) return this.refuse('You are there already.');
      const side = GridDirection.ALL.find((heading) => sameSquare(heading.from(start.player), square));
      if (side) return this.follow([side], false);
      if (target instanceof Box) return this.refuse('To push that box, stand next to it first.');
    }

    const safe = this.route({ blasts: true, wastingBombs: true }) ?? this.route({ blasts: true, wastingBombs: false });
    const route = safe ?? this.route({ blasts: false, wastingBombs: false });
    if (route) return this.follow(route, !safe);
    const where = 'nearest' in goal ? `to any ${goal.nearest}` : 'there';
    return this.refuse(target.whyRefused(GridDirection.UP) ?? `There is no clear way to walk ${where}.`);
  }

  private isGoal(square: Square, step: number): boolean {
    const { terrain } = this.blasts.positions[step];
    return 'nearest' in this.goal
      ? this.symbols.includes(terrain[square.row]?.[square.column])
      : sameSquare(square, this.goal);
  }

  private refuse(whyRefused: string): MoveResult {
    return { state: this.start, events: [], whyRefused };
  }

  /** Breadth-first search over square, time until the last blast, and bombs held. */
  private route(avoid: Avoidance): GridDirection[] | undefined {
    const lastBlast = this.boards.length - 1;
    const queue: PathNode[] = [{ square: this.start.player, steps: 0, bombs: this.start.bombs }];
    const seen = new Set<number>();
    for (const before of queue) {
      const board = this.boards[Math.min(before.steps, lastBlast)];
      const steps = before.steps + 1;
      for (const heading of GridDirection.ALL) {
        const ahead = board.at(heading.from(before.square));
        const arrived = this.isGoal(ahead.square, Math.min(before.steps, lastBlast));
        if (ahead instanceof Box || (ahead instanceof MazeExit && !arrived) || ahead.whyRefused(heading)) continue;

        const square = ahead instanceof Warp ? ahead.twin : ahead.square;
        if (avoid.blasts && this.blasts.reaches(square, steps)) continue;
        const bombs = before.bombs + Number(avoid.wastingBombs && ahead instanceof Bomb);
        const node = { square, steps, bombs, last: { heading, before } };
        if (arrived) return headingsOf(node);

        const index = square.row * LIMITS.mapSide + square.column;
        const key = (index * (FUSE_STEPS + 1) + Math.min(steps, lastBlast)) * (BOMB_LIMIT + 1) + bombs;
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
