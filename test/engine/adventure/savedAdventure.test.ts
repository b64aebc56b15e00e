import { describe, expect, test } from 'vitest';
import { withNewStarts } from '../../../src-main/engine/authoring/playtesting';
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

describe('a save of a world with variables, fuses and doors', () => {
  const data = ({
    flag = 'rung',
    gold = 'gold',
    fuse = 'fuse',
    most = 9,
    box = { open: false },
    room: middle = 'kitchen',
  } = {}) => ({
    rooms: [room('hall', { east: middle }), room(middle, { west: 'hall' })],
    variables: { [gold]: { to: most }, plant: ['low', 'tall'] },
    things: [thing('box', 'hall', { container: true, ...box }), thing('hat', 'box', { wearable: true })],
    rules: [
      {
        on: 'jump',
        do: [{ set: flag }, { add: 5, to: gold }, { let: 'plant', be: 'tall' }, { start: fuse, turns: 9 }],
      },
    ],
  });

  async function played() {
    const session = sessionOf(worldOf(data()));
    await type(session, 'open box', 'wear hat', 'jump', 'e', 'w');
    return { state: session.state, save: JSON.parse(JSON.stringify(session.game.encode(session.state))) };
  }

  test('holds every value by name, and gives the same state back', async () => {
    const { state, save } = await played();
    expect(save.values).toMatchObject({ variable: { gold: 5, plant: 'tall' }, open: { box: 1 }, worn: { hat: 1 } });
    expect(worldOf(data()).decode(save)).toEqual({ state, notes: [] });
  });

  test.each([
    [{ flag: 'tolled' }, 'The world no longer has the flag "rung".'],
    [{ gold: 'coins' }, 'The world no longer has the variable "gold".'],
    [{ fuse: 'timer' }, 'The world no longer has the fuse "fuse".'],
    [{ room: 'scullery' }, 'The world no longer has the room "kitchen".'],
    [{ most: 3 }, '"gold" can no longer be 5, and is now 3.'],
    [{ box: {} }, 'The world no longer has "open" for "box".'],
  ])('says what the edit %j has dropped', async (edit, note) => {
    expect(worldOf(data(edit)).decode((await played()).save).notes).toEqual([note]);
  });

  test('is impossible when a box is inside itself', async () => {
    const save = { ...(await played()).save, places: { box: ['box'], bag: ['hat'] } };
    expect(() => worldOf(data()).decode(save)).toThrow('the box is inside itself');
  });

  test('in a live edit, takes the new starting value of whatever the player has not changed', async () => {
    const [before, edited] = [worldOf(data()), worldOf(data({ box: { locked: true } }))];
    const lockAfter = (state) =>
      edited.encode(withNewStarts(edited, before, edited.decode(before.encode(state)).state)).values.locked.box;
    expect([lockAfter(before.start().state), lockAfter((await played()).state)]).toEqual([1, 0]);
  });
});
