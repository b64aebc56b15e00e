import { expect, test } from 'vitest';
import { Adventure } from '../../../src-main/engine/adventure/adventure';
import { parseWorld } from '../../../src-main/engine/adventure/loader/parseWorld';
import { sourceOf } from '../../generators/worlds';
import { findingsOf } from '../../support/worlds';

const YAML =
  'format: 1\nid: t\ntitle: T\nrooms: [{id: hall, name: Great Hall}, {id: cellar, name: Coal Cellar}, {id: attic, name: Old Attic}]';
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
  ['names as labels', 'Old Attic: Dry.\nThe great hall - Warm.\nCoal Cellar: Cold.'],
  ['names as headings', '## Coal Cellar\nCold.\n\nGreat Hall\nWarm.\n\nOld Attic:\nDry.'],
  ['a title set apart', 'where you go\n\nWarm.\nCold.\nDry.'],
  ['a title over paragraphs', 'THE ROOMS\nWarm.\n\nCold.\n\nDry.'],
])('Rooms.txt may have %s', (_, text) => {
  expect(findingsOf(source(text))).toEqual([]);
  expect(read(text)).toEqual(['Warm.', 'Cold.', 'Dry.']);
});

test('the lines under a heading are one description', () => {
  expect(read('Room 1\nWarm,\nand bright.\nRoom 2\nCold.\nRoom 3\nDry.')[0]).toBe('Warm, and bright.');
});

test.each([
  ['in small letters', 'Warm and very\nbright. Yes.\nCold.\nDry.'],
  ['in small letters, among paragraphs', 'Warm and very\nbright. Yes.\n\nCold.\n\nDry.'],
  ['at a full stop, among paragraphs', 'Warm and very bright.\nYes.\n\nCold.\n\nDry.'],
  ['under a label', 'attic: Dry.\nhall: Warm and very bright.\n  Yes.\ncellar: Cold.'],
  ['after a label', '1. Warm and very bright.\nYes.\n2. Cold.\n3. Dry.'],
])('a description may be wrapped %s', (_, text) => {
  expect([read(text), findingsOf(source(text))]).toEqual([['Warm and very bright. Yes.', 'Cold.', 'Dry.'], []]);
});

test('descriptions in small letters with no full stops are not taken for one wrapped line', () => {
  const text = 'a warm hall\na cold cellar\na dry attic';
  expect([read(text).length, findingsOf(source(text))]).toEqual([3, []]);
});

test.each([
  ['a title in place of a description', 'THE ROOMS\nCold.\nDry.', /:1: warning: This looks like a title/],
  ['a first line that may be no title', 'A warm hall\nCold.\nDry.\nDamp.', /:1: warning: .*taken for a title/],
  [
    'a wrapped line in place of a description',
    'hall: It goes\n  on and on.\nattic: Dry.',
    /:2: warning: .*go on from.*cellar/,
  ],
  ['the name of another room', 'Old Attic: Dry.\nCold.\nWarm.', /:1: warning: .*name of room attic.*room hall/],
  ['a label that is nearly an id', 'hall: Warm.\nceller: Cold.\nattic: Dry.', /:2: warning: .*Did you mean "cellar"/],
])('a Rooms.txt with %s loads, with a warning on its line', (_, text, warning) => {
  expect(findingsOf(source(text))).toEqual([expect.stringMatching(warning)]);
});

test('a label that is nearly an id is named when the order is not clear', () => {
  expect(findingsOf(source('attic: Dry.\nceller: Cold.\nhall: Warm.'))).toEqual([
    expect.stringMatching(/:2: .*"cellar"/),
  ]);
});

test.each([
  ['text: &c is stamped on it.', /:9: warning: .*"&c" is lost/],
  ['text: A cup.\n    worth: 2.000', /:10: warning: "2.000" is read as the number 2/],
])('World.yaml gets a warning where YAML would misread %s', (line, warning) => {
  const yaml = `${YAML}\nthings:\n  - id: cup\n    name: cup\n    in: hall\n    ${line}\n    here: &used A cup.\n    read: *used`;
  expect(findingsOf(sourceOf(yaml, 3))).toEqual([expect.stringMatching(warning)]);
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

test('an id that begins with "room" is a label like any other', () => {
  const yaml = YAML.replace('id: hall', 'id: room-3').replace('id: cellar', 'id: roomy-cellar');
  const text = 'attic: Dry.\nroomy-cellar: Cold.\nroom-3: Warm.';
  const { rooms } = Adventure.load(parseWorld(sourceOf(yaml, 3, { 'Rooms.txt': text }))).world;
  expect(rooms.map((room) => room.description)).toEqual(['Warm.', 'Cold.', 'Dry.']);
});

test('among labelled lines, a label that is nothing like an id gets a warning', () => {
  expect(findingsOf(source('hall: Warm.\nboiler: Cold.\nattic: Dry.'))).toEqual([
    expect.stringMatching(/^Rooms\.txt:2: warning: This line's label names no room/),
  ]);
});
