import type { BlastPreview } from './blastPreview';
import { Board } from './board';
import type { MazeEvent } from './events';
import { GridDirection, sameSquare, type Square } from './geometry';
import type { Player } from './player';
import { STATUS_OF_ENDING, type MazeState } from './state';

/** The original's keys for moving, waiting and laying a bomb. */
export type Key = GridDirection['key'] | 'w' | `b${GridDirection['key']}`;

/** What came of a command. When nothing happened, `state` is the very state that it was given. */
export interface MoveResult {
  readonly state: MazeState;
  readonly events: readonly MazeEvent[];
  /** Why it did not happen, or stopped short. */
  readonly whyRefused?: string;
}

const PLAYER_ACTIONS: Readonly<Record<Key, (player: Player) => string | undefined>> = {
  u: (player) => player.walk(GridDirection.UP),
  d: (player) => player.walk(GridDirection.DOWN),
  l: (player) => player.walk(GridDirection.LEFT),
  r: (player) => player.walk(GridDirection.RIGHT),
  w: (player) => player.wait(),
  bu: (player) => player.layBomb(GridDirection.UP),
  bd: (player) => player.layBomb(GridDirection.DOWN),
  bl: (player) => player.layBomb(GridDirection.LEFT),
  br: (player) => player.layBomb(GridDirection.RIGHT),
};

export const KEYS = Object.keys(PLAYER_ACTIONS) as readonly Key[];
export const GAME_OVER = 'The game is over.';

export function isKey(word: string): word is Key {
  return Object.hasOwn(PLAYER_ACTIONS, word);
}

export function press(state: MazeState, key: Key): MoveResult {
  if (state.ending) return { state, events: [], whyRefused: GAME_OVER };
  const board = new Board(state);
  const whyRefused = PLAYER_ACTIONS[key](board.player);
  if (whyRefused) return { state, events: [], whyRefused };

  const next = board.toState();
  if (next.ending) board.emit({ kind: 'ended', status: STATUS_OF_ENDING[next.ending] });
  if (next.ending !== 'blown-up' && next.ending !== 'hostage-hit') return { state: next, events: board.events };
  const fatalBombs = board.events.flatMap((event) => (event.kind === 'exploded' ? [event.at] : []));
  return { state: { ...next, fatalBombs }, events: board.events };
}

export function giveUp(state: MazeState): MoveResult {
  if (state.ending) return { state, events: [], whyRefused: GAME_OVER };
  return { state: { ...state, ending: 'gave-up' }, events: [{ kind: 'ended', status: 'lost' }] };
}

/**
 * Whether a step could simply be walked back, so that a held key may take it: it moves no box, takes no bomb or warp,
 * sets off no blast, enters none and does not end the game. Freeing a hostage is never regretted, and so is allowed.
 */
export function isSafeStep(state: MazeState, direction: GridDirection, blasts: BlastPreview): boolean {
  if (state.fuses.some(({ steps }) => steps === 1)) return false;
  const { state: next, events, whyRefused } = press(state, direction.key);
  const entersBlast = blasts.stepsUntil(next.player) && !blasts.stepsUntil(state.player);
  return !whyRefused && !entersBlast && events.every(({ kind }) => kind === 'walked' || kind === 'freed');
}

/** Whether these keys win, with none refused and none left over. */
export function wins(from: MazeState, keys: readonly string[]): boolean {
  let state = from;
  for (const key of keys) {
    if (!isKey(key)) return false;
    const turn = press(state, key);
    if (turn.whyRefused) return false;
    state = turn.state;
  }
  return state.ending === 'escaped';
}

/** The keys that would have made these events, one step or bomb at a time. */
export function keysOf(start: Square, events: readonly MazeEvent[]): Key[] {
  let player = start;
  const towards = (square: Square): GridDirection['key'] =>
    GridDirection.ALL.filter((direction) => sameSquare(direction.from(player), square))[0].key;
  const keys: Key[] = [];
  for (const event of events) {
    if (event.kind === 'waited') keys.push('w');
    if (event.kind === 'lit') keys.push(`b${towards(event.at)}`);
    if (event.kind === 'walked') keys.push(towards(event.to));
    if (event.kind === 'walked' || event.kind === 'warped') player = event.to;
  }
  return keys;
}

/** Laying a bomb is free, so a game can have more keys than steps. */
export function stepsIn(keys: readonly string[]): number {
  return keys.filter((key) => !key.startsWith('b')).length;
}
