import { append } from '../../core/lists';
import { knownNameOf } from '../model/description';
import type { Exit } from '../model/exit';
import type { Entity } from '../model/noun';
import { Roamer } from '../model/roamer';
import type { Room } from '../model/room';
import type { Scene } from '../model/scene';
import type { DoorState, MapRoomView } from './view';

/** The rooms that have been visited, with what was last seen in each. */
export function mapOf(scene: Scene): MapRoomView[] {
  const { world, state } = scene;
  const rooms = world.rooms.filter((room) => state.visited.has(room.id));
  const nameCounts = new Map<string, number>();
  for (const { names } of rooms) nameCounts.set(names.phrase, (nameCounts.get(names.phrase) ?? 0) + 1);
  const seenIn = <Seen extends Entity>(entities: readonly Seen[]): ((room: Room) => Seen[]) => {
    const byRoom = new Map<string | undefined, Seen[]>();
    for (const entity of entities) append(byRoom, state.lastSeen.get(entity.id), entity);
    return (room) => (room === scene.room && scene.isDark ? [] : (byRoom.get(room.id) ?? []));
  };
  const itemsIn = seenIn(world.things.filter((thing) => !thing.fixed));
  const charactersIn = seenIn(world.characters);

  return rooms.map((room) => ({
    id: room.id,
    name: knownNameOf(room, scene),
    unlit: state.unlit.has(room.id),
    ...world.roomGrid.cellOf(room.id),
    passages: room.exits
      .filter((exit) => exit.isApparent(scene) && (!state.unlit.has(room.id) || state.visited.has(exit.to)))
      .map((exit) => ({
        direction: exit.direction,
        to: state.visited.has(exit.to) ? exit.to : undefined,
        open: exit.isOpen(scene),
        door: doorStateOf(exit, scene),
        oneWay: state.visited.has(exit.to) && exit.isOneWay(world),
        leadsOutside: exit.leadsOutside,
      })),
    items: itemsIn(room).map(({ name, icon, picture }) => ({ name, icon, picture })),
    characters: charactersIn(room).map((one) => ({
      name: one.name,
      figure: one.figure,
      picture: one.picture,
      role: one.role,
      beaten: one.isBeaten(state),
      movedOn: one instanceof Roamer && one.isRoaming(state) && !one.isHere(state),
    })),
    command: `go to ${!state.unlit.has(room.id) && room.names.phrase && nameCounts.get(room.names.phrase) === 1 ? room.names.phrase : room.idPhrase}`,
  }));
}

export function doorStateOf(exit: Exit, { world, state }: Scene): DoorState | undefined {
  const door = exit.doorIn(world);
  return door && (door.is('locked', state) ? 'locked' : door.isClosed(state) ? 'closed' : 'open');
}
