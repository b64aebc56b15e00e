import { stringify } from 'yaml';
import { expect, test } from 'vitest';
import { sourceOf } from '../../generators/worlds';
import { type } from '../../support/session';
import { findingsOf, play, room, thing } from '../../support/worlds';

const viewIn = (hall, more = {}) =>
  play({ rooms: [{ ...room('hall', { east: 'yard' }), ...hall }, room('yard')], ...more }).view;
const findingsIn = (data) =>
  findingsOf(sourceOf(stringify({ format: 2, id: 'test', title: 'Test', rooms: [room('hall')], ...data }), 1)).join(
    '\n',
  );

test('a setting brings its own light, exits, ambience and music', () => {
  expect(viewIn({ art: { setting: 'forest' } })).toMatchObject({
    music: 'playtime',
    room: { light: 'day', ambience: 'birds' },
    exits: [{ kind: 'path' }],
  });
  expect(viewIn({})).toMatchObject({ music: 'quest', room: { light: 'torch' }, exits: [{ kind: 'door' }] });
});

test('birds do not sing by night, unless the author says so', () => {
  const art = { setting: 'garden', light: 'moon' };
  expect([{ art }, { art, ambience: 'birds' }].map((hall) => viewIn(hall).room.ambience)).toEqual([
    'crickets',
    'birds',
  ]);
});

test('a dark room is still heard', () => {
  expect(viewIn({ dark: true, ambience: 'waves' }).room).toMatchObject({ dark: true, ambience: 'waves' });
});

test("an ending has the theme given for it, or else that of its result, and UNDO brings back the game's", async () => {
  const session = play({
    music: 'caper',
    endings: { truce: { result: 'won', text: 'Peace.' } },
    endingMusic: { truce: 'daybreak' },
    rules: [
      { on: 'sing', end: 'truce' },
      { on: 'jump', end: 'dead' },
    ],
  });
  const heard = [];
  for (const line of ['sing', 'undo', 'jump']) {
    await type(session, line);
    heard.push(session.view.music);
  }
  expect(heard).toEqual(['daybreak', 'caper', 'lament']);
});

test('things, details and characters can each have an icon', () => {
  const { items, fixtures, characters } = viewIn(
    { details: { moon: { text: 'Full.', icon: 'full-moon' } } },
    {
      things: [thing('toy', 'hall', { icon: 'rocket' })],
      characters: [thing('rex', 'hall', { kind: 'bystander', icon: 't-rex' })],
    },
  );
  expect([...items, ...fixtures, ...characters].flatMap(({ picture }) => picture ?? [])).toEqual([
    'icon:rocket',
    'icon:full-moon',
    'icon:t-rex',
  ]);
});

const BOX = { x: 10, y: 10, width: 20, height: 20 };

test.each([
  [{ things: [thing('toy', 'hall', { icon: 'rocket', picture: 'toy.png' })] }, /"icon" or a "picture", and not both/],
  [
    { characters: [thing('cat', 'hall', { kind: 'bystander', art: 'cat', appearance: { beard: true } })] },
    /"appearance" needs "art"/,
  ],
  [{ rooms: [{ ...room('hall'), hotspots: {} }] }, /no "picture" of its own/],
  [
    { rooms: [{ ...room('hall'), picture: 'a.png', hotspots: { dsk: BOX } }], things: [thing('desk', 'hall')] },
    /"dsk".*"desk"/,
  ],
  [
    {
      rooms: [{ ...room('hall'), picture: 'a.png', hotspots: { desk: { ...BOX, x: 90 } } }],
      things: [thing('desk', 'hall')],
    },
    /runs off/,
  ],
  [{ endingMusic: { truce: 'lament' } }, /no ending "truce"/],
  [{ endingNotes: { truce: ['Peace.'] } }, /no ending "truce"/],
])('a picture or a sound that cannot be used is reported (%#)', (data, message) => {
  expect(findingsIn(data)).toMatch(message);
});
