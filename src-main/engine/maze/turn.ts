import { Board } from './board';
import type { MazeEvent } from './events';
import { Direction } from './geometry';
import type { Player } from './player';
import { STATUS_OF_ENDING, type MazeState } from './state';

/** The original's keys for moving, waiting and laying a bomb. */
export type Key = Direction['key'] | 'w' | `b${Direction['key']}`;

/** What came of a command. When nothing happened, `state` is the very state that it was given. */
export interface Turn {
  readonly state: MazeState;
  readonly events: readonly MazeEvent[];
  /** Why it did not happen, or stopped short. */
  readonly objection?: string;
}

const DEEDS: Readonly<Record<Key, (player: Player) => string | undefined>> = {
  u: (player) => player.walk(Direction.UP),
  d: (player) => player.walk(Direction.DOWN),
  l: (player) => player.walk(Direction.LEFT),
  r: (player) => player.walk(Direction.RIGHT),
  w: (player) => player.wait(),
  bu: (player) => player.layBomb(Direction.UP),
  bd: (player) => player.layBomb(Direction.DOWN),
  bl: (player) => player.layBomb(Direction.LEFT),
  br: (player) => player.layBomb(Direction.RIGHT),
};

export const KEYS = Object.keys(DEEDS) as readonly Key[];
export const GAME_OVER = 'The game is over.';

export function isKey(word: string): word is Key {
  return Object.hasOwn(DEEDS, word);
}

export function press(state: MazeState, key: Key): Turn {
  if (state.ending) return { state, events: [], objection: GAME_OVER };
  const board = new Board(state);
  const objection = DEEDS[key](board.player);
  if (objection) return { state, events: [], objection };

  const next = board.toState();
  if (next.ending) board.tell({ kind: 'ended', status: STATUS_OF_ENDING[next.ending] });
  return { state: next, events: board.events };
}

export function giveUp(state: MazeState): Turn {
  if (state.ending) return { state, events: [], objection: GAME_OVER };
  return { state: { ...state, ending: 'gave-up' }, events: [{ kind: 'ended', status: 'lost' }] };
}

/** Whether these keys win, with none refused and none left over. */
export function wins(from: MazeState, keys: readonly string[]): boolean {
  let state = from;
  for (const key of keys) {
    if (!isKey(key)) return false;
    const turn = press(state, key);
    if (turn.objection) return false;
    state = turn.state;
  }
  return state.ending === 'escaped';
}

/** Laying a bomb is free, so a game can have more keys than steps. */
export function stepsIn(keys: readonly string[]): number {
  return keys.filter((key) => !key.startsWith('b')).length;
}
