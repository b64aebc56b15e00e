import type { Prop } from '../../../src-main/engine/adventure/model/artNames';
import type { Spot } from '../../../src-main/engine/adventure/model/staging';
import type {
  AdventureView,
  CharacterView,
  ExitView,
  FixtureView,
  ItemView,
} from '../../../src-main/engine/adventure/view/view';
import { drawFigure } from '../figures';
import { drawPlayer } from '../figures/player';
import { at, glow, oval, shade, stirring, times, type Drawing } from '../drawing/shapes';
import { PROP_ART } from '../props';
import { ledgeOf, type Ledge } from '../props/ledges';
import { drawItem, drawItemOnFloor, ITEM } from './contents';
import { exitSprite } from './exitSprite';
import { FreeSpace } from './freeSpace';
import type { Sprite } from './sprite';
import { placeAt, placeOn, turned } from './spots';
import { exitStyleOf, skylineOf } from './architecture';
import { coverage, lowestCost, overlap, standing, type Size, type Placement } from './placement';
import { BOTTOM, EDGE, FLOOR, type Rect, type Viewport } from './viewport';

export type RoomContents = Pick<AdventureView, 'exits' | 'items' | 'fixtures' | 'characters'> & {
  readonly room: Pick<AdventureView['room'], 'id' | 'setting' | 'light' | 'props' | 'propSpots'> & {
    readonly lamplit?: boolean;
  };
  readonly player?: Spot;
};

