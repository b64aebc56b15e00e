import * as z from 'zod/mini';
import { SaveError } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import { nameOf, squaresOf } from '../rules/geometry';
import {
  BOMB_LIMIT,
  FUSE_STEPS,
  hostagesLeft,
  STATUS_OF_ENDING,
  SYMBOL,
  WARP_SYMBOLS,
  type Ending,
  type MazeState,
} from '../rules/state';

const count = z.int().check(z.minimum(0));
const square = { row: count, column: count };
const row = z.string().check(z.maxLength(LIMITS.mapSide), z.regex(/^[X.HBoE0-9]+$/));
const fuse = z.object({ ...square, steps: z.int().check(z.minimum(1), z.maximum(FUSE_STEPS)) });

const SAVED_MAZE = z.object({
  terrain: z.array(row).check(z.minLength(1), z.maxLength(LIMITS.mapSide)),
  limit: z.int().check(z.minimum(1)),
  player: z.object(square),
  // Each step picks up one bomb at most, which bounds how many can be alight at once.
  fuses: z.array(fuse).check(z.maxLength(BOMB_LIMIT + FUSE_STEPS)),
  steps: count,
  bombs: count.check(z.maximum(BOMB_LIMIT)),
  freed: count,
  ending: z.optional(z.enum(Object.keys(STATUS_OF_ENDING) as Ending[])),
  fatalBombs: z.optional(z.array(z.object(square)).check(z.maxLength(LIMITS.mapSide ** 2))),
});

/** @throws SaveError when the data is no position that play could lead to */
export function readSavedMaze(data: unknown): MazeState {
  const parsed = SAVED_MAZE.safeParse(data);
  if (!parsed.success) {
    const [field] = parsed.error.issues[0].path;
    throw new SaveError('impossible', field ? `its "${String(field)}" is missing or impossible` : 'it holds no maze');
  }
  const fault = faultInTerrain(parsed.data) ?? faultInPieces(parsed.data) ?? faultInProgress(parsed.data);
  if (fault) throw new SaveError('impossible', fault);
  return parsed.data;
}

/** False where a position shows that it was played on another map. Play moves boxes and clears squares, and no more. */
export function mayFollowFrom(start: MazeState, state: MazeState): boolean {
  const [before, after] = [start.terrain.join('/'), state.terrain.join('/')];
  const blasted = squaresOf(state.terrain, SYMBOL.bomb).length < squaresOf(start.terrain, SYMBOL.bomb).length;
  const clearable: string[] = [
    SYMBOL.floor,
    SYMBOL.box,
    SYMBOL.bomb,
    SYMBOL.hostage,
    ...(blasted ? [SYMBOL.wall] : []),
  ];
  const fits = (was: string, at: number): boolean =>
    was === after[at] || (clearable.includes(was) && (after[at] === SYMBOL.floor || after[at] === SYMBOL.box));
  const sameTask = state.limit === start.limit && state.freed + hostagesLeft(state) === hostagesLeft(start);
  return sameTask && before.length === after.length && [...before].every(fits);
}

function faultInTerrain({ terrain }: MazeState): string | undefined {
  if (terrain.some((row) => row.length !== terrain[0].length)) return 'the rows of its map differ in length';
  if (squaresOf(terrain, SYMBOL.exit).length === 0) return 'its map has no exit';
  const lonely = WARP_SYMBOLS.find((digit) => ![0, 2].includes(squaresOf(terrain, digit).length));
  return lonely && `warp ${lonely} has no twin`;
}

function faultInPieces({ terrain, player, fuses, ending }: MazeState): string | undefined {
  const underfoot = terrain[player.row]?.[player.column];
  const mayBeOnExit = ending === 'escaped' || ending === 'blown-up';
  if (![SYMBOL.floor, ...WARP_SYMBOLS, ...(mayBeOnExit ? [SYMBOL.exit] : [])].includes(underfoot)) {
    return 'the player is where nobody can stand';
  }
  if (ending === 'escaped' && underfoot !== SYMBOL.exit) return 'it is won away from the exit';
  if (fuses.some(({ row, column }) => terrain[row]?.[column] !== SYMBOL.floor)) return 'a lit bomb is not on the floor';
  if (new Set([player, ...fuses].map(nameOf)).size <= fuses.length) return 'a lit bomb shares its square';
  return undefined;
}

function faultInProgress(state: MazeState): string | undefined {
  const { steps, limit, freed, ending } = state;
  if (steps > limit || (steps === limit && !ending)) return 'it goes on past the limit of steps';
  if (ending === 'out-of-steps' && steps < limit) return 'it has run out of steps with some still left';
  if (freed + state.bombs > steps) return 'more has been done than its steps allow';
  if (ending === 'escaped' && hostagesLeft(state) > 0) return 'it is won with hostages still to free';
  return undefined;
}
