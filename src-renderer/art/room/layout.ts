// Decides where everything in a room goes. What comes and goes is placed after what stays, so nothing jumps about.
import type { Light, Prop } from '../../../src-main/engine/adventure/artNames';
import type { AdventureView, CharacterView, ExitView, NounView } from '../../../src-main/engine/adventure/view';
import { drawFigure } from '../figures';
import { ICON_ART, ICON_SIZE } from '../icons';
import { at, glow, oval, scatter, shade, times, warp, type Drawing, type Point } from '../pen';
import { PROP_ART } from '../props';
import type { Perch } from '../props/propArt';
import { DOORWAY, floorExit, nearExit, THRESHOLD, wallExit } from './exits';
import { lampOf } from './lights';
import { BOTTOM, EDGE, FLOOR, type Box, type Stage } from './stage';

export interface Piece {
  readonly key: string;
  readonly layer: 'furniture' | 'character' | 'item';
  readonly drawing: Drawing;
  /** Changes when the drawing does, so that the change can be shown. */
  readonly look?: boolean;
  readonly barrier?: Drawing;
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  /** What it covers, and where it can be clicked. */
  readonly box: Box;
  /** Lies on the floor, under everything else. */
  readonly flat?: boolean;
  readonly exit?: ExitView;
  readonly noun?: NounView;
}

export type Contents = Pick<AdventureView, 'exits' | 'items' | 'fixtures' | 'characters'> & {
  readonly room: Pick<AdventureView['room'], 'id' | 'light' | 'props'>;
};

type Size = Pick<Box, 'width' | 'height'>;
type Spot = Pick<Piece, 'x' | 'y' | 'scale' | 'box'>;

const FAR_EXITS: Partial<Record<ExitView['direction'], number>> = {
  northwest: 0.1,
  in: 0.3,
  north: 0.5,
  up: 0.7,
  northeast: 0.9,
};
const NEAR_EXITS: Partial<Record<ExitView['direction'], number>> = {
  southwest: 0.09,
  down: 0.29,
  south: 0.5,
  out: 0.71,
  southeast: 0.91,
};
const BASELINES: Record<Exclude<Perch, 'ceiling' | 'corner'>, number[]> = {
  wall: [196, 140],
  back: [FLOOR + 12],
  floor: [FLOOR + 40, FLOOR + 62],
  flat: [FLOOR + 86],
};
const CAST: CharacterView['role'][] = ['monster', 'bystander', 'companion', 'roamer'];
const ITEM = 56;

function standing(x: number, y: number, { width, height }: Size, scale: number): Spot {
  return {
    x,
    y,
    scale,
    box: { x: x - (width * scale) / 2, y: y - height * scale, width: width * scale, height: height * scale },
  };
}

/** The share of the smaller box that the two have in common. */
function overlap(a: Box, b: Box): number {
  const across = Math.min(a.x + a.width, b.x + b.width) - Math.max(a.x, b.x);
  const down = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return across > 0 && down > 0 ? (across * down) / Math.min(a.width * a.height, b.width * b.height) : 0;
}

const cheapest = (spots: Spot[], cost: (spot: Spot) => number): Spot =>
  spots.map((spot) => ({ spot, cost: cost(spot) })).reduce((best, next) => (next.cost < best.cost ? next : best)).spot;

class Layout {
  readonly pieces: Piece[] = [];

  private readonly props: Prop[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly light: Light,
  ) {}

  addExit(exit: ExitView): void {
    const { stage } = this;
    const [far, near] = [FAR_EXITS[exit.direction], NEAR_EXITS[exit.direction]];
    const add = (way: Drawing, barrier: Drawing, spot: Spot): void => {
      this.pieces.push({
        key: `exit ${exit.direction}`,
        layer: 'furniture',
        exit,
        drawing: way,
        barrier: exit.open ? undefined : barrier,
        ...spot,
      });
    };
    if (near !== undefined) {
      const down = exit.direction === 'down';
      const { way, barrier } = down ? floorExit(exit) : nearExit(exit);
      return add(way, barrier, standing(stage.width * near, down ? BOTTOM - 8 : BOTTOM, THRESHOLD, 1));
    }
    const { way, barrier } = wallExit(exit);
    const size = exit.kind === 'ladder' ? { width: 80, height: 196 } : DOORWAY;
    if (far !== undefined) return add(way, barrier, standing(stage.along(far), FLOOR + 1, size, 1));

    const corner = exit.direction === 'west' ? stage.left : stage.right;
    const slant = Math.min(0.9, 0.78 * (stage.left / DOORWAY.width)) / (stage.middle - stage.left);
    const onSide = (x: number, y: number): Point => stage.nearer(corner, FLOOR + y * 0.94, (1 + EDGE) / 2 + x * slant);
    const [[x1, y], [x2, bottom]] = [onSide(-size.width / 2, -size.height), onSide(size.width / 2, 0)];
    const box = { x: Math.min(x1, x2), y: y - 10, width: Math.abs(x2 - x1), height: bottom - y };
    add(warp(way, onSide), warp(barrier, onSide), { x: 0, y: 0, scale: 1, box });
  }

