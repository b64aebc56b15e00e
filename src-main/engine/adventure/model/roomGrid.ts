import type { Direction } from '../language/directions';

export interface MapCell {
  readonly floor: number;
  readonly x: number;
  readonly y: number;
}

/** As much of a room as decides where it lies. */
export interface GridRoom {
  readonly id: string;
  readonly site: { readonly floor?: number; readonly cell?: readonly [number, number] };
  readonly exits: readonly { readonly direction: Direction; readonly to: string }[];
}

// prettier-ignore
export const OFFSETS: Record<Direction, readonly [x: number, y: number, floor: number]> = {
  north: [0, -1, 0], south: [0, 1, 0], east: [1, 0, 0], west: [-1, 0, 0],
  northeast: [1, -1, 0], northwest: [-1, -1, 0], southeast: [1, 1, 0], southwest: [-1, 1, 0],
  up: [0, 0, 1], down: [0, 0, -1], in: [0, 0, 0], out: [0, 0, 0],
};

/** How far a room may slide along its exit's line before any free cell will do. */
const LONGEST_PASSAGE = 3;

/** A cell for every room of a world, so that the map never shifts as it is explored. */
export class RoomGrid {
  private readonly cells = new Map<string, MapCell>();
  private readonly taken = new Set<string>();
  /** For each crowded cell, the ring where the last search from it ended: the nearer rings are full. */
  private readonly searched = new Map<string, number>();

  constructor(rooms: ReadonlyMap<string, GridRoom>, start: GridRoom) {
    const links = linksOf(rooms);
    const queue: GridRoom[] = [];
    const place = (room: GridRoom, wanted: MapCell, dx = 0, dy = 0): void => {
      const [x, y] = room.site.cell ?? [wanted.x, wanted.y];
      const cell = this.freeCell({ floor: room.site.floor ?? wanted.floor, x, y }, dx, dy);
      this.cells.set(room.id, cell);
      this.taken.add(keyOf(cell));
      queue.push(room);
    };
    const origin = { floor: 0, x: 0, y: 0 };
    for (const room of rooms.values()) if (room.site.cell) place(room, origin);

    let next = 0;
    for (const seed of [...queue, start, ...rooms.values()]) {
      if (!this.cells.has(seed.id)) place(seed, origin);
      for (; next < queue.length; next++) {
        const { floor, x, y } = this.cellOf(queue[next].id);
        for (const [room, dx, dy, rise] of links.get(queue[next].id) ?? []) {
          if (!this.cells.has(room.id)) place(room, { floor: floor + rise, x: x + dx, y: y + dy }, dx, dy);
        }
      }
    }
  }

  cellOf(room: string): MapCell {
    return this.cells.get(room) as MapCell;
  }

  private freeCell(wanted: MapCell, dx: number, dy: number): MapCell {
    const offset = (x: number, y: number): MapCell => ({ floor: wanted.floor, x: wanted.x + x, y: wanted.y + y });
    for (let length = 0; length < LONGEST_PASSAGE; length++) {
      const cell = offset(dx * length, dy * length);
      if (!this.taken.has(keyOf(cell))) return cell;
    }
    for (let ring = this.searched.get(keyOf(wanted)) ?? 1; ; ring++) {
      this.searched.set(keyOf(wanted), ring);
      for (let along = 0; along < ring; along++) {
        const out = ring - along;
        const sides = [offset(out, along), offset(-along, out), offset(-out, -along), offset(along, -out)];
        const cell = sides.find((side) => !this.taken.has(keyOf(side)));
        if (cell) return cell;
      }
    }
  }
}

type Link = readonly [room: GridRoom, x: number, y: number, floor: number];

/** Each exit, and after them each exit walked backwards, so that a room reached by a drop is still placed. */
function linksOf(rooms: ReadonlyMap<string, GridRoom>): Map<string, Link[]> {
  const links = new Map([...rooms.keys()].map((id) => [id, [] as Link[]]));
  for (const sign of [1, -1]) {
    for (const room of rooms.values()) {
      for (const exit of room.exits) {
        const beyond = rooms.get(exit.to);
        if (!beyond) continue;
        const [from, to] = sign > 0 ? [room, beyond] : [beyond, room];
        const [x, y, floor] = OFFSETS[exit.direction];
        links.get(from.id)?.push([to, x * sign, y * sign, floor * sign]);
      }
    }
  }
  return links;
}

function keyOf({ floor, x, y }: MapCell): string {
  return `${floor},${x},${y}`;
}
