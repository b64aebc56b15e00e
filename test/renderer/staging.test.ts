import { stringify } from 'yaml';
import { expect, test } from 'vitest';
import { layOut } from '../../src-renderer/art/room/layout';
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