  /** A prop that is only furnishing is left out where it would be in the way. */
  addProp(key: string, prop: Prop, wish: number, fixture?: NounView & { changed: boolean }): Spot | undefined {
    const art = PROP_ART[prop];
    const { perch } = art;
    const hangs = perch === 'ceiling' || perch === 'corner';
    const spots = [1, 0.86, 0.72, 0.58].flatMap((scale) => {
      const baselines = hangs ? [art.height * scale + (perch === 'corner' ? 24 : 0)] : BASELINES[perch];
      const reach = perch === 'floor' ? 50 : 0;
      const rows = fixture && perch === 'back' ? [...baselines, FLOOR + 62] : baselines;
      return rows.flatMap((y) => this.row(art, y, scale, reach)).filter(({ box }) => box.y >= -1);
    });
    const target = perch === 'corner' ? this.stage.along(Math.round(wish)) : this.stage.along(wish);
    const first = spots[0].y;
    const crowding = (spot: Spot): number => (perch === 'flat' ? 0 : this.crowding(spot.box));
    const spot = cheapest(
      spots,
      (each) =>
        crowding(each) * 14 +
        (1 - each.scale) * 2.4 +
        Math.abs(each.x - target) / this.stage.width +
        (hangs ? 0 : Math.abs(each.y - first) / 130),
    );
    if (!fixture && crowding(spot) > 0.3) return undefined;
    const variant = this.props.filter((each) => each === prop).length;
    const changed = fixture?.changed ?? art.burns ?? false;
    this.props.push(prop);
    const grounded = perch === 'back' || perch === 'floor';
    const drawing = [
      ...(grounded ? [shade(oval(0, -1, art.width * 0.56, 8), 0.35)] : []),
      ...art.draw(changed, variant, this.light === 'day'),
    ];
    this.pieces.push({
      key,
      layer: 'furniture',
      drawing,
      look: fixture?.changed,
      noun: fixture,
      flat: perch === 'flat',
      ...spot,
    });
    return spot;
  }

  addLamp(drawing: Drawing, wish: number): void {
    const spots = [150, 112].flatMap((y) => this.row({ width: 40, height: 70 }, y, 1, 0));
    const spot = cheapest(
      spots,
      ({ box, x, y }) =>
        this.crowding(box) * 8 + Math.abs(x - this.stage.along(wish)) / this.stage.width + (150 - y) / 500,
    );
    if (this.crowding(spot.box) < 0.2) this.pieces.push({ key: `lamp ${wish}`, layer: 'furniture', drawing, ...spot });
  }

  addCharacter(character: CharacterView): void {
    const art = drawFigure(character.figure, character.beaten);
    const wish = this.stage.along(character.following ? 0.08 : character.role === 'roamer' ? 0.85 : 0.5);
    const spots = [1, 0.86, 0.72, 0.6].flatMap((scale) => this.row(art, FLOOR + 72, scale, 70));
    const spot = cheapest(
      spots,
      ({ box, x, scale }) => this.crowding(box, 0.02) * 6 + (1 - scale) * 4 + Math.abs(x - wish) / this.stage.width,
    );
    const drawing = [shade(oval(0, -1, art.width * 0.5, 9), 0.4), ...art.drawing];
    this.pieces.push({
      key: `noun ${character.id}`,
      layer: 'character',
      drawing,
      look: character.beaten,
      noun: character,
      ...spot,
    });
  }

