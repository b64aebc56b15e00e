import { expect, test } from 'vitest';
import { tonesForReply } from '../../src-renderer/sound/effects';

const heard = (...events) => tonesForReply({ outcome: 'done', passages: [], events });

test('a long walk is no louder than one step', () => {
  expect(heard(...Array(40).fill({ kind: 'walked' }))).toEqual(heard({ kind: 'walked' }));
});

test('a chain of blasts is heard in order, and even an endless one is soon over', () => {
  const delays = heard(...Array.from({ length: 500 }, (_, wave) => ({ kind: 'exploded', wave }))).map((v) => v.delay);
  expect(delays.length).toBeGreaterThan(1);
  expect(delays).toEqual(delays.toSorted((a, b) => a - b));
  expect(delays.at(-1)).toBeLessThan(1);
});

test('looking makes no sound', () => {
  expect(heard({ kind: 'noticed', id: 'egg' })).toEqual([]);
});
