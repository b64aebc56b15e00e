// Decides where everything in a room goes. What comes and goes is placed after what stays, so nothing jumps about.
import type { Prop } from '../../../src-main/engine/adventure/artNames';
import type {
  AdventureView,
  CharacterView,
  ExitView,
  FixtureView,
  NounView,
} from '../../../src-main/engine/adventure/view';
import { drawFigure } from '../figures';
import { ICON_ART, ICON_SIZE } from '../icons';
import { at, glow, oval, scatter, shade, times, warp, type Drawing, type Point } from '../pen';
import { PROP_ART } from '../props';

import { DOORWAY, floorExit, nearExit, THRESHOLD, wallExit } from './exits';
import { Floorspace } from './floorspace';
import { lampOf } from './lights';
import { skylineOf } from './architecture';
import { cheapest, overlap, standing, type Size, type Spot } from './spots';
import { BOTTOM, EDGE, FLOOR, type Box, type Stage } from './stage';

export interface Piece extends Spot {
  readonly key: string;
  readonly layer: 'furniture' | 'character' | 'item';
  readonly drawing: Drawing;
  /** Changes when the drawing does, so that the change can be shown. */
  readonly look?: boolean;
  readonly barrier?: Drawing;
  /** Lies on the floor, under everything else. */
  readonly flat?: boolean;
  readonly exit?: ExitView;
  readonly noun?: NounView;
}

type Contents = Pick<AdventureView, 'exits' | 'items' | 'fixtures' | 'characters'> & {
  readonly room: Pick<AdventureView['room'], 'id' | 'setting' | 'light' | 'props'>;
};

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
const CAST: CharacterView['role'][] = ['monster', 'bystander', 'companion', 'roamer'];
const ITEM = 62;
/** Space is kept for this many items, whether or not they are there. */
const USUAL_ITEMS = 6;

class Layout {
  readonly pieces: Piece[] = [];

  private readonly props: Prop[] = [];
  private readonly space: Floorspace;

  constructor(
    private readonly stage: Stage,
    private readonly room: Contents['room'],
  ) {
    this.space = new Floorspace(stage, skylineOf(room.setting) ?? 0);
  }

  /** @param alone whether it has the far wall to itself */
  addExit(exit: ExitView, alone: boolean): void {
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
      return add(way, barrier, standing(stage.width * near, down ? BOTTOM - 8 : BOTTOM, THRESHOLD, 1.15));
    }
    const { way, barrier } = wallExit(exit);
    const size = exit.kind === 'ladder' ? { width: 80, height: 196 } : DOORWAY;
    if (far !== undefined)
      return add(way, barrier, standing(stage.along(alone && exit.direction === 'up' ? 0.5 : far), FLOOR + 1, size, 1));

