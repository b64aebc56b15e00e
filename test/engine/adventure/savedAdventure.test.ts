import { expect, test } from 'vitest';
import { sessionOf, type } from '../../support/session';
import { placesIn, room, thing, worldOf } from '../../support/worlds';

const things = [thing('jam', 'kitchen'), thing('hat', 'hall')];
const characters = [{ ...thing('cat', 'hall'), kind: 'bystander' }];
const game = worldOf({ things, characters });

async function saved() {
  const session = sessionOf(game);
  await type(session, 'pick hat', 'e', 'pick jam', 'e');
  return JSON.parse(JSON.stringify(game.encode(session.state)));
}

test.each([
  ['the jam is in two places', { places: { bag: ['jam'], hall: ['jam'] } }],
  ['the cat is being carried', { places: { bag: ['cat'] } }],
  ['it puts you in a room, "moon", that you never entered', { room: 'moon' }],
  ['its "turn" is missing or damaged', { turn: -1 }],
  ['its "trail" is missing or damaged', { trail: undefined }],
])('a save is impossible when %s', async (message, damage) => {
  const data = { ...(await saved()), ...damage };
  expect(() => game.decode(data)).toThrow(expect.objectContaining({ fault: 'impossible', message }));
});

test('changed prose and order change nothing', async () => {
  const edited = worldOf({ things: [thing('hat', 'hall', { text: 'Felt.' }), things[0]], characters });
  const { state, notes } = edited.decode(await saved());
  expect([placesIn(edited, state), notes]).toEqual([placesIn(game, game.decode(await saved()).state), []]);
});

test('a new thing takes its starting place, one that is gone is dropped, and the player is told', async () => {
  const edited = worldOf({ things: [things[0], thing('bun', 'hall')], characters });
  const { state, notes } = edited.decode(await saved());
  expect(placesIn(edited, state)).toEqual({ jam: 'bag', bun: 'hall', cat: 'hall' });
  expect(notes).toEqual(['The world no longer has "hat".', 'The world has gained 1 thing since this save.']);
});

test('a player whose room is gone steps back to the last one left', async () => {
  const edited = worldOf({
    rooms: [room('hall', { east: 'kitchen' }), room('kitchen', { west: 'hall' })],
    things,
    characters,
  });
  const { state, notes } = edited.decode(await saved());
  expect(notes).toEqual(['The room that you were in is gone, so you are in the kitchen.']);
  expect([state.room, state.trail]).toEqual(['kitchen', { room: 'hall', earlier: undefined }]);
});

test('a smaller bag spills, and loses nothing', async () => {
  const { state, notes } = worldOf({ bagHolds: 1, things, characters }).decode(await saved());
  expect(placesIn(game, state)).toMatchObject({ jam: 'bag', hat: 'pantry' });
  expect(notes).toEqual(['There was no space for the hat, which is now in the pantry.']);
});
