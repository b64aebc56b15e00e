import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changeBetween, withEndsOf, withPlainEnds } from '../../src-renderer/editor/text/textChanges';

const textOf = (...pieces) => fc.array(fc.constantFrom(...pieces)).map((chosen) => chosen.join(''));
const plain = textOf('a', 'b', '\n');

test('the change between two texts turns the one into the other', () => {
  const property = fc.property(plain, plain, (before, after) => {
    const { from, to, insert } = changeBetween(before, after);
    expect(before.slice(0, from) + insert + before.slice(to)).toBe(after);
  });
  fc.assert(property, { seed: 1 });
});

test('an edited file says what was typed, and an unedited one keeps every byte', () => {
  const property = fc.property(textOf('a', 'b', '\n', '\r\n'), plain, (original, edited) => {
    expect(withPlainEnds(withEndsOf(original, edited))).toBe(edited);
    expect(withEndsOf(original, withPlainEnds(original))).toBe(original);
  });
  fc.assert(property, { seed: 1 });
});

test('a new line ends as the first does, and the others as they did', () => {
  expect(withEndsOf('a\r\nb\nc\n', 'a\nb\nnew\nc\n')).toBe('a\r\nb\nnew\r\nc\n');
});