    const corner = exit.direction === 'west' ? stage.left : stage.right;
    const slant = Math.min(0.9, 0.78 * (stage.left / DOORWAY.width)) / (stage.middle - stage.left);
    const onSide = (x: number, y: number): Point => stage.nearer(corner, FLOOR + y * 0.94, (1 + EDGE) / 2 + x * slant);
    const [[x1, y], [x2, bottom]] = [onSide(-size.width / 2, -size.height), onSide(size.width / 2, 0)];
    const box = { x: Math.min(x1, x2), y: y - 10, width: Math.abs(x2 - x1), height: bottom - y };
    add(warp(way, onSide), warp(barrier, onSide), { x: 0, y: 0, scale: 1, box });
  }

  addFixture(fixture: FixtureView, prop: Prop, wish: number): void {
    const art = PROP_ART[prop];
    const spots = this.space.spotsFor(art, art.perch === 'flat' ? [] : [FLOOR + 62]);
    const spot = cheapest(spots, this.space.awkwardness(art, wish), ({ box }) => this.crowding(box) * 14);
    this.placeProp(prop, fixture.changed, spot, fixture);
  }

  /** Furnishing is left out where it would be in the way. */
  addFurnishing(prop: Prop, wish: number): void {
    const art = PROP_ART[prop];
    const spots = this.space
      .spotsFor(art)
      .filter(({ x, box, scale }) => scale > 0.7 && (!art.paired || Math.abs(x - this.stage.middle) > box.width * 0.6));
    const twinCost = (spot: Spot): number =>
      art.paired ? Math.min(0.5, this.crowding(this.space.mirror(spot).box) * 6) : 0;
    const spot = cheapest(spots, this.space.awkwardness(art, wish), (each) =>
      art.perch === 'flat' ? 0 : this.crowding(each.box) * 14 + twinCost(each),
    );
    for (const each of art.paired ? [spot, this.space.mirror(spot)] : [spot]) {
      if (art.perch === 'flat' || this.crowding(each.box) < 0.2) this.placeProp(prop, art.burns ?? false, each);
    }
  }

  addTwin(prop: Prop, fixture: FixtureView): void {
    const art = PROP_ART[prop];
    const first = this.pieces.find((piece) => piece.noun === fixture);
    if (!first) return;
    const spot = cheapest(
      this.space.row(art, first.y, first.scale, 0),
      ({ x }) => Math.abs(x - this.space.mirror(first).x) / this.stage.width,
      ({ box }) => this.crowding(box) * 14,
    );
    if (this.crowding(spot.box) < 0.2) this.placeProp(prop, false, spot);
  }

  /** Two on the far wall, and one on each side wall that has no door. */
  addLamps(drawing: Drawing): void {
    const { stage } = this;
    const size = { width: 40, height: 70 };
    const y = Math.max(150, this.space.skyline + 24);
    const far = cheapest(
      [y, y - 38].flatMap((each) => this.space.row(size, each, 1, 0)).filter(({ x }) => x < stage.middle - 50),
      (spot) => Math.abs(spot.x - stage.along(0.33)) / stage.width + (y - spot.y) / 300,
      (spot) => (this.crowding(spot.box) + this.crowding(this.space.mirror(spot).box)) * 8,
    );
    const side = standing(...stage.nearer(stage.left, y, (1 + EDGE) / 2), size, 1.2);
    [far, this.space.mirror(far), side, this.space.mirror(side)].forEach((spot, index) => {
      if (this.crowding(spot.box) < 0.15)
        this.pieces.push({ key: `lamp ${index}`, layer: 'furniture', drawing, ...spot });
    });
  }

  addCharacter(character: CharacterView, itemSpots: Spot[]): void {
    const { stage } = this;
    const itemsInFront = (box: Box): number => itemSpots.reduce((sum, item) => sum + overlap(box, item.box) ** 2, 0);
    const findSpot = (size: Size, wish: number, pull: number): Spot =>
      cheapest(
        [1.2, 1.05, 0.85, 0.66].flatMap((scale) => this.space.row(size, FLOOR + 72, scale, 70)),
        ({ x, scale }) => (1.2 - scale) * 3.6 + (pull * Math.abs(x - wish)) / stage.width,
        ({ box }) => this.crowding(box, 0.012) * 6 + itemsInFront(box) * 1.5,
      );
    const wish = stage.along(character.following ? 0.08 : character.role === 'roamer' ? 0.85 : 0.5);
    const upright = findSpot(drawFigure(character.figure, false), wish, 5);
    const art = drawFigure(character.figure, character.beaten);
    const spot = character.beaten ? findSpot(art, upright.x, 14) : upright;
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

  private placeProp(prop: Prop, changed: boolean, spot: Spot, noun?: NounView): void {
    const art = PROP_ART[prop];
    const variant = this.props.filter((each) => each === prop).length;
    const shadow = art.perch === 'back' || art.perch === 'floor' ? [shade(oval(0, -1, art.width * 0.56, 8), 0.35)] : [];
    const drawing = [...shadow, ...art.draw(changed, variant, this.room.light === 'day')];
    const key = noun ? `noun ${noun.id}` : `prop ${prop} ${variant}`;
    this.props.push(prop);
    this.pieces.push({ key, layer: 'furniture', drawing, look: changed, noun, flat: art.perch === 'flat', ...spot });
  }

  /** Hiding one thing almost wholly is far worse than clipping the edges of several. */
  private crowding(box: Box, furnishing = 1): number {
    const padded = { ...box, x: box.x - 5, width: box.width + 10 };
    return this.pieces.reduce((sum, piece) => {
      const share = overlap(padded, piece.box) * (piece.flat ? (piece.noun ? 0.5 : 0) : 1);
      return sum + (share + 3 * share ** 3) * (piece.exit || piece.noun ? 1 : furnishing);
    }, 0);
  }
}

/** Everything in the room, from the back to the front. */
export function layOut(stage: Stage, contents: Contents, places: ReadonlyMap<string, number>): Piece[] {
  const { room, exits, fixtures, characters, items } = contents;
  const layout = new Layout(stage, room);
  const wishes = scatter(room.id)() < 0.5 ? [0.24, 0.76, 0.06, 0.94] : [0.76, 0.24, 0.94, 0.06];
  let turn = 0;
  const wishFor = (prop: Prop): number => (PROP_ART[prop].central ? 0.5 : wishes[turn++ % wishes.length]);

  for (const exit of exits) layout.addExit(exit, exits.filter(({ direction }) => direction in FAR_EXITS).length === 1);
  const alikeOf = (fixture: FixtureView): FixtureView[] =>
    fixtures.filter((each) => each.prop && each.prop === fixture.prop);
  // A row of like things goes first, so that it is evenly spaced and in order.
  for (const fixture of fixtures.toSorted((a, b) => alikeOf(b).length - alikeOf(a).length)) {
    // A picture of the world's own needs a place too, and takes that of a prop of middling size.
    const prop = fixture.prop ?? (fixture.picture ? 'crates' : undefined);
    if (!prop) continue;
    const alike = alikeOf(fixture);
    layout.addFixture(fixture, prop, alike.length > 1 ? (alike.indexOf(fixture) + 0.5) / alike.length : wishFor(prop));
  }
  const likelySpots = layout.itemSpots(USUAL_ITEMS).slice(0, USUAL_ITEMS);
  const spots = layout.itemSpots(Math.max(USUAL_ITEMS, ...[...places.values()].map((place) => place + 1)));

  for (const prop of new Set(room.props)) {
    const fixture = fixtures.find((each) => each.prop === prop);
    if (!fixture) layout.addFurnishing(prop, wishFor(prop));
    else if (PROP_ART[prop].paired) layout.addTwin(prop, fixture);
  }
  const lamp = lampOf(room.light);
  if (lamp) layout.addLamps(lamp);

  for (const role of CAST)
    for (const character of characters) if (character.role === role) layout.addCharacter(character, likelySpots);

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
  const depth = (piece: Piece): number => (piece.flat ? 0 : piece.y + (piece.layer === 'item' ? BOTTOM : 0));
  return layout.pieces.sort((a, b) => depth(a) - depth(b));
}
