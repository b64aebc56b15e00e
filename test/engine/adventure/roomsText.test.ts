import { expect, test } from 'vitest';
import { Adventure } from '../../../src-main/engine/adventure/adventure';
import { parseWorld } from '../../../src-main/engine/adventure/loader/parseWorld';
import { sourceOf } from '../../generators/worlds';
import { findingsOf } from '../../support/worlds';

const YAML = 'format: 1\nid: t\ntitle: T\nrooms: [{id: hall, name: A}, {id: cellar, name: B}, {id: attic, name: C}]';
const source = (text) => sourceOf(YAML, 3, { 'Rooms.txt': text });
const read = (text) => Adventure.load(parseWorld(source(text))).world.rooms.map((room) => room.description);

test.each([
  ['plain lines', 'Warm.\nCold.\nDry.'],
  ['blank lines and stray spaces', '\n\n  Warm.  \n\nCold.\t\nDry.\n\n'],
  ['CRLF', 'Warm.\r\nCold.\r\nDry.\r\n'],
  ['CR', 'Warm.\rCold.\rDry.'],
  ['a title', 'My three rooms\nWarm.\nCold.\nDry.'],
  ['an underlined title', 'ROOMS\n=====\nWarm.\nCold.\nDry.'],
  ['numbers', '1. Warm.\n2) Cold.\n3 - Dry.'],
  ['numbers with no mark', '1 Warm.\n2 Cold.\n3 Dry.'],
  ['labels out of order', 'Room 3: Dry.\nroom 1: Warm.\nROOM 2: Cold.'],
  ['ids as labels', 'attic: Dry.\nHall: Warm.\nRoom cellar: Cold.'],
  ['a title over labels', 'The rooms\n3. Dry.\n1. Warm.\n2. Cold.'],
  ['headings', 'Room 2\nCold.\n\nRoom 1:\nWarm.\n\n## Room 3\nDry.'],
  ['one label that agrees with the order', 'Warm.\n2. Cold.\nDry.'],
])('Rooms.txt may have %s', (_, text) => {
  expect(read(text)).toEqual(['Warm.', 'Cold.', 'Dry.']);
});

test('the lines under a heading are one description', () => {
  expect(read('Room 1\nWarm,\nand bright.\nRoom 2\nCold.\nRoom 3\nDry.')[0]).toBe('Warm, and bright.');
});

test('prose that starts like a label is left whole', () => {
  const lines = ['3 ravens sit here.', 'Cellar. It is cold.', 'Warning: low beams.'];
  expect(read(lines.join('\n'))).toEqual(lines);
});

test('a short first line is a description when the count needs it', () => {
  expect(read('A warm hall\nCold.\nDry.')[0]).toBe('A warm hall');
});

test.each([
  ['Warm.\nCold.', 'Rooms.txt:1: Rooms.txt has 2 descriptions, but the world has 3 rooms.'],
  ['', 'Rooms.txt:1: Rooms.txt has 0 descriptions, but the world has 3 rooms.'],
  ['Hot.\nWarm.\nCold.\nDry.', 'Rooms.txt:4: Rooms.txt has 4 descriptions, but the world has 3 rooms.'],
  [
    '1. Warm.\n3. Dry.',
    'Rooms.txt:1: Rooms.txt has 2 descriptions, but the world has 3 rooms: there is none for room cellar.',
  ],
  ['1. Warm.\n1. Cold.\n3. Dry.', 'Rooms.txt:2: Room hall is described twice. The first is on line 1.'],
  ['1. Warm.\n2. Cold.\n7. Dry.', 'Rooms.txt:3: The label "7" names no room: the world has 3 rooms.'],
  ['Room 1\nRoom 2\nCold.\nRoom 3\nDry.', 'Rooms.txt:1: The heading "Room 1" has no description under it.'],
  [
    '3. Dry.\nCold.\n1. Warm.',
    'Rooms.txt:2: This line has no label, but others do, so it is not clear which room it describes.',
  ],
])('an ambiguous Rooms.txt is refused, never guessed at: %j', (text, finding) => {
  expect(findingsOf(source(text))).toEqual([finding]);
});
