import { expect, test } from 'vitest';
import { linkThings } from '../../src-renderer/adventure/linking';

const thing = (id, ...names) => ({ id, names });
const shown = (paragraphs, things) =>
  linkThings(paragraphs, things).map((spans) =>
    spans.map(({ text, thing, tail }) => (thing ? `[${text}|${thing.id}]${tail}` : text)).join(''),
  );

test('a description links the first mention of each thing, by its longest name, in any case', () => {
  const things = [thing('door', 'door', 'iron door'), thing('bell', 'bell')];
  expect(shown(['An Iron Door, a bell.', 'The door hums.'], things)).toEqual([
    'An [Iron Door|door], a [bell|bell].',
    'The door hums.',
  ]);
});

test('a name inside another word is no mention', () => {
  expect(shown(['A crate, a rat-trap and a rat’s nest.'], [thing('rat', 'rat')])).toEqual([
    'A crate, a rat-trap and a [rat|rat]’s nest.',
  ]);
});

test('names with signs in them, and empty names, lose none of the text', () => {
  expect(shown(['Chalked here: (P=NP?) and c++.'], [thing('sum', '', 'c++', '(')])).toEqual([
    'Chalked here: (P=NP?) and [c++|sum].',
  ]);
});

test('a name in a figure of speech is no mention', () => {
  const things = [thing('milk', 'milk'), thing('order', 'order')];
  expect(shown(['It lies like spilt milk, in order of size, by an order.'], things)).toEqual([
    'It lies like spilt milk, in order of size, by an [order|order].',
  ]);
});

test.each([
  ['It is as wide as a wheel, and on it is a wheel.', 'It is as wide as a wheel, and on it is a [wheel|it].'],
  ['You could wheel it by way of the ramp.', 'You could wheel it by way of the ramp.'],
  ['Birds wheel above a rusty wheel.', 'Birds wheel above a rusty [wheel|it].'],
  ['A way leads past the wheel.', 'A way leads past the [wheel|it].'],
  ['A way leads on.', 'A [way|it] leads on.'],
])('a link prefers a thing to a comparison or a verb, and its own name to another: %s', (text, linked) => {
  expect(shown([text], [thing('it', 'wheel', 'way')])).toEqual([linked]);
});
