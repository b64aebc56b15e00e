import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  EXIT_KINDS,
  FIGURES,
  ICONS,
  LIGHTS,
  POSES,
  PROPS,
  SETTINGS,
} from '../../src-main/engine/adventure/model/artNames';
import { DIRECTIONS } from '../../src-main/engine/adventure/language/directions';
import { drawFigure } from '../../src-renderer/art/figures';
import { drawPlayer } from '../../src-renderer/art/figures/player';
import { ICON_ART } from '../../src-renderer/art/icons';
import { PROP_ART } from '../../src-renderer/art/props';
import { drawPosedExit } from '../../src-renderer/art/room/exitPoses';
import { STONE_ARCHES } from '../../src-renderer/art/room/exits';
import { layOut } from '../../src-renderer/art/room/layout';
import { ItemPlaces } from '../../src-renderer/art/room/placement';
import { Viewport } from '../../src-renderer/art/room/viewport';
import { shareInSight } from '../support/pictures';

const named = (kind, things) =>
  things.map((thing, index) => ({ id: `${kind} ${index}`, names: [], contents: [], ...thing }));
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
  layOut(viewport, contents, places.numbers).filter((sprite) => (sprite.exit ?? sprite.noun) && !sprite.name);
const boxes = (sprites) => Object.fromEntries(sprites.map((sprite) => [sprite.key, sprite.box]));
const always = (check) => fc.assert(fc.property(stages, rooms, check), { seed: 7, numRuns: 120 });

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

  test('moves nothing else when a fixture that can come and go is gone', () => {
    always((viewport, contents) => {
      const [first, ...rest] = contents.fixtures;
      const still = { ...contents, characters: [] };
      const before = { ...still, fixtures: first ? [{ ...first, mobile: true }, ...rest] : [] };
      expect(boxes(clickable(viewport, before))).toMatchObject(
        boxes(clickable(viewport, { ...still, fixtures: rest })),
      );
    });
  });

  test('shows each thing that a holder holds, in front of it and clear of the others', () => {
    fc.assert(
      fc.property(stages, fc.constantFrom(...PROPS), fc.integer({ min: 1, max: 9 }), (viewport, prop, count) => {
        const contents = named('item', Array(count).fill({ icon: 'coin' }));
        const fixtures = named('holder', [{ prop, holder: 'surface', contents }]);
        const room = { id: 'shop', setting: 'hall', light: 'day', props: [] };
        const [holder, ...held] = clickable(viewport, { room, fixtures, items: [], exits: [], characters: [] });
        expect([holder.noun.id, held.length]).toEqual(['holder 0', count]);
        held.forEach((sprite, index) => expect(shareInSight(sprite, held.slice(index + 1))).toBe(1));
      }),
      { seed: 7 },
    );
  });

  test('finds a place of its own for each of a hundred items', () => {
    const items = named('item', Array(100).fill({ icon: 'coin' }));
    const room = { id: 'vault', setting: 'cellar', light: 'torch', props: [] };
    const sprites = clickable(new Viewport(2), { room, items, exits: [], fixtures: [], characters: [] });
    expect(new Set(sprites.map(({ x, y }) => `${x} ${y}`)).size).toBe(100);
  });
});

describe('the drawings', () => {
  test('have a use for every pose that a world can ask for', () => {
    const exitIn = (place, pose?) =>
      JSON.stringify(drawPosedExit({ kind: 'door', open: false, spot: { pose } }, STONE_ARCHES, place));
    const isUsed = (pose) =>
      PROPS.some((prop) => PROP_ART[prop].poses?.[pose]) ||
      FIGURES.some(
        (figure) => JSON.stringify(drawFigure(figure, false, pose)) !== JSON.stringify(drawFigure(figure, false)),
      ) ||
      ['wall', 'floor', 'near'].some((place) => exitIn(place, pose) !== exitIn(place)) ||
      JSON.stringify(drawPlayer(pose)) !== JSON.stringify(drawPlayer());
    expect(POSES.filter((pose) => !isUsed(pose))).toEqual(['changed']);
  });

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
