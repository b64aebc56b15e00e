import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shareUnchanged } from '../../src-renderer/state/shareUnchanged';

test('what a turn left alone stays the same object, and what it changed does not', () => {
  const before = { room: { id: '2', props: ['nest'] }, bag: [{ id: 'egg' }] };
  const after = shareUnchanged(before, { ...structuredClone(before), bag: [{ id: 'egg' }, { id: 'shield' }] });
  expect(after.room).toBe(before.room);
  expect(after.bag[0]).toBe(before.bag[0]);
  expect(after.bag).not.toBe(before.bag);
  expect(shareUnchanged(before, structuredClone(before))).toBe(before);
});

test('the result always equals the new snapshot', () => {
  const snapshot = fc.anything({ key: fc.constantFrom('a', 'b', '0'), values: [fc.constantFrom(1, null, undefined)] });
  fc.assert(
    fc.property(snapshot, snapshot, (before, after) => void expect(shareUnchanged(before, after)).toStrictEqual(after)),
    { seed: 1, numRuns: 1000 },
  );
});
