import { stringify } from 'yaml';
import { Adventure } from '../../src-main/engine/adventure/adventure';
import { parseWorld } from '../../src-main/engine/adventure/loader/parseWorld';
import { ContentError, formatFinding } from '../../src-main/engine/core/errors';
import { adventureOf } from '../generators/worlds';
import { sessionOf } from './session';

export const room = (id, exits = {}) => ({ id, name: id, exits });
export const thing = (id, place, more = {}) => ({ id, name: id, in: place, text: `Just the ${id}.`, ...more });
export const fixed = (id, place, more) => thing(id, place, { fixed: true, ...more });
export const person = (id, place, more) => ({ ...thing(id, place, more), kind: more?.kind ?? 'bystander' });
/** A rule that sets a flag once, and says its name. */
export const sets = (on, flag, more) => ({ on, needs: { unset: flag }, do: [{ set: flag }], say: `${flag}!`, ...more });

/** Hall, kitchen and pantry in a row from west to east, unless `rooms` says otherwise. */
export function worldOf(data = {}) {
  const rooms = data.rooms ?? [
    room('hall', { east: 'kitchen' }),
    room('kitchen', { west: 'hall', east: 'pantry' }),
    room('pantry', { west: 'kitchen' }),
  ];
  return adventureOf(stringify({ format: 2, id: 'test', title: 'Test', ...data, rooms }), rooms.length);
}

export const play = (data) => sessionOf(worldOf(data));

/** What the loader says of a world, errors and warnings alike, as `file:line: message`. */
export function findingsOf(source) {
  try {
    return Adventure.load(parseWorld(source)).warnings.map(formatFinding);
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    return error.findings.map(formatFinding);
  }
}

/** Where each thing and character is, by id. */
export const placesIn = ({ world }, state) =>
  Object.fromEntries(world.entities.map((one) => [one.id, one.placeIn(state)]));

export const flagsIn = (game, state) => new Set(game.encode(state).flags);
