import type { MazeView } from '../../src-main/engine/maze/view';
import { clamp } from '../maze/geometry';
import type { ActiveGame } from '../state/activeGame.svelte';
import { router } from '../state/router.svelte';
import type { BoardPointer } from './boardPointer.svelte';

const ARROWS: Readonly<Record<string, { key: 'u' | 'd' | 'l' | 'r'; down: number; right: number } | undefined>> = {
  ArrowUp: { key: 'u', down: -1, right: 0 },
  ArrowDown: { key: 'd', down: 1, right: 0 },
  ArrowLeft: { key: 'l', down: 0, right: -1 },
  ArrowRight: { key: 'r', down: 0, right: 1 },
};
/** Keys repeat some thirty times a second, which is too fast to stop at a turning. */
const HELD_STEP_MS = 95;

export const isArrow = (key: string): boolean => key in ARROWS;

/** What the keys need of the screen around them. */
export interface MazeScreen {
  zoomBy(by: 1 | -1): void;
  openNextMaze(): void;
}

/** Turns keys into the commands of a maze. A key is held only as the system repeats it, so losing focus stops it. */
export class MazeKeyboard {
  /** The key whose first press came here. One that was held since another screen, or while typing, does not repeat. */
  #held: string | undefined;
  #lastSent = 0;

  constructor(
    private readonly game: ActiveGame,
    private readonly pointer: BoardPointer,
    private readonly screen: MazeScreen,
  ) {}

  /** @returns whether the key means anything in a maze */
  press(event: KeyboardEvent, view: MazeView): boolean {
    if (!event.repeat) this.#held = event.key;
    const action =
      this.#atAnyTime(event) ??
      (this.game.replay ? undefined : (this.#whilePointing(event, view) ?? this.#whilePlaying(event, view)));
    if (action && (!event.repeat || this.#mayRepeat(event, view))) {
      this.#lastSent = event.timeStamp;
      action();
    }
    return action !== undefined;
  }

  release(): void {
    this.#held = undefined;
  }

  #mayRepeat({ key, shiftKey, timeStamp }: KeyboardEvent, view: MazeView): boolean {
    if (key !== this.#held || this.game.unanswered > 0 || timeStamp - this.#lastSent < HELD_STEP_MS) return false;
    if (key === 'Backspace') return shiftKey ? this.game.snapshot.canRedo : this.game.snapshot.canUndo;
    const arrow = ARROWS[key];
    if (!arrow) return false;
    return this.pointer.cursor !== undefined || (!shiftKey && view.safeSteps.includes(arrow.key));
  }

  #atAnyTime({ key }: KeyboardEvent): (() => void) | undefined {
    const by = ({ '+': 1, '=': 1, '-': -1 } as const)[key];
    return by && (() => this.screen.zoomBy(by));
  }

  #whilePointing({ key }: KeyboardEvent, { terrain }: MazeView): (() => void) | undefined {
    const { pointer } = this;
    const { cursor } = pointer;
    const arrow = ARROWS[key];
    if (key === 'Escape' && (cursor || pointer.action === 'bomb')) return () => pointer.reset();
    if (!cursor) return undefined;
    if (key === 'Enter') return () => void pointer.choose(cursor);
    const row = clamp(cursor.row + (arrow?.down ?? 0), 0, terrain.length - 1);
    const column = clamp(cursor.column + (arrow?.right ?? 0), 0, terrain[0].length - 1);
    return arrow && (() => pointer.survey({ row, column }));
  }

  #whilePlaying({ key, shiftKey }: KeyboardEvent, view: MazeView): (() => void) | undefined {
    const { game, pointer, screen } = this;
    const move = (line: string) => () => void (view.ending || game.send(line));
    const arrow = ARROWS[key];
    if (arrow) return move(shiftKey ? `b${arrow.key}` : arrow.key);
    return {
      ' ': move('w'),
      Backspace: () => void game.send(shiftKey ? 'redo' : 'undo'),
      Home: () => void game.send('restart'),
      Escape: game.searching === undefined ? () => void (router.dialog = 'menu') : undefined,
      Enter: view.ending?.status === 'won' ? () => screen.openNextMaze() : undefined,
      F4: () => (pointer.cursor || view.ending ? pointer.reset() : pointer.survey(view.player)),
    }[key];
  }
}
