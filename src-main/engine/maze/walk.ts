import { Bomb, Box, Exit, Warp } from './actors';
import { Board } from './board';
import type { MazeEvent } from './events';
import { Forecast } from './forecast';
import { Direction, nameOf, sameSquare } from './geometry';
import { BOMB_LIMIT, SYMBOL, type MazeState } from './state';
import { GAME_OVER, press, type Turn } from './turn';
import type { Square } from './view';

/** How much a route must avoid. A lesser care is tried only where a greater one finds no way. */
interface Care {
  readonly blasts: boolean;
  readonly wastingBombs: boolean;
}

interface Trail {
  readonly square: Square;
  readonly steps: number;
  readonly bombs: number;
  readonly last?: { readonly heading: Direction; readonly before: Trail };
}

/** GO TO: a walk to a square by ordinary steps, which pushes nothing on the way and never ends in a blast. */
export class Walk {
  private readonly forecast: Forecast;
  private readonly boards: readonly Board[];

  constructor(
    private readonly start: MazeState,
    private readonly goal: Square | 'exit',
  ) {
    this.forecast = new Forecast(start);
    this.boards = this.forecast.positions.map((position) => new Board(position));
  }

  take(): Turn {
    const { start, goal } = this;
    if (start.ending) return this.refuse(GAME_OVER);
    const target = this.boards[0].at(goal === 'exit' ? this.boards[0].find(SYMBOL.exit)[0] : goal);
    if (sameSquare(target.square, start.player)) return this.refuse('You are there already.');

    const side = Direction.ALL.find((heading) => sameSquare(heading.from(start.player), target.square));
    if (side && goal !== 'exit') return this.follow([side], false);
    if (target instanceof Box) return this.refuse('To push that box, stand next to it first.');

    const safe = this.route({ blasts: true, wastingBombs: true }) ?? this.route({ blasts: true, wastingBombs: false });
    const route = safe ?? this.route({ blasts: false, wastingBombs: false });
    if (route) return this.follow(route, !safe);
    return this.refuse(target.objection(Direction.UP) ?? 'There is no clear way to walk there.');
  }

  private refuse(objection: string): Turn {
    return { state: this.start, events: [], objection };
  }

  private route(care: Care): Direction[] | undefined {
    const calm = this.boards.length - 1;
    const trails: Trail[] = [{ square: this.start.player, steps: 0, bombs: this.start.bombs }];
    const seen = new Set<string>();
    for (const before of trails) {
      const board = this.boards[Math.min(before.steps, calm)];
      const steps = before.steps + 1;
      for (const heading of Direction.ALL) {
        const ahead = board.at(heading.from(before.square));
        const arrived = this.goal === 'exit' ? ahead instanceof Exit : sameSquare(ahead.square, this.goal);
        if (ahead instanceof Box || (ahead instanceof Exit && !arrived) || ahead.objection(heading)) continue;

        const square = ahead instanceof Warp ? ahead.twin : ahead.square;
        if (care.blasts && this.forecast.strikes(square, steps)) continue;
        const bombs = before.bombs + Number(care.wastingBombs && ahead instanceof Bomb);
        const trail = { square, steps, bombs, last: { heading, before } };
        if (arrived) return headingsOf(trail);

        const key = `${nameOf(square)} ${Math.min(steps, calm)} ${bombs}`;
        if (bombs > BOMB_LIMIT || seen.has(key)) continue;
        seen.add(key);
        trails.push(trail);
      }
    }
    return undefined;
  }

  /** @param risky the route leads through a blast, so it is given up at the first square that one will reach */
  private follow(route: readonly Direction[], risky: boolean): Turn {
    let state = this.start;
    const events: MazeEvent[] = [];
    for (const heading of route) {
      const turn = press(state, heading.key);
      if (turn.objection) return { state, events, objection: turn.objection };
      const threatened = risky && new Forecast(turn.state).stepsUntil(turn.state.player) !== undefined;
      if (threatened || turn.state.ending === 'blown-up') {
        return { state, events, objection: 'You stop short: that way leads into a blast.' };
      }
      state = turn.state;
      for (const event of turn.events) events.push(event);
      if (state.ending) break;
    }
    return { state, events };
  }
}

function headingsOf(trail: Trail): Direction[] {
  const headings: Direction[] = [];
  for (let last = trail.last; last; last = last.before.last) headings.push(last.heading);
  return headings.reverse();
}
