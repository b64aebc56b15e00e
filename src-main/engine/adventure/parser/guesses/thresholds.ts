// GO INSIDE and GO OUTSIDE, in a world whose exits are all points of the compass.
import { DIRECTION_BY_WORD } from '../../language/directions';
import type { Command } from '../../model/command';
import type { Room } from '../../model/room';
import type { Scene } from '../../model/scene';
import { isOpenAir } from '../../model/settingDefaults';
import { bestBy } from '../scope/suitability';

const THRESHOLD = /\b(?:(?:in|out)(?:side|doors)|in$|out$)/i;

/** The nearest room on the other side of the front door, of those that the player has been in or can step into. */
export function roomAcrossThreshold(
  clause: string,
  { verb, direction, noun }: Command,
  scene: Scene,
): Room | undefined {
  const { world, state, room: here } = scene;
  const way = DIRECTION_BY_WORD.get(THRESHOLD.exec(clause)?.[0].toLowerCase() ?? '');
  if (!way || way !== direction || noun || !['move', 'back'].includes(verb.id) || /\b(?:get|climb) /i.test(clause))
    return undefined;
  const isOutdoors = ({ art }: Room): boolean => isOpenAir(art.setting);
  if (here.exit(way) || here.replies.has(way) || scene.vehicle || isOutdoors(here) !== (way === 'in')) return undefined;
  const nextDoor = scene.exits.flatMap((exit) => (exit.leadsOutside ? [] : exit.to));
  const distanceTo = ({ id }: Room): number =>
    world.route(here.id, id, (exit) => exit.isApparent(scene) && (state.visited.has(exit.to) || exit.to === id))
      ?.length ?? Infinity;
  const rooms = [...new Set([...nextDoor, ...state.visited])]
    .map((id) => world.room(id))
    .filter((room) => isOutdoors(room) !== isOutdoors(here) && distanceTo(room) < Infinity);
  const nearest = bestBy(rooms, (room) => -distanceTo(room));
  const isBack = /\bback\b/i.test(clause);
  const likeliest = nearest.filter(({ id }) => (isBack ? id === state.trail?.room : !state.visited.has(id)));
  return [nearest, likeliest].find(({ length }) => length === 1)?.[0];
}
