import { expect, test } from 'vitest';
import { didYouMean, editDistance, nearestWords } from '../../../src-main/engine/core/text/spelling';

test.each([
  ['north', 'north', 0],
  ['nroth', 'north', 1],
  ['noth', 'north', 1],
  ['norrth', 'north', 1],
  ['morth', 'north', 1],
  ['nrot', 'north', 2],
  ['south', 'north', 2],
  ['east', 'north', 3],
])('%s is %s by %i edits, counting no higher than 3', (from, to, distance) => {
  expect(editDistance(from, to, 2)).toBe(distance);
});

test('only the nearest words are offered', () => {
  expect(nearestWords('wast', ['west', 'east', 'wrist', 'north'], 2)).toEqual(['west', 'east']);
});

test('a guess is made only when something is near', () => {
  expect(didYouMean('notat', ['at', 'notAt'])).toBe(' Did you mean "notAt"?');
  expect(didYouMean('banana', ['at', 'notAt'])).toBe('');
});