  /** At least `count` places on the near floor, clear of the exits, the best first. */
  itemSpots(count: number): Spot[] {
    const { width, middle } = this.stage;
    const fixed = this.pieces.filter((piece) => (piece.exit ?? piece.noun) && !piece.flat);
    for (let scale = 1; ; scale *= 0.8) {
      const step = (ITEM + 12) * scale;
      const columns = Math.floor((width - 60) / step / 2) * 2;
      const rows = times(Math.round(1.6 / scale), (row) =>
        times(columns, (i) =>
          standing(
            middle + (i + 0.5 - columns / 2) * step,
            BOTTOM - 10 - row * (ITEM + 2) * scale - (i % 2) * 5 * scale,
            { width: ITEM, height: ITEM },
            scale,
          ),
        ),
      );
      const cost = ({ x, y }: Spot): number => Math.abs(x - middle - 1) / width + (BOTTOM - y) / 90;
      const free = rows
        .flat()
        .filter(({ box }) => fixed.every((piece) => overlap(box, piece.box) < (piece.exit ? 0.02 : 0.25)));
      if (free.length >= count) return free.sort((a, b) => cost(a) - cost(b));
    }
  }

  private row(size: Size, y: number, scale: number, reach: number): Spot[] {
    const { left, middle } = this.stage;
    const steps = Math.max(0, Math.floor((middle - left + reach - (size.width * scale) / 2) / 6));
    return times(steps * 2 + 1, (i) => standing(middle + (i - steps) * 6, y, size, scale));
  }

  /** Hiding one thing almost wholly is far worse than clipping the edges of several. */
  private crowding(box: Box, furnishing = 1): number {
    const padded = { ...box, x: box.x - 5, width: box.width + 10 };
    return this.pieces.reduce((sum, piece) => {
      const share = piece.flat ? 0 : overlap(padded, piece.box);
      return sum + (share + 3 * share ** 3) * (piece.exit || piece.noun ? 1 : furnishing);
    }, 0);
  }
}

/** Gives each item a numbered place on the floor, and lets those that had one keep it. */
export function keepPlaces(before: ReadonlyMap<string, number>, ids: readonly string[]): Map<string, number> {
  const places = new Map([...before].filter(([id]) => ids.includes(id)));
  const taken = new Set(places.values());
  let next = 0;
  for (const id of ids.filter((each) => !places.has(each))) {
    while (taken.has(next)) next++;
    places.set(id, next++);
  }
  return places;
}

/** Everything in the room, from the back to the front. */
export function layOut(stage: Stage, contents: Contents, places: ReadonlyMap<string, number>): Piece[] {
  const { room, exits, fixtures, characters, items } = contents;
  const layout = new Layout(stage, room.light);
  const wishes = scatter(room.id)() < 0.5 ? [0.24, 0.76, 0.08, 0.92, 0.5] : [0.76, 0.24, 0.92, 0.08, 0.5];
  let turn = 0;
  const wishFor = (prop: Prop): number => (PROP_ART[prop].central ? 0.5 : wishes[turn++ % wishes.length]);

  for (const exit of exits) layout.addExit(exit);
  for (const fixture of fixtures) {
    const prop = fixture.prop ?? (fixture.picture ? 'crates' : undefined);
    if (prop) layout.addProp(`noun ${fixture.id}`, prop, wishFor(prop), fixture);
  }
  const spots = layout.itemSpots(Math.max(6, ...[...places.values()].map((place) => place + 1)));

  const furnishing = [...new Set(room.props)];
  const twins: [Prop, number][] = [];
  for (const prop of furnishing) {
    const fixture = fixtures.find((each) => each.prop === prop);
    const spot = fixture ? undefined : layout.addProp(`prop ${prop}`, prop, wishFor(prop));
    if (spot && PROP_ART[prop].paired) twins.push([prop, (stage.right - spot.x) / (stage.right - stage.left)]);
  }
  for (const [prop, wish] of twins) layout.addProp(`twin ${prop}`, prop, wish);
  const lamp = lampOf(room.light);
  if (lamp) for (const wish of [0.33, 0.67]) layout.addLamp(lamp, wish);

  for (const role of CAST)
    for (const character of characters) if (character.role === role) layout.addCharacter(character);

  for (const item of items) {
    const icon = at(-ITEM / 2, -ITEM, ICON_ART[item.icon], ITEM / ICON_SIZE);
    const drawing = [glow('glow', 0, -ITEM / 2, ITEM * 0.85, 0.4), shade(oval(0, -3, 22, 5), 0.4), icon];
    layout.pieces.push({
      key: `noun ${item.id}`,
      layer: 'item',
      drawing,
      noun: item,
      ...spots[places.get(item.id) ?? 0],
    });
  }
  const depth = (piece: Piece): number => (piece.flat || piece.y === 0 ? 0 : piece.y);
  return layout.pieces.sort((a, b) => depth(a) - depth(b));
}
