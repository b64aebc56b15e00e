import fc from 'fast-check';
import { expect, test } from 'vitest';
import { frameOf, layOutOverPicture } from '../../src-renderer/art/room/hotspots';
import { Viewport } from '../../src-renderer/art/room/viewport';
import { between, moved, resized } from '../../src-renderer/pickers/hotspotGeometry';
import { play, room, thing } from '../support/worlds';

const { view } = play({
  rooms: [
    {
      ...room('hall', { north: 'yard', east: 'yard' }),
      picture: 'hall.png',
      details: { keyhole: 'Small.' },
      hotspots: {
        keyhole: { x: 14, y: 50, width: 4, height: 4 },
        north: { x: 10, y: 20, width: 20, height: 60 },
        desk: { x: 50, y: 50, width: 40, height: 40 },
        ball: { x: 0, y: 90, width: 10, height: 10 },
      },
    },
    room('yard'),
  ],
  things: [thing('desk', 'hall', { fixed: true, surface: true }), thing('pen', 'desk'), thing('ball', 'hall')],
});

function spritesAt(aspect) {
  const viewport = new Viewport(aspect);
  const frame = frameOf(viewport, 4 / 3);
  const sprites = layOutOverPicture(viewport, frame, view, new Map());
  return {
    frame,
    ...Object.fromEntries(sprites.map((sprite) => [sprite.exit?.direction ?? sprite.noun.name, sprite])),
  };
}

test.each([1, 2, 3.5])('a hotspot keeps to its part of the picture in a view %s times as wide as high', (aspect) => {
  const { frame, north } = spritesAt(aspect);
  expect(frame.width / frame.height).toBeCloseTo(4 / 3);
  expect((north.box.x - frame.x) / frame.width).toBeCloseTo(0.1);
  expect((north.box.y - frame.y) / frame.height).toBeCloseTo(0.2);
  expect(north.box.height / frame.height).toBeCloseTo(0.6);
});

test('only what can leave, or has no hotspot, is drawn over the picture', () => {
  const sprites = spritesAt(2);
  const drawn = Object.keys(sprites).filter((name) => sprites[name].drawing?.length > 0);
  expect(drawn.sort()).toEqual(['ball', 'east', 'pen']);
});

test('a small hotspot lies over the large one that it is within', () => {
  const order = Object.keys(spritesAt(2));
  expect(order.indexOf('keyhole')).toBeGreaterThan(order.indexOf('north'));
});

test('no drag or key takes a hotspot off the picture', () => {
  const inside = fc.double({ min: 0, max: 100, noNaN: true });
  const anywhere = fc.double({ min: -200, max: 200, noNaN: true });
  fc.assert(
    fc.property(inside, inside, anywhere, anywhere, (x, y, across, down) => {
      const drawn = between({ x, y }, { x: across, y: down });
      for (const each of [drawn, moved(drawn, across, down), resized(drawn, across, down)]) {
        expect(Math.min(each.x, each.y, each.width - 1, each.height - 1)).toBeGreaterThanOrEqual(0);
        expect(Math.max(each.x + each.width, each.y + each.height)).toBeLessThanOrEqual(100);
      }
    }),
    { seed: 7, numRuns: 300 },
  );
});
