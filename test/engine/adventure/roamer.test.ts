import { expect, test } from 'vitest';
import { type } from '../../support/session';
import { flagsIn, placesIn, play, room, thing } from '../../support/worlds';

const magpie = {
  ...thing('magpie', 'pantry'),
  kind: 'roamer',
  route: ['pantry', 'kitchen', 'hall', 'kitchen'],
  steals: ['ring', 'spoon'],
  lair: 'pantry',
};
const house = (more = {}) =>
  play({ things: [thing('ring', 'bag'), thing('spoon', 'bag')], characters: [magpie], ...more });
const placeOf = (session, id) => placesIn(session.game, session.state)[id];

test('a roamer is heard, arrives, steals one thing, and leaves it in its lair', async () => {
  const session = house();
  expect(await type(session, 'wait')).toMatchObject({
    text: 'Time passes.\nYou hear the magpie coming from the east.',
    events: [{ kind: 'heard' }],
  });
  expect((await type(session, 'wait')).text).toBe(
    'Time passes.\nThe magpie arrives from the east.\nThe magpie takes the ring.',
  );
  expect((await type(session, 'wait')).text).toBe('Time passes.\nThe magpie goes east.');
  await type(session, 'wait');
  expect([placeOf(session, 'ring'), placeOf(session, 'spoon')]).toEqual(['pantry', 'bag']);
});

test.each([
  [undefined, 'hall'],
  [true, 'kitchen'],
  [{ carrying: 'ring' }, 'kitchen'],
  [{ without: 'ring' }, 'hall'],
])('with lingers: %j, a roamer that the player walks in on is then in the %s', async (lingers, place) => {
  const session = house({ characters: [{ ...magpie, lingers }] });
  const { text } = await type(session, 'wait', 'east');
  expect(placeOf(session, 'magpie')).toBe(place);
  expect(text.includes('The magpie stops for a moment.')).toBe(place === 'kitchen');
  expect(placeOf(session, 'ring')).toBe('bag');
  await type(session, 'wait');
  expect(placeOf(session, 'magpie')).not.toBe(place);
});

test('looking, refusals and misunderstandings do not move it', async () => {
  const session = house();
  await type(session, 'look', 'north', 'examine ring', 'gibber', 'inventory');
  expect(placeOf(session, 'magpie')).toBe('pantry');
});

test('it keeps what it stole while its lair is full', async () => {
  const session = house({
    roomHolds: 1,
    things: [thing('ring', 'bag'), thing('spoon', 'bag'), thing('jar', 'pantry')],
  });
  await type(session, 'z. z. z. z. z. z');
  expect([placeOf(session, 'ring'), placeOf(session, 'spoon')]).toEqual(['magpie', 'bag']);
  expect((await type(session, 'take ring')).text).toBe('The magpie would have to let go of the ring first.');
});

test('once beaten it stops, and lets go of its loot', async () => {
  const session = house({
    characters: [{ ...magpie, beaten: 'scared' }],
    rules: [{ on: 'shoo magpie', do: [{ set: 'scared' }] }],
  });
  expect((await type(session, 'z', 'z', 'shoo magpie')).events).toContainEqual({ kind: 'beaten', character: 'magpie' });
  await type(session, 'z', 'z');
  expect([placeOf(session, 'magpie'), placeOf(session, 'ring')]).toEqual(['hall', 'hall']);
});

test('its entering a room fires rules, which are told only if the player is there', async () => {
  const session = house({ rules: [{ on: 'magpie enters kitchen', do: [{ set: 'visited' }], say: 'Crash.' }] });
  expect((await type(session, 'wait')).text).not.toContain('Crash.');
  expect(flagsIn(session.game, session.state)).toContain('visited');
  expect((await type(session, 'wait', 'east')).text).toContain('Crash.');
});

test('it blocks an exit while it stands there', async () => {
  const session = house({
    rooms: [
      room('hall', {
        east: 'kitchen',
        west: { to: 'outside', needs: { notAt: { magpie: 'here' } }, blocked: 'Peck.' },
      }),
      room('kitchen', { west: 'hall', east: 'pantry' }),
      room('pantry', { west: 'kitchen' }),
    ],
  });
  expect((await type(session, 'z', 'z', 'west')).text).toBe('Peck.');
});

test('the map and WHERE tell what was last seen, not what is so', async () => {
  const session = house();
  expect(session.view.map.flatMap((cell) => cell.characters)).toEqual([]);
  await type(session, 'z. z. z. z');
  expect(session.view.map).toMatchObject([{ id: 'hall', characters: [{ name: 'magpie' }] }]);
  expect((await type(session, 'where is the ring')).text).toBe('You have lost track of the ring.');
});
