import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EXIT_KINDS, FIGURES, ICONS, LIGHTS, PROPS, SETTINGS } from '../../src-main/engine/adventure/model/artNames';
import { DIRECTIONS } from '../../src-main/engine/adventure/language/directions';
import { drawFigure } from '../../src-renderer/art/figures';
import { ICON_ART } from '../../src-renderer/art/icons';
import { PROP_ART } from '../../src-renderer/art/props';
import { layOut } from '../../src-renderer/art/room/layout';
import { ItemPlaces } from '../../src-renderer/art/room/placement';
import { Viewport } from '../../src-renderer/art/room/viewport';

const named = (kind, things) => things.map((thing, index) => ({ id: `${kind} ${index}`, contents: [], ...thing }));
const some = (record, maxLength) => fc.array(fc.record(record), { maxLength, size: 'max' });

const rooms = fc.record({
  room: fc.record({
    id: fc.string(),
    setting: fc.constantFrom(...SETTINGS),
    light: fc.constantFrom(...LIGHTS),
    props: fc.array(fc.constantFrom(...PROPS), { maxLength: 5 }),
  }),
  exits: fc
    .tuple(fc.subarray([...DIRECTIONS]), fc.constantFrom(...EXIT_KINDS))
    .map(([directions, kind]) => directions.map((direction) => ({ direction, kind, open: true }))),
  items: some({ icon: fc.constantFrom(...ICONS) }, 6).map((items) => named('item', items)),
  fixtures: some({ prop: fc.constantFrom(...PROPS), changed: fc.boolean() }, 5).map((all) => named('fixture', all)),
  characters: some(
    {
      figure: fc.constantFrom(...FIGURES),
      beaten: fc.boolean(),
      role: fc.constantFrom('monster', 'bystander', 'companion', 'roamer'),
    },
    3,
  ).map((all) => named('character', all)),
});
const stages = fc.double({ min: 1.5, max: 3.6, noNaN: true }).map((aspect) => new Viewport(aspect));

const placesFor = (contents, before?) => new ItemPlaces(contents, before);
const clickable = (viewport, contents, places = placesFor(contents)) =>
  layOut(viewport, contents, places.numbers).filter((sprite) => sprite.exit ?? sprite.noun);
const boxes = (sprites) => Object.fromEntries(sprites.map((sprite) => [sprite.key, sprite.box]));
const always = (check) => fc.assert(fc.property(stages, rooms, check), { seed: 7, numRuns: 120 });

function shareInSight({ box }, inFront) {
  const steps = [...Array(12).keys()].map((step) => (step + 0.5) / 12);
  const points = steps.flatMap((u) => steps.map((v) => [box.x + u * box.width, box.y + v * box.height]));
  const covers = (other, [x, y]) =>
    x >= other.x && x <= other.x + other.width && y >= other.y && y <= other.y + other.height;
  return points.filter((point) => !inFront.some((sprite) => covers(sprite.box, point))).length / points.length;
}

describe('the picture of a room', () => {
  test('shows every exit, thing and character, and crops none', () => {
    always((viewport, contents) => {
      const { exits, items, fixtures, characters } = contents;
      const sprites = clickable(viewport, contents);
      expect(sprites).toHaveLength(exits.length + items.length + fixtures.length + characters.length);
      for (const { box } of sprites) {
        expect(Math.min(box.x, box.y - viewport.top)).toBeGreaterThan(-0.01);
        expect(
          Math.max(box.x + box.width - viewport.width, box.y + box.height - viewport.top - viewport.height),
        ).toBeLessThan(0.01);
      }
    });
  });

  test('leaves at least a quarter of each in sight, however crowded', () => {
    always((viewport, contents) => {
      clickable(viewport, contents).forEach((sprite, index, sprites) => {
        expect(shareInSight(sprite, sprites.slice(index + 1)), sprite.key).toBeGreaterThanOrEqual(0.25);
      });
    });
  });

  test('moves nothing else when an item is picked up', () => {
    always((viewport, contents) => {
      const places = placesFor(contents);
      const after = { ...contents, items: contents.items.slice(1) };
      expect(boxes(clickable(viewport, contents, places))).toMatchObject(
        boxes(clickable(viewport, after, placesFor(after, places))),
      );
    });
  });

  test('moves nothing else when the roamer walks in', () => {
    always((viewport, contents) => {
      const alone = { ...contents, characters: contents.characters.filter(({ role }) => role !== 'roamer') };
      expect(boxes(clickable(viewport, contents))).toMatchObject(boxes(clickable(viewport, alone)));
    });
  });

  test('finds a place of its own for each of a hundred items', () => {
    const items = named('item', Array(100).fill({ icon: 'coin' }));
    const room = { id: 'vault', setting: 'cellar', light: 'torch', props: [] };
    const sprites = clickable(new Viewport(2), { room, items, exits: [], fixtures: [], characters: [] });
    expect(new Set(sprites.map(({ x, y }) => `${x} ${y}`)).size).toBe(100);
  });
});

describe('the drawings', () => {
  test('differ for every name that a world can ask for', () => {
    const drawings = [
      ...ICONS.map((icon) => ICON_ART[icon]),
      ...PROPS.map((prop) => PROP_ART[prop].draw(false, 0, false)),
      ...FIGURES.flatMap((figure) => [drawFigure(figure, false).drawing, drawFigure(figure, true).drawing]),
    ].map((drawing) => JSON.stringify(drawing));
    expect(new Set(drawings).size).toBe(drawings.length);
    expect(drawings.join()).not.toMatch(/NaN|undefined/);
  });
});
