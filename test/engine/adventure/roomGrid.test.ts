import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../../src-main/engine/adventure/language/directions';
import { shippedWorld } from '../../support/games';
import { room, worldOf } from '../../support/worlds';

test('the castle is mapped as three rows of three', () => {
  const { rooms, roomGrid } = shippedWorld('castle').world;
  expect(rooms.map(({ id }) => roomGrid.cellOf(id))).toEqual(
    rooms.map((_, at) => ({ floor: 0, x: at % 3, y: Math.floor(at / 3) })),
  );
});

test('no two rooms share a cell of the map, however tangled the exits', () => {
  const exits = fc.dictionary(
    fc.constantFrom(...DIRECTIONS),
    fc.nat(11).map((to) => `r${to}`),
    { noNullPrototype: true },
  );
  fc.assert(
    fc.property(fc.array(exits, { minLength: 12, maxLength: 12 }), (all) => {
      const { rooms, roomGrid } = worldOf({ rooms: all.map((ways, at) => room(`r${at}`, ways)) }).world;
      expect(new Set(rooms.map(({ id }) => JSON.stringify(roomGrid.cellOf(id)))).size).toBe(12);
    }),
    { seed: 2, numRuns: 40 },
  );
});
