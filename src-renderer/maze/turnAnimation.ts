import type { AnyEvent } from '../../src-main/engine/games';
import type { MazeView, Square } from '../../src-main/engine/maze/view';
import { distance, keyOf } from './geometry';

/** In milliseconds, before they are multiplied by `--motion`. A long walk or chain is sped up to fit its longest. */
const STEP = 110;
const LONGEST_WALK = 550;
const WAVE = 130;
const LONGEST_CHAIN = 900;

/** Where the rescuer is, `at` milliseconds into the turn. A teleport fades out and in instead of walking. */
export interface Waypoint extends Square {
  readonly at: number;
  readonly teleport?: boolean;
}

/** Something brief that happens on a square, `at` milliseconds into the turn. */
export type SquareEffect = Square & { readonly at: number } & (
    | { readonly kind: 'blast' | 'ripple' | 'cheer' }
    /** What stood here stays until its moment comes. */
    | { readonly kind: 'remains'; readonly symbol: string }
  );

export interface BoxSlide {
  readonly from: Square;
  readonly to: Square;
  readonly at: number;
}

/** How one position turns into the next on the screen. */
export class TurnAnimation {
  readonly route: Waypoint[] = [];
  readonly slides: BoxSlide[] = [];
  readonly effects: SquareEffect[] = [];
  readonly pace: number;

  /** With no events, as after an undo, the motion is worked out from the difference alone. */
  constructor(
    private readonly before: MazeView | undefined,
    private readonly after: MazeView,
    events: readonly AnyEvent[],
  ) {
    const steps = events.filter(({ kind }) => kind === 'walked' || kind === 'waited').length;
    this.pace = Math.min(STEP, LONGEST_WALK / Math.max(1, steps));
    const sameMaze =
      before?.terrain.length === after.terrain.length && before.terrain[0].length === after.terrain[0].length;
    if (!before || !sameMaze) return;
    this.route.push({ ...before.player, at: 0 });
    if (events.length > 0) this.follow(events);
    else this.inferFromDifference(before);
  }

  /** 1 for east, -1 for west, and nothing if the rescuer went neither way. */
  get facing(): 1 | -1 | undefined {
    const index = this.route.findLastIndex(
      (point, i) => i > 0 && !point.teleport && point.column !== this.route[i - 1].column,
    );
    if (index < 0) return undefined;
    return this.route[index].column > this.route[index - 1].column ? 1 : -1;
  }

  private follow(events: readonly AnyEvent[]): void {
    const waves = events.reduce((most, event) => (event.kind === 'exploded' ? Math.max(most, event.wave) : most), 1);
    const wavePace = Math.min(WAVE, LONGEST_CHAIN / waves);
    const swept = new Set<number>();
    let now = 0;
    for (const event of events) {
      switch (event.kind) {
        case 'walked':
          this.route.push({ ...event.from, at: now }, { ...event.to, at: (now += this.pace) });
          break;
        case 'waited':
          now += this.pace;
          break;
        case 'warped':
          this.effects.push(
            { ...event.from, kind: 'ripple', at: now },
            { ...event.to, kind: 'ripple', at: now + STEP },
          );
          this.route.push({ ...event.to, at: (now += 2 * STEP), teleport: true });
          break;
        case 'pushed':
          this.push(event.from, event.to, now);
          break;
        case 'freed':
          this.effects.push({ ...event.at, kind: 'cheer', at: now });
          break;
        case 'gathered':
          this.effects.push({ ...event.at, kind: 'remains', symbol: 'o', at: now });
          break;
        case 'exploded':
          this.explode(event.at, now + event.wave * wavePace, swept);
          break;
      }
    }
  }

  private push(from: Square, to: Square, now: number): void {
    const index = this.slides.findIndex((slide) => keyOf(slide.to) === keyOf(from));
    if (index >= 0) this.slides.splice(index, 1);
    // The push may be told before or after the step that makes it.
    const stepped = keyOf(this.route[this.route.length - 1]) === keyOf(from);
    if (this.after.terrain[to.row][to.column] === 'B')
      this.slides.push({ from, to, at: stepped ? now - this.pace : now });
  }

  private explode(centre: Square, at: number, swept: Set<number>): void {
    for (let row = centre.row - 1; row <= centre.row + 1; row++) {
      for (let column = centre.column - 1; column <= centre.column + 1; column++) {
        const symbol = this.before?.terrain[row]?.[column];
        if (!symbol || symbol === this.after.terrain[row][column]) continue;
        const key = row * this.after.terrain[0].length + column;
        if (swept.has(key)) continue;
        swept.add(key);
        this.effects.push({ row, column, kind: 'remains', symbol, at });
      }
    }
    this.effects.push({ ...centre, kind: 'blast', at });
  }

  private inferFromDifference(before: MazeView): void {
    const [from, to] = [before.player, this.after.player];
    if (distance(from, to) === 0) return;
    if (distance(from, to) > 1) {
      this.route.push({ ...to, at: 2 * STEP, teleport: true });
      this.effects.push({ ...to, kind: 'ripple', at: STEP });
      return;
    }
    this.route.push({ ...to, at: STEP });
    const beyond = { row: 2 * from.row - to.row, column: 2 * from.column - to.column };
    if (this.after.terrain[from.row][from.column] === 'B' && before.terrain[beyond.row]?.[beyond.column] === 'B') {
      this.slides.push({ from: beyond, to: from, at: 0 });
    }
  }
}
