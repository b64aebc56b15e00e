import { stringify } from 'yaml';
import { expect, test } from 'vitest';
import { partsOf } from '../../src-renderer/art/drawing/parts';
import { at, flipped, line, part } from '../../src-renderer/art/drawing/shapes';
import { clickableIn } from '../../src-renderer/art/room/clickable';
import { layOut } from '../../src-renderer/art/room/layout';
import { spotAt } from '../../src-renderer/art/room/spots';
import { Viewport } from '../../src-renderer/art/room/viewport';
import { sourceOf } from '../generators/worlds';
import { type } from '../support/session';
import { findingsOf, play, thing } from '../support/worlds';

const world = (staging, more = {}) => ({
  rooms: [
    { id: 'hall', name: 'Hall', art: { staging }, details: { 'oak table, table': { text: 'Oak.', art: 'table' } } },
  ],
  things: [thing('lever', 'hall', { fixed: true, art: 'lever' })],
  characters: [thing('cat', 'hall', { kind: 'bystander', art: 'cat' })],
  rules: [{ on: 'pull lever', do: [{ set: 'pulled' }] }],
  ...more,
});
const spritesOf = ({ view }) =>
  Object.fromEntries(layOut(new Viewport(2.4), view, new Map()).map((sprite) => [sprite.noun?.name, sprite]));

test('staging puts things where it says, by the first entry whose conditions hold', async () => {
  const session = play(
    world({
      'oak table': { x: 80 },
      cat: [
        { when: { set: 'pulled' }, on: 'oak table' },
        { x: 10, size: 0.5 },
      ],
    }),
  );
  const before = spritesOf(session);
  expect(before['oak table'].x - before.cat.x).toBeGreaterThan(400);
  expect(before.cat.scale).toBe(0.5);
  await type(session, 'pull lever');
  const { cat, 'oak table': table } = spritesOf(session);
  expect(cat.x).toBe(table.x);
  expect(cat.y).toBeLessThan(table.y - 40);
});

test('what is staged on something that is not drawn, or on itself, is still drawn', () => {
  const sprites = spritesOf(play(world({ lever: { on: 'lever' }, 'oak table': { on: 'cat' } })));
  expect(Object.keys(sprites)).toEqual(expect.arrayContaining(['lever', 'oak table', 'cat']));
});

test('staging and ending art that name nothing are errors', () => {
  const data = { format: 2, id: 'test', title: 'Test', ...world({ levre: { x: 1 } }, { endingArt: { truce: 'jar' } }) };
  expect(findingsOf(sourceOf(stringify(data), 1)).join('\n')).toMatch(/"levre".*"lever"[^]*no ending "truce"/);
});

test("one of a room's props stands where it is staged, and a point of the picture turns back into its spot", () => {
  const rooms = [{ id: 'hall', name: 'Hall', art: { props: ['barrels'], staging: { barrels: { x: 85, y: 75 } } } }];
  const viewport = new Viewport(2.4);
  const { x, y } = layOut(viewport, play(world({}, { rooms })).view, new Map()).find(({ name }) => name === 'barrels');
  expect(spotAt(viewport, x, y)).toEqual({ x: expect.closeTo(85), y: 75 });
});

test('a detail with "when" can be seen and named only while it holds', async () => {
  const details = { smoke: { text: 'Acrid.', when: { set: 'pulled' } } };
  const session = play(world({}, { rooms: [{ id: 'hall', name: 'Hall', details }] }));
  expect((await type(session, 'examine smoke')).text).not.toBe('Acrid.');
  expect((await type(session, 'pull lever', 'examine smoke')).text).toBe('Acrid.');
});

test("a part's box follows relative paths through moves, turns and mirrors", () => {
  const drawing = [at(100, 50, [flipped([part('kettle', line('M10 0h20v-10l-5-5Z'))])], 2, 90)];
  const [{ name, box }] = partsOf(drawing);
  expect([name, ...Object.values(box).map(Math.round)]).toEqual(['kettle', 100, -10, 30, 40]);
});

test('a part is clicked as the scenery that goes by its name, and otherwise as the whole', () => {
  const range = { text: 'Black.', art: 'range' };
  const nounsOf = (details) => {
    const { view } = play({ rooms: [{ id: 'hall', name: 'Hall', art: { light: 'day' }, details }] });
    return clickableIn([], layOut(new Viewport(2.4), view, new Map()), view).map(({ noun }) => noun.name);
  };
  expect(nounsOf({ range, kettle: 'Cold.' })).toEqual(['range', 'kettle']);
  expect(nounsOf({ range })).toEqual(['range']);
});
