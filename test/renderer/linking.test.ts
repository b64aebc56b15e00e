import { expect, test } from 'vitest';
import { linkFixtures } from '../../src-renderer/adventure/linking';

const fixture = (id, ...names) => ({ id, names });
const shown = (paragraphs, fixtures) =>
  linkFixtures(paragraphs, fixtures).map((spans) =>
    spans.map(({ text, fixture, tail }) => (fixture ? `[${text}|${fixture.id}]${tail}` : text)).join(''),
  );

test('a description links the first mention of each fixture, by its longest name, in any case', () => {
  const fixtures = [fixture('door', 'door', 'iron door'), fixture('bell', 'bell')];
  expect(shown(['An Iron Door, a bell.', 'The door hums.'], fixtures)).toEqual([
    'An [Iron Door|door], a [bell|bell].',
    'The door hums.',
  ]);
});

test('a name inside another word is no mention', () => {
  expect(shown(['A crate, a rat-trap and a rat’s nest.'], [fixture('rat', 'rat')])).toEqual([
    'A crate, a rat-trap and a [rat|rat]’s nest.',
  ]);
});

test('names with signs in them, and empty names, lose none of the text', () => {
  expect(shown(['Chalked here: (P=NP?) and c++.'], [fixture('sum', '', 'c++', '(')])).toEqual([
    'Chalked here: (P=NP?) and [c++|sum].',
  ]);
});
