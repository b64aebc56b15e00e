// Decides where everything in a room goes. Fixed things are placed before movable ones, so that they never shift.
import type { Prop } from '../../../src-main/engine/adventure/model/artNames';
import type { CharacterView, FixtureView } from '../../../src-main/engine/adventure/view/view';
import { seededRandom } from '../drawing/shapes';
import { PROP_ART } from '../props';
import { contentsOf, ledgeOfItem } from './contents';
import { FAR_EXITS } from './exitSprite';
import { lampOf } from './lights';
import { RoomLayout, type RoomContents } from './roomLayout';
import type { Sprite } from './sprite';
import { BOTTOM, type Viewport } from './viewport';

const ROLE_ORDER: CharacterView['role'][] = ['monster', 'bystander', 'companion', 'roamer'];
/** Space is kept for this many items, whether or not they are there. */
const USUAL_ITEMS = 6;

/** A picture of the world's own needs a place too, and takes that of a prop of middling size. */
const propOf = ({ prop, picture }: FixtureView): Prop | undefined => prop ?? (picture ? 'crates' : undefined);

/** Everything in the room, from the back to the front. */
export function layOut(viewport: Viewport, contents: RoomContents, places: ReadonlyMap<string, number>): Sprite[] {
  const { room, exits, fixtures, characters, items, player } = contents;
  const layout = new RoomLayout(viewport, room);
  const preferredXs = seededRandom(room.id)() < 0.5 ? [0.24, 0.76, 0.06, 0.94] : [0.76, 0.24, 0.94, 0.06];
  let turn = 0;
  const preferredXFor = (prop: Prop): number =>
    PROP_ART[prop].central ? 0.5 : preferredXs[turn++ % preferredXs.length];

  for (const exit of exits) layout.addExit(exit, exits.filter(({ direction }) => direction in FAR_EXITS).length === 1);
  const alikeOf = (fixture: FixtureView): FixtureView[] =>
    fixtures.filter((each) => each.prop && each.prop === fixture.prop && each.mobile === fixture.mobile);
  const addFixtures = (some: readonly FixtureView[]): void => {
    // What the author placed goes first, and then a row of like things, so that it is evenly spaced and in order.
    const rank = (fixture: FixtureView): number =>
      fixture.spot?.on ? -1 : fixture.spot?.x === undefined ? alikeOf(fixture).length : fixtures.length + 1;
    for (const fixture of some.toSorted((a, b) => rank(b) - rank(a))) {
      const [prop, alike] = [propOf(fixture), alikeOf(fixture)];
      if (prop)
        layout.addFixture(
          fixture,
          prop,
          alike.length > 1 ? (alike.indexOf(fixture) + 0.5) / alike.length : preferredXFor(prop),
        );
    }
  };
  addFixtures(fixtures.filter(({ mobile }) => !mobile));
  const likelyPlacements = layout.itemPlacements(USUAL_ITEMS).slice(0, USUAL_ITEMS);
  const placements = layout.itemPlacements(Math.max(USUAL_ITEMS, ...items.map(({ id }) => (places.get(id) ?? 0) + 1)));

  for (const prop of new Set(room.props)) {
    const fixture = fixtures.find((each) => each.prop === prop);
    if (!fixture) layout.addFurnishing(prop, preferredXFor(prop));
    else if (PROP_ART[prop].paired) layout.addTwin(prop, fixture);
  }
  const lamp = lampOf(room.light);
  if (lamp && !room.lamplit) layout.addLamps(lamp, fixtures.find(({ names }) => names.includes(lamp.name))?.spot);
  if (player) layout.addPlayer(player);
  addFixtures(fixtures.filter(({ mobile }) => mobile));

  for (const role of ROLE_ORDER)
    for (const character of characters) if (character.role === role) layout.addCharacter(character, likelyPlacements);
  for (const item of items) layout.addItem(item, placements[places.get(item.id) ?? 0]);

  const depthOf = ({ flat, depth, y, layer }: Sprite): number =>
    flat ? 0 : (depth ?? y + (layer === 'item' ? BOTTOM : 0));
  const heldBy = (sprite: Sprite): Sprite[] => {
    const item = items.find((each) => each === sprite.noun);
    if (item) return contentsOf(sprite, item, ledgeOfItem(item), places);
    const fixture = fixtures.find((each) => each === sprite.noun);
    const base = fixture && layout.bases.get(fixture.id);
    return base ? contentsOf(sprite, fixture, base.ledge, places) : [];
  };
  return layout.sprites
    .sort((a, b) => depthOf(a) - depthOf(b))
    .flatMap((sprite) => [named(sprite, fixtures), ...heldBy(sprite)]);
}

/** A furnishing or a lamp can be clicked if the room has scenery that is drawn so, or goes by its name. */
function named(sprite: Sprite, fixtures: readonly FixtureView[]): Sprite {
  const { name } = sprite;
  const noun = name && fixtures.find(({ prop, names }) => prop?.replaceAll('-', ' ') === name || names.includes(name));
  return noun ? { ...sprite, noun } : sprite;
}
