import type { Adventure } from '../../adventure/adventure';
import type { Direction } from '../../adventure/language/directions';
import type { WorldData } from '../../adventure/loader/schema';
import type { EndingScene, Figure, Icon, Prop } from '../../adventure/model/artNames';
import type { MapCell } from '../../adventure/model/roomGrid';
import { barrierOf } from './barriers';
import { commentsIn } from './comments';
import { type ExitAddress, exitsOf, wayBack } from './exits';
import { declarationsOf } from './uses';
import type { Barrier } from './worldEdit';

export interface ExitOutline extends ExitAddress {
  /** The index of the room beyond. It has none if it leads outside. */
  readonly to?: number;
  readonly back?: Direction;
  readonly barrier: Barrier;
  readonly hasConditions: boolean;
}

/** A world's data, with what the loader works out from it. Each list is in the order of its section. */
export interface WorldOutline {
  readonly data: WorldData;
  readonly rooms: readonly {
    readonly description: string;
    readonly cell: MapCell;
    readonly exits: ExitOutline[];
  }[];
  readonly things: readonly { readonly icon: Icon; readonly prop?: Prop; readonly picture?: string }[];
  readonly characters: readonly { readonly figure: Figure; readonly picture?: string }[];
  /** The picture of each ending, by its id, whether chosen or not. */
  readonly endingArt: Readonly<Record<string, EndingScene>>;
  readonly flags: readonly string[];
  readonly fuses: readonly string[];
  /** By the path, joined with commas, of each entry that can have one. */
  readonly comments: Readonly<Record<string, string>>;
}

export function outlineOf({ source, world }: Adventure): WorldOutline {
  const { data } = source.yaml;
  const { flag, fuse } = declarationsOf(data);
  const things = new Map(data.things?.map((thing) => [String(thing.id), thing]));
  const indices = new Map(world.rooms.map(({ id }, at) => [id, at]));
  const rooms = world.rooms.map(({ id, description }, room) => ({
    description,
    cell: world.roomGrid.cellOf(id),
    exits: exitsOf(data.rooms[room]).map(([direction, exit]) => ({
      room,
      direction,
      to: indices.get(String(exit.to)),
      back: wayBack({ data }, room, direction)?.direction,
      barrier: barrierOf(exit, things.get(String(exit.door))),
      hasConditions: exit.needs !== undefined,
    })),
  }));
  return {
    data,
    rooms,
    things: world.things.map(({ icon, prop, picture }) => ({ icon, prop, picture })),
    characters: world.characters.map(({ figure, picture }) => ({ figure, picture })),
    endingArt: Object.fromEntries([...world.endings].map(([id, ending]) => [id, world.artOf(ending)])),
    flags: [...flag],
    fuses: [...fuse],
    comments: commentsIn(source.files['World.yaml'].text, source.yaml.lines),
  };
}
