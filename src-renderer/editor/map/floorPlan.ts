// Where the rooms, passages and free cells of one floor are drawn. Lengths are in em, so the font size is the zoom.

import type { Direction } from '../../../src-main/engine/adventure/language/directions';
import type { MapCell } from '../../../src-main/engine/adventure/model/roomGrid';
import type { EditorChoices } from '../../../src-main/engine/authoring/world/choices';
import type { ExitOutline, WorldOutline } from '../../../src-main/engine/authoring/world/outline';

export const ROOM = { width: 8, height: 4.6 };
const CELL = { width: 11.2, height: 7.6 };
/** Enough beyond the outermost rooms for the buttons that add another. */
const MARGIN = { width: 9, height: 6.4 };
const SIDES = ['north', 'east', 'south', 'west'] as const;
/** Where on a room's edge the marker of an exit with no bearing stands. */
const CORNERS: Partial<Record<Direction, PlanPoint>> = {
  up: [0.95, -1],
  down: [0.95, 1],
  in: [-0.95, -1],
  out: [-0.95, 1],
};

export type PlanPoint = readonly [x: number, y: number];

export interface DrawnPassage {
  readonly exit: ExitOutline;
  /** Missing for one that leaves the floor, which is only a marker. */
  readonly path?: string;
  readonly marker: PlanPoint;
  /** In degrees clockwise from east. */
  readonly angle: number;
}

export class FloorPlan {
  readonly rooms: readonly number[];
  readonly width: number;
  readonly height: number;
  private readonly left: number;
  private readonly top: number;
  private readonly byCell: ReadonlyMap<string, number>;

  constructor(
    private readonly world: WorldOutline,
    readonly floor: number,
    private readonly offsets: EditorChoices['offsets'],
  ) {
    this.rooms = world.rooms.flatMap(({ cell }, index) => (cell.floor === floor ? index : []));
    const cells = this.rooms.map((room) => world.rooms[room].cell);
    const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
    [this.left, this.top] = [Math.min(...xs), Math.min(...ys)];
    this.width = (Math.max(...xs) - this.left) * CELL.width + 2 * MARGIN.width;
    this.height = (Math.max(...ys) - this.top) * CELL.height + 2 * MARGIN.height;
    this.byCell = new Map(cells.map(({ x, y }, at) => [`${x} ${y}`, this.rooms[at]]));
  }

  centreOf({ x, y }: Pick<MapCell, 'x' | 'y'>): PlanPoint {
    return [(x - this.left) * CELL.width + MARGIN.width, (y - this.top) * CELL.height + MARGIN.height];
  }

  cellAt([across, down]: PlanPoint): MapCell {
    const [x, y] = [(across - MARGIN.width) / CELL.width, (down - MARGIN.height) / CELL.height].map(Math.round);
    return { floor: this.floor, x: x + this.left, y: y + this.top };
  }

  roomAt({ x, y }: Pick<MapCell, 'x' | 'y'>): number | undefined {
    return this.byCell.get(`${x} ${y}`);
  }

  beside(room: number, direction: Direction): MapCell {
    const [{ x, y }, [dx, dy]] = [this.world.rooms[room].cell, this.offsets[direction]];
    return { floor: this.floor, x: x + dx, y: y + dy };
  }

  /** The room that an arrow key goes to: the nearest on that side, and the straightest. */
  nearest(room: number, direction: Direction): number | undefined {
    const [from, [dx, dy]] = [this.world.rooms[room].cell, this.offsets[direction]];
    const costOf = (other: number): number => {
      const [x, y] = [this.world.rooms[other].cell.x - from.x, this.world.rooms[other].cell.y - from.y];
      return x * dx + y * dy > 0 ? x * dx + y * dy + 2 * Math.abs(x * dy + y * dx) : Infinity;
    };
    return this.rooms.filter((other) => costOf(other) < Infinity).sort((a, b) => costOf(a) - costOf(b))[0];
  }