/** Whether it is off the floor, and so casts no shadow at its foot. */
const isAloft = (spot?: Spot): boolean =>
  !!spot && (!!spot.on || !!spot.tilt || (spot.y ?? 100) < (FLOOR / BOTTOM) * 100);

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
    this.sprites.push(exitSprite(this.viewport, exitStyleOf(this.room.setting), exit, alone));
  }

  addFixture(fixture: FixtureView, prop: Prop, preferredX: number): void {
    const art = PROP_ART[prop];
    const { spot } = fixture;
    const placement =
      this.stagedPlacement(spot, art, this.space.baselines(art, spot?.size ?? 1)[0]) ??
      lowestCost(
        this.space.placementsFor(art, art.mounting === 'flat' ? [] : [FLOOR + 62]),
        this.space.placementCost(art, preferredX),
        ({ box }) => this.overlapCost(box) * 14,
      );
    const hasNoLid = fixture.holder === 'container' && fixture.open === undefined;
    this.placeProp(prop, fixture.changed || (hasNoLid && !!art.opens), placement, spot, fixture);
  }

  /** Furnishing is left out where it would be in the way. */
  addFurnishing(prop: Prop, preferredX: number): void {
    const art = PROP_ART[prop];
    const spot = this.room.propSpots?.[prop];
    const staged = this.stagedPlacement(spot, art, this.space.baselines(art, spot?.size ?? 1)[0]);
    if (staged) {
      this.placeProp(prop, art.burns ?? false, staged, spot);
      const twin = this.space.mirror(staged);
      if (art.paired && !spot?.on && this.overlapCost(twin.box) < 0.2)
        this.placeProp(prop, art.burns ?? false, twin, spot);
      return;
    }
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
      if (art.mounting === 'flat' || this.overlapCost(each.box) < 0.2)
        this.placeProp(prop, art.burns ?? false, each, spot);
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
    if (this.overlapCost(placement.box) < 0.2) this.placeProp(prop, false, placement, { pose: fixture.spot?.pose });
  }

  /** Two on the far wall, and one on each side wall that has no door. */
  addLamps({ drawing, name }: { drawing: Drawing; name: string }, spot?: Spot): void {
    const { viewport } = this;
    const size = { width: 40, height: 70 };
    const y = Math.max(150, this.space.skyline + 24);
    const far =
      this.stagedPlacement(spot, size, y) ??
      lowestCost(
        [y, y - 38].flatMap((each) => this.space.row(size, each, 1, 0)).filter(({ x }) => x < viewport.middle - 50),
        (placement) => Math.abs(placement.x - viewport.along(0.33)) / viewport.width + (y - placement.y) / 300,
        (placement) => (this.overlapCost(placement.box) + this.overlapCost(this.space.mirror(placement).box)) * 8,
      );
    const side = standing(...viewport.nearer(viewport.left, y, (1 + EDGE) / 2), size, 1.2);
    [far, this.space.mirror(far), side, this.space.mirror(side)].forEach((placement, index) => {
      if ((spot && index < 2) || this.overlapCost(placement.box) < 0.15)
        this.sprites.push({ key: `lamp ${index}`, layer: 'furniture', drawing, name, ...placement });
    });
  }

  /** What is `on` the player is in their hand. */
  addPlayer(spot: Spot): void {
    const art = drawPlayer(spot.pose);
    const placement = placeAt(this.viewport, spot, art, BOTTOM - 6);
    const [reach, height] = art.hand;
    const hand = { ...placement, x: placement.x + reach * placement.scale * (spot.facing === 'west' ? -1 : 1) };
    this.bases.set('player', { placement: hand, ledge: { y: height + 6, width: 60, hold: 'stand' } });
    const drawing = [shade(oval(0, -1, art.width * 0.5, 9), 0.4), ...turned(art.drawing, art, spot)];
    this.sprites.push({ key: 'player', layer: 'character', drawing, look: spot.pose, spot, ...placement });
  }

  addCharacter(character: CharacterView, itemPlacements: Placement[]): void {
    const { viewport } = this;
    const itemsInFront = (box: Rect): number =>
      itemPlacements.reduce((sum, item) => sum + overlap(box, item.box) ** 2, 0);
    const findPlacement = (size: Size, preferredX: number, pull: number): Placement =>
      lowestCost(
        [1.2, 1.05, 0.85, 0.66].flatMap((scale) => this.space.row(size, FLOOR + 72, scale, 70)),
        ({ x, scale }) => (1.2 - scale) * 3.6 + (pull * Math.abs(x - preferredX)) / viewport.width,
        ({ box }) => this.overlapCost(box, 0.012, itemPlacements) * 6 + itemsInFront(box) * 1.5,
      );
    const preferredX = viewport.along(character.following ? 0.08 : character.role === 'roamer' ? 0.85 : 0.5);
    const { figure, beaten, spot } = character;
    const art = drawFigure(figure, beaten, spot?.pose);
    const upright = (): Placement => findPlacement(drawFigure(figure, false), preferredX, 5);
    const placement =
      this.stagedPlacement(spot, art, FLOOR + 72) ?? (beaten ? findPlacement(art, upright().x, 14) : upright());
    const shadow = isAloft(spot) ? [] : [shade(oval(0, -1, art.width * 0.5, 9), 0.4)];
    const loot = (character.loot ?? []).map((item) =>
      at(art.width * 0.4, -art.height * 0.4, [glow('glow', 0, -ITEM / 2, ITEM, 0.7), ...drawItem(item)], 0.85, 30),
    );
    const body = turned([...loot, ...art.drawing], art, spot);
    const drawing = [...shadow, ...(beaten ? body : [stirring('breathe', ...body)])];
    this.sprites.push({
      key: `noun ${character.id}`,
      layer: 'character',
      drawing,
      look: `${beaten} ${spot?.pose}`,
      spot,
      noun: character,
      ...placement,
    });
  }

  addItem(item: ItemView, onFloor: Placement): void {
    const drawing = isAloft(item.spot) ? drawItem(item) : drawItemOnFloor(item);
    this.sprites.push({
      key: `noun ${item.id}`,
      layer: 'item',
      drawing: [glow('glow', 0, -ITEM / 2, ITEM * 0.85, 0.4), ...drawing],
      spot: item.spot,
      noun: item,
      ...(this.stagedPlacement(item.spot, { width: ITEM, height: ITEM }, onFloor.y) ?? onFloor),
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
    spot: Spot | undefined,
    art: Size,
    usualY: number,
  ): (Placement & Pick<Sprite, 'depth'>) | undefined {
    const base = spot?.on === undefined ? undefined : this.bases.get(spot.on);
    if (spot && base)
      return { ...placeOn(base.placement, base.ledge, spot, art), depth: Math.max(base.placement.y, FLOOR + 2) + 0.5 };
    return spot?.x === undefined || spot.on ? undefined : placeAt(this.viewport, spot, art, usualY);
  }

  private placeProp(prop: Prop, isChanged: boolean, placement: Placement, spot?: Spot, noun?: FixtureView): void {
    const art = PROP_ART[prop];
    const pose = spot?.pose;
    const changed = isChanged || pose === 'changed';
    const variant = this.props.filter((each) => each === prop).length;
    const shadow =
      (art.mounting === 'back' || art.mounting === 'floor') && !spot?.on
        ? [shade(oval(0, -1, art.width * 0.56, 8), 0.35)]
        : [];
    const clutter = (!noun?.holder && pose !== 'bare' && art.clutter?.(changed)) || [];
    const own =
      (spot?.lettering && art.lettered?.(spot.lettering)) ||
      (pose && art.poses?.[pose]) ||
      art.draw(changed, variant, this.room.light === 'day');
    const drawing = [...shadow, ...turned([...own, ...clutter], art, spot)];
    if (noun) this.bases.set(noun.id, { placement, ledge: ledgeOf(prop, changed) });
    const key = noun ? `noun ${noun.id}` : `prop ${prop} ${variant}`;
    this.props.push(prop);
    this.sprites.push({
      key,
      layer: 'furniture',
      drawing,
      look: `${changed} ${pose}`,
      spot,
      noun,
      name: noun ? undefined : prop.replaceAll('-', ' '),
      // What hangs from the ceiling, or is staged on a wall, is in front of the far wall's exits.
      depth:
        art.mounting === 'ceiling' || (art.mounting === 'wall' && spot) ? Math.max(placement.y, FLOOR + 2) : undefined,
      flat: art.mounting === 'flat',
      ...placement,
    });
  }

  /** Hiding one thing almost wholly is far worse than clipping the edges of several. */
  private overlapCost(box: Rect, furnishing = 1, items: readonly Placement[] = []): number {
    const padded = { ...box, x: box.x - 5, width: box.width + 10 };
    return this.sprites.reduce((sum, sprite) => {
      const share = overlap(padded, sprite.box) * (sprite.flat && !sprite.noun ? 0 : 1);
      const hidden = sprite.noun && share > 0 ? this.coverageWith([box, ...items.map((item) => item.box)], sprite) : 0;
      return sum + (share + 3 * share ** 3 + 40 * hidden ** 6) * (sprite.exit || sprite.noun ? 1 : furnishing);
    }, 0);
  }

  /** A thing can be hidden by several in front of it that each cover only a part. */
  private coverageWith(boxes: readonly Rect[], behind: Sprite): number {
    const others = this.sprites.flatMap((sprite) => (sprite.flat || sprite === behind ? [] : sprite.box));
    const inFront = [...boxes, ...others].filter(({ y, height }) => behind.flat || y + height > behind.y);
    return Math.min(1, coverage(behind.box, inFront));
  }
}
