import { expect, test } from 'vitest';
import { sessionOf, type } from '../../support/session';
import { fixed, person, room, thing, worldOf } from '../../support/worlds';

const harbour = worldOf({
  goal: 'Board the ferry.',
  rooms: [
    room('quay', {
      north: { to: 'sluice', kind: 'path', text: 'Water roars to the north.' },
      east: { to: 'jetty', kind: 'path' },
      west: 'kitchen',
      up: 'loft',
    }),
    room('sluice', { south: 'quay' }),
    room('jetty', {
      west: 'quay',
      east: { to: 'ferry', kind: 'path', say: 'You paddle the canoe across.' },
    }),
    room('ferry', { west: 'jetty', down: 'hold' }),
    room('hold', { up: 'ferry' }),
    room('kitchen', { east: 'quay', north: { to: 'yard', text: 'The back door is north.' } }),
    room('yard', { south: 'kitchen', in: 'caravan' }),
    { ...room('caravan', { out: 'yard' }), name: 'under the canvas' },
    room('loft', { down: 'quay' }),
  ],
  things: [fixed('canoe', 'jetty'), fixed('wagon', 'yard'), thing('cup', 'bag')],
  characters: [person('abbot', 'loft')],
  rules: [
    { on: 'whistle', say: 'An egret flaps away north.' },
    { on: 'give cup to abbot', say: 'He sips.', do: [{ move: 'cup', to: 'nowhere' }] },
  ],
});

const after = async (...lines) => {
  const session = sessionOf(harbour);
  return { ...(await type(session, ...lines)), ...session.report };
};

test.each([
  [['w', 'go toward the roaring water'], 'sluice'],
  [['w', 'go up to the abbot'], 'loft'],
  [['go to the ferry'], 'ferry'],
  [['go to the far end of the jetty'], 'ferry'],
  [['w. e', 'leave by the back door'], 'yard'],
  [['w. n', 'climb into the wagon'], 'caravan'],
  [['e', 'paddle the canoe out across the bay'], 'ferry'],
  [['e. w. whistle', 'follow the egret'], 'sluice'],
])('%j ends in the %s', async (lines, place) => expect((await after(...lines)).room).toBe(place));

test('a room that the player has had no word of is not found', async () => {
  expect(await after('e', 'go to the hold')).toMatchObject({ outcome: 'unknown-noun', room: 'jetty' });
});

test('a thing taken to someone who has yet to be met is handed over', async () => {
  expect((await after('w', 'take the cup up to the abbot')).text).toMatch(/He sips\.$/);
});
