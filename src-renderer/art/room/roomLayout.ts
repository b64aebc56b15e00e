import type { Prop } from '../../../src-main/engine/adventure/model/artNames';
import type {
  AdventureView,
  CharacterView,
  ExitView,
  FixtureView,
  ItemView,
  NounView,
} from '../../../src-main/engine/adventure/view/view';
import { drawFigure } from '../figures';
import { glow, oval, shade, times, warp, type Drawing, type Point } from '../drawing/shapes';
import { PROP_ART } from '../props';
import { ledgeOf, type Ledge } from '../props/ledges';
import { drawItem, ITEM } from './contents';
import { DOORWAY, THRESHOLD } from './exits';
import { FreeSpace } from './freeSpace';
import type { Sprite } from './sprite';
import { placeAt, placeOn, turned, xOf } from './spots';
import { exitStyleOf, skylineOf } from './architecture';
import { lowestCost, overlap, standing, type Size, type Placement } from './placement';
import { BOTTOM, EDGE, FLOOR, type Rect, type Viewport } from './viewport';

export type RoomContents = Pick<AdventureView, 'exits' | 'items' | 'fixtures' | 'characters'> & {
  readonly room: Pick<AdventureView['room'], 'id' | 'setting' | 'light' | 'props'> & { readonly lamplit?: boolean };
};