  /** Each side of a room where another could be added. */
  get freeSides(): { room: number; direction: Direction; at: PlanPoint }[] {
    return this.rooms.flatMap((room) => {
      const { cell, exits } = this.world.rooms[room];
      const isFree = (side: Direction): boolean =>
        this.roomAt(this.beside(room, side)) === undefined && !exits.some(({ direction }) => direction === side);
      return SIDES.filter(isFree).map((direction) => {
        const [[x, y], [dx, dy]] = [this.centreOf(cell), this.offsets[direction]];
        return { room, direction, at: [x + dx * (ROOM.width / 2 + 1.7), y + dy * (ROOM.height / 2 + 1.6)] as const };
      });
    });
  }

  /** A passage that goes both ways is drawn once. */
  get passages(): DrawnPassage[] {
    return this.rooms
      .flatMap((room) => this.world.rooms[room].exits)
      .flatMap((exit) => {
        const { room, to, back } = exit;
        if (to === undefined || to === room || this.world.rooms[to].cell.floor !== this.floor) return this.stub(exit);
        return back && to < room ? [] : this.joining(exit, to);
      });
  }

  private stub(exit: ExitOutline): DrawnPassage {
    const corner = CORNERS[exit.direction];
    const [dx, dy] = corner ?? this.offsets[exit.direction];
    const [x, y] = this.port(exit.room, [dx, dy]);
    const angle = (Math.atan2(dy, dx) * 180) / Math.PI;
    if (corner) return { exit, marker: [x, y], angle };
    return { exit, path: `M${x} ${y}l${dx * 1.5} ${dy * 1.5}`, marker: [x + dx * 1.5, y + dy * 1.5], angle };
  }

  /** A curve that leaves each room by its exit's side, and bows round any room that lies between. */
  private joining(exit: ExitOutline, to: number): DrawnPassage {
    const [here, there] = [this.world.rooms[exit.room].cell, this.world.rooms[to].cell];
    const [across, down] = [there.x - here.x, there.y - here.y];
    const sideOf = (direction: Direction | undefined, sign: number): PlanPoint =>
      direction && !CORNERS[direction]
        ? [this.offsets[direction][0], this.offsets[direction][1]]
        : [Math.sign(across) * sign, Math.sign(down) * sign];
    const [out, into] = [sideOf(exit.direction, 1), sideOf(exit.back, -1)];
    const [start, end] = [this.port(exit.room, out), this.port(to, into)];
    const steps = Math.max(Math.abs(across), Math.abs(down));
    const isBlocked = Array.from({ length: Math.min(steps - 1, 50) }, (_, at) => (at + 1) / steps).some(
      (share) => this.roomAt({ x: here.x + across * share, y: here.y + down * share }) !== undefined,
    );
    const bow = isBlocked ? [Math.sign(down) * CELL.width * 0.7, -Math.sign(across) * CELL.height * 0.7] : [0, 0];
    const reach = isBlocked ? 0 : Math.hypot(end[0] - start[0], end[1] - start[1]) / 3;
    const handle = (port: PlanPoint, side: PlanPoint): number[] =>
      port.map((value, axis) => value + side[axis] * reach + bow[axis]);
    const [first, second] = [handle(start, out), handle(end, into)];
    const [x, y] = [0, 1].map((axis) => (start[axis] + 3 * first[axis] + 3 * second[axis] + end[axis]) / 8);
    const [dx, dy] = [0, 1].map((axis) => end[axis] + second[axis] - first[axis] - start[axis]);
    return {
      exit,
      path: `M${start}C${first} ${second} ${end}`,
      marker: [x, y],
      angle: (Math.atan2(dy, dx) * 180) / Math.PI,
    };
  }

  private port(room: number, [dx, dy]: PlanPoint): PlanPoint {
    const [x, y] = this.centreOf(this.world.rooms[room].cell);
    // A passage from a corner begins under the room, or its square end would show.
    const inset = Math.abs(dx * dy) === 1 ? 0.5 : 0;
    return [x + dx * (ROOM.width / 2 - inset), y + dy * (ROOM.height / 2 - inset)];
  }
}