export const FAR_EXITS: Partial<Record<ExitView['direction'], number>> = {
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

const SIGNPOST = { width: 108, height: 110 };

/** A room's picture as it is put together. Each addition finds a place among those before it. */
export class RoomLayout {
  readonly sprites: Sprite[] = [];

  private readonly props: Prop[] = [];
  /** The fixtures that have been placed, by id, for whatever is to stand on them. */
  readonly bases = new Map<string, { placement: Placement; ledge: Ledge }>();
  private readonly space: FreeSpace;

  constructor(
    private readonly viewport: Viewport,
    private readonly room: RoomContents['room'],
  ) {
    this.space = new FreeSpace(viewport, skylineOf(room.setting) ?? 0);
  }

  /** @param alone whether it has the far wall to itself */
  addExit(exit: ExitView, alone: boolean): void {
    const { viewport } = this;
    const style = exitStyleOf(this.room.setting);
    const [far, near] = [FAR_EXITS[exit.direction], NEAR_EXITS[exit.direction]];
    const staged = exit.spot?.x === undefined ? undefined : xOf(viewport, exit.spot.x);
    const add = (way: Drawing, barrier: Drawing, placement: Placement): void => {
      this.sprites.push({
        key: `exit ${exit.direction}`,
        layer: 'furniture',
        exit,
        drawing: way,
        barrier: (exit.door?.open ?? exit.open) ? undefined : barrier,
        ...placement,
      });
    };
    if (near !== undefined) {
      const down = exit.direction === 'down';
      const { way, barrier } = down ? style.floor(exit) : style.near(exit);
      return add(way, barrier, standing(staged ?? viewport.width * near, down ? BOTTOM - 8 : BOTTOM, THRESHOLD, 1.15));
    }
    if (far === undefined && style.side) {
      const { way, barrier } = style.side(exit);
      const x = exit.direction === 'west' ? 84 : viewport.width - 84;
      return add(way, barrier, standing(x, FLOOR + 52, exit.kind === 'path' ? SIGNPOST : DOORWAY, 1));
    }
    const { way, barrier } = style.wall(exit);
    const size = exit.kind === 'ladder' ? { width: 80, height: 196 } : DOORWAY;
    if (far !== undefined)
      return add(
        way,
        barrier,
        standing(staged ?? viewport.along(alone && exit.direction === 'up' ? 0.5 : far), FLOOR + 1, size, 1),
      );

    const corner = exit.direction === 'west' ? viewport.left : viewport.right;
    const slant = Math.min(0.9, 0.78 * (viewport.left / DOORWAY.width)) / (viewport.middle - viewport.left);
    const onSide = (x: number, y: number): Point =>
      viewport.nearer(corner, FLOOR + y * 0.94, (1 + EDGE) / 2 + x * slant);
    const [[x1, y], [x2, bottom]] = [onSide(-size.width / 2, -size.height), onSide(size.width / 2, 0)];
    const box = { x: Math.min(x1, x2), y: y - 10, width: Math.abs(x2 - x1), height: bottom - y };
    add(warp(way, onSide), warp(barrier, onSide), { x: 0, y: 0, scale: 1, box });
  }

  addFixture(fixture: FixtureView, prop: Prop, preferredX: number): void {
    const art = PROP_ART[prop];
    const { spot } = fixture;
    const placement =
      this.stagedPlacement(fixture, art, this.space.baselines(art, spot?.size ?? 1)[0]) ??
      lowestCost(
        this.space.placementsFor(art, art.mounting === 'flat' ? [] : [FLOOR + 62]),
        this.space.placementCost(art, preferredX),
        ({ box }) => this.overlapCost(box) * 14,
      );
    const hasNoLid = fixture.holder === 'container' && fixture.open === undefined;
    this.placeProp(prop, fixture.changed || spot?.pose === 'changed' || (hasNoLid && !!art.opens), placement, fixture);
  }

  /** Furnishing is left out where it would be in the way. */
  addFurnishing(prop: Prop, preferredX: number): void {
    const art = PROP_ART[prop];
    const placements = this.space
      .placementsFor(art)
      .filter(
        ({ x, box, scale }) => scale > 0.7 && (!art.paired || Math.abs(x - this.viewport.middle) > box.width * 0.6),
      );
    const twinCost = (placement: Placement): number =>
      art.paired ? Math.min(0.5, this.overlapCost(this.space.mirror(placement).box) * 6) : 0;
    const placement = lowestCost(placements, this.space.placementCost(art, preferredX), (each) =>
      art.mounting === 'flat' ? 0 : this.overlapCost(each.box) * 14 + twinCost(each),
    );
    for (const each of art.paired ? [placement, this.space.mirror(placement)] : [placement]) {
      if (art.mounting === 'flat' || this.overlapCost(each.box) < 0.2) this.placeProp(prop, art.burns ?? false, each);
    }
  }

  addTwin(prop: Prop, fixture: FixtureView): void {
    const art = PROP_ART[prop];
    const first = this.sprites.find((sprite) => sprite.noun === fixture);
    if (!first) return;
    const placement = lowestCost(
      this.space.row(art, first.y, first.scale, 0),
      ({ x }) => Math.abs(x - this.space.mirror(first).x) / this.viewport.width,
      ({ box }) => this.overlapCost(box) * 14,
    );
    if (this.overlapCost(placement.box) < 0.2) this.placeProp(prop, false, placement);
  }

  /** Two on the far wall, and one on each side wall that has no door. */
  addLamps({ drawing, name }: { drawing: Drawing; name: string }): void {
    const { viewport } = this;
    const size = { width: 40, height: 70 };
    const y = Math.max(150, this.space.skyline + 24);
    const far = lowestCost(
      [y, y - 38].flatMap((each) => this.space.row(size, each, 1, 0)).filter(({ x }) => x < viewport.middle - 50),
      (placement) => Math.abs(placement.x - viewport.along(0.33)) / viewport.width + (y - placement.y) / 300,
      (placement) => (this.overlapCost(placement.box) + this.overlapCost(this.space.mirror(placement).box)) * 8,
    );
    const side = standing(...viewport.nearer(viewport.left, y, (1 + EDGE) / 2), size, 1.2);
    [far, this.space.mirror(far), side, this.space.mirror(side)].forEach((placement, index) => {
      if (this.overlapCost(placement.box) < 0.15)
        this.sprites.push({ key: `lamp ${index}`, layer: 'furniture', drawing, name, ...placement });
    });
  }

  addCharacter(character: CharacterView, itemPlacements: Placement[]): void {
    const { viewport } = this;
    const itemsInFront = (box: Rect): number =>
      itemPlacements.reduce((sum, item) => sum + overlap(box, item.box) ** 2, 0);
    const findPlacement = (size: Size, preferredX: number, pull: number): Placement =>
      lowestCost(
        [1.2, 1.05, 0.85, 0.66].flatMap((scale) => this.space.row(size, FLOOR + 72, scale, 70)),
        ({ x, scale }) => (1.2 - scale) * 3.6 + (pull * Math.abs(x - preferredX)) / viewport.width,
        ({ box }) => this.overlapCost(box, 0.012) * 6 + itemsInFront(box) * 1.5,
      );
    const preferredX = viewport.along(character.following ? 0.08 : character.role === 'roamer' ? 0.85 : 0.5);
    const { figure, beaten, spot } = character;
    const art = drawFigure(figure, beaten, spot?.pose);
    const upright = (): Placement => findPlacement(drawFigure(figure, false), preferredX, 5);
    const placement =
      this.stagedPlacement(character, art, FLOOR + 72) ?? (beaten ? findPlacement(art, upright().x, 14) : upright());
    const shadow = spot?.on ? [] : [shade(oval(0, -1, art.width * 0.5, 9), 0.4)];
    const drawing = [...shadow, ...turned(art.drawing, art, spot)];
    this.sprites.push({
      key: `noun ${character.id}`,
      layer: 'character',
      drawing,
      look: `${beaten} ${spot?.pose}`,
      noun: character,
      ...placement,
    });
  }

  addItem(item: ItemView, onFloor: Placement): void {
    const shadow = item.spot?.on ? [] : [shade(oval(0, -3, 22, 5), 0.4)];
    this.sprites.push({
      key: `noun ${item.id}`,
      layer: 'item',
      drawing: [glow('glow', 0, -ITEM / 2, ITEM * 0.85, 0.4), ...shadow, ...drawItem(item)],
      noun: item,
      ...(this.stagedPlacement(item, { width: ITEM, height: ITEM }, onFloor.y) ?? onFloor),
    });
  }

  /** At least `count` places on the near floor, clear of the exits, the best first. */
  itemPlacements(count: number): Placement[] {
    const { width, middle } = this.viewport;
    const fixed = this.sprites.filter((sprite) => (sprite.exit ?? sprite.noun) && !sprite.flat);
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
      const cost = ({ x, y }: Placement): number => Math.abs(x - middle - 1) / width + (BOTTOM - y) / 90;
      const free = rows
        .flat()
        .filter(({ box }) => fixed.every((sprite) => overlap(box, sprite.box) < (sprite.exit ? 0.02 : 0.25)));
      if (free.length >= count) return free.sort((a, b) => cost(a) - cost(b));
    }
  }

  /** Where the author put it, if anywhere. What stands on a fixture is drawn straight after it. */
  private stagedPlacement(
    { spot }: NounView,
    art: Size,
    usualY: number,
  ): (Placement & Pick<Sprite, 'depth'>) | undefined {
    const base = spot?.on === undefined ? undefined : this.bases.get(spot.on);
    if (spot && base) return { ...placeOn(base.placement, base.ledge, spot, art), depth: base.placement.y + 0.5 };
    return spot?.x === undefined || spot.on ? undefined : placeAt(this.viewport, spot, art, usualY);
  }

  private placeProp(prop: Prop, changed: boolean, placement: Placement, noun?: FixtureView): void {
    const art = PROP_ART[prop];
    const variant = this.props.filter((each) => each === prop).length;
    const shadow =
      art.mounting === 'back' || art.mounting === 'floor' ? [shade(oval(0, -1, art.width * 0.56, 8), 0.35)] : [];
    const pose = noun?.spot?.pose;
    const clutter = (!noun?.holder && pose !== 'bare' && art.clutter?.(changed)) || [];
    const own = (pose && art.poses?.[pose]) ?? art.draw(changed, variant, this.room.light === 'day');
    const drawing = [...shadow, ...turned([...own, ...clutter], art, noun?.spot)];
    if (noun) this.bases.set(noun.id, { placement, ledge: ledgeOf(prop, changed) });
    const key = noun ? `noun ${noun.id}` : `prop ${prop} ${variant}`;
    this.props.push(prop);
    this.sprites.push({
      key,
      layer: 'furniture',
      drawing,
      look: `${changed} ${pose}`,
      noun,
      name: noun ? undefined : prop.replaceAll('-', ' '),
      // What hangs from the ceiling hangs out in the room, in front of the far wall's exits.
      depth: art.mounting === 'ceiling' ? FLOOR + 2 : undefined,
      flat: art.mounting === 'flat',
      ...placement,
    });
  }

  /** Hiding one thing almost wholly is far worse than clipping the edges of several. */
  private overlapCost(box: Rect, furnishing = 1): number {
    const padded = { ...box, x: box.x - 5, width: box.width + 10 };
    return this.sprites.reduce((sum, sprite) => {
      const share = overlap(padded, sprite.box) * (sprite.flat ? (sprite.noun ? 0.8 : 0) : 1);
      return sum + (share + 3 * share ** 3) * (sprite.exit || sprite.noun ? 1 : furnishing);
    }, 0);
  }
}
