import fc from 'fast-check';
import { expect, test } from 'vitest';
import { shippedWorld } from '../../support/games';
import { sourceOf } from '../../generators/worlds';
import { findingsOf, room, worldOf } from '../../support/worlds';

const BASE = `format: 1
id: t
title: T
rooms:
  - { id: hall, name: Hall, exits: { east: cellar } }
  - { id: cellar, name: Cellar }
things:
  - id: lamp
    name: lamp
    in: hall
    text: Brass.
`;
const said = (yaml) => findingsOf(sourceOf(yaml, 2));
const roamer = (more) => `${BASE}characters:\n  - { id: cat, kind: roamer, name: cat, in: hall, text: Fat., ${more} }`;
const rule = (text) => `${BASE}rules:\n  - ${text}`;

test('a sound world has no findings, and nor has the castle', () => {
  expect(said(BASE)).toEqual([]);
  expect(shippedWorld('castle').warnings).toEqual([]);
});

test.each([
  ['a misspelt key', BASE.replace('text:', 'txet:'), '11: "txet" is not a key here. Did you mean "text"?'],
  ['a misspelt direction', BASE.replace('east', 'esat'), '5: "esat" is not a key here. Did you mean "east"?'],
  [
    'a misspelt key of an exit',
    BASE.replace('east: cellar', 'east: { to: cellar, secert: true }'),
    '5: "secert" is not a key here. Did you mean "secret"?',
  ],
  [
    'a misspelt effect',
    rule('{ on: rub lamp, do: [{ sett: lit }] }'),
    '13: "sett" is not an effect. Did you mean "set"?',
  ],
  ['a misspelt choice', `${BASE}    art: lantren`, '12: "art" cannot be "lantren". Did you mean "lantern"?'],
  [
    'a misspelt kind',
    roamer('').replace('roamer', 'monstre'),
    '13: "kind" cannot be "monstre". Did you mean "monster"?',
  ],
  ['a missing key', BASE.replace('    name: lamp\n', ''), '8: "name" is missing.'],
  ['an empty text', BASE.replace('Brass.', ''), '11: "text" is empty.'],
  [
    'true for a text',
    BASE.replace('Brass.', 'true'),
    '11: "text" must be a text or a list. If it is a text, put it in "double quotes".',
  ],
  ['an id of two words', BASE.replace('id: lamp', 'id: my lamp'), '8: "id" must be an id: one word'],
  [
    'an unknown place',
    BASE.replace('in: hall', 'in: hal'),
    '10: There is no room, container, surface or character "hal". Did you mean "hall"?',
  ],
  [
    'an exit that leads nowhere',
    BASE.replace('east: cellar', 'east: celar'),
    '5: The exit east leads nowhere: there is no room "celar". Did you mean "cellar"?',
  ],
  [
    'an id used twice',
    `${BASE}  - { id: lamp, name: l, in: hall, text: L. }`,
    '12: The id "lamp" is already in use on line 8.',
  ],
  ['a reserved id', BASE.replace('id: lamp', 'id: bag'), '8: "bag" has a meaning of its own'],
  [
    'an unknown noun in a trigger',
    rule('{ on: rub lamb, say: Oh. }'),
    '13: There is no thing or character "lamb". Did you mean "lamp"?',
  ],
  [
    'an unknown verb in a trigger',
    rule('{ on: polsih lamp, say: Oh. }'),
    '13: "polsih" is not a verb that the game knows. Did you mean "polish"?',
  ],
  ['a rule on walking', rule('{ on: go east, say: Oh. }'), '13: A rule cannot take over "go east".'],
  ['a rule that does nothing', rule('{ on: rub lamp }'), '13: This rule does nothing'],
  [
    'a misspelt flag',
    rule('{ on: rub lamp, needs: { unset: shiney }, do: [{ set: shiny }] }'),
    '13: No rule sets the flag "shiney". Did you mean "shiny"?',
  ],
  [
    'a flag that nothing sets',
    rule('{ on: rub lamp, needs: { set: lit }, say: Oh. }'),
    '13: warning: No rule sets the flag "lit".',
  ],
  [
    'an unknown stock reply',
    `${BASE}replies: { wiat: Tick. }`,
    '12: There is no stock reply "wiat". Did you mean "wait"?',
  ],
  [
    'a route that follows no exit',
    roamer('route: [hall, cellar]'),
    '13: The route goes from "cellar" to "hall", but no exit leads that way.',
  ],
  ['a thief with no lair', roamer('route: [hall, hall], steals: [lamp]'), '13: A roamer that steals needs a "lair"'],
  [
    'a picture outside the folder',
    `${BASE}    picture: ../secret.png`,
    '12: "../secret.png" must be the plain name of a .png or .jpg file',
  ],
  ['a picture that is no image', `${BASE}    picture: lamp.svg`, '12: "lamp.svg" must be the plain name'],
  [
    'prose eaten by a comment',
    BASE.replace('Brass.', 'Lamp #9 is brass.'),
    '11: warning: The text stops at "#", which starts a comment, so "#9 is brass." is lost.',
  ],
  [
    'a comma in braces',
    rule('{ on: rub lamp, say: Oh, how it shines. }'),
    '13: "how it shines." stands alone inside braces',
  ],
  ['a key given twice', `${BASE}    text: Tin.`, '12: "text" is given twice here. The first is on line 11.'],
  ['a colon in prose', BASE.replace('Brass.', 'It says: rub me.'), '11: A text holds a colon and a space'],
  ['a tab', BASE.replace('    in:', '\tin:'), '10: This line is indented with a tab.'],
  ['a newer format', BASE.replace('format: 1', 'format: 3'), '1: This world is in format 3, and needs a newer CPeria'],
  ['a second document', `${BASE}---\nid: u`, '12: A line of three dashes'],
  ['an empty file', '', '1: World.yaml is empty.'],
  ['deep nesting', `${BASE}hints: ${'['.repeat(20_000)}${']'.repeat(20_000)}`, '12: This is nested more than 32 deep'],
  [
    'more items than a room holds',
    `roomHolds: 1\n${BASE}  - { id: b, name: b, in: hall, text: B. }`,
    '13: Room "hall" holds 1 item, and this is one more.',
  ],
])('%s is reported with its line and cause', (_, yaml, finding) => {
  expect(said(yaml)).toEqual([expect.stringContaining(`World.yaml:${finding}`)]);
});

test('an ordinary comment draws no warning', () => {
  expect(
    said(BASE.replace('Brass.', 'Brass. # what EXAMINE says\n    #more').replace('in: hall', 'in: hall # here')),
  ).toEqual([]);
});

test('a room holds only one monster', () => {
  const monster = (id) => `  - { id: ${id}, kind: monster, name: ${id}, in: hall, text: Grr. }\n`;
  expect(said(`${BASE}characters:\n${monster('orc')}${monster('imp')}`)).toEqual([
    'World.yaml:14: Room "hall" already has a monster, and holds only one.',
  ]);
});

test('faults in several files are all reported at once', () => {
  const source = sourceOf(BASE.replace('in: hall', 'in: attic'), 1, { 'EndWin.txt': ' \n' });
  expect(findingsOf(source).map((finding) => finding.split(':')[0])).toEqual(['Rooms.txt', 'World.yaml', 'EndWin.txt']);
});

test('aliases work, but cannot blow a small file up', () => {
  expect(said(`${BASE.replace('Brass.', '&brass Brass.')}    read: *brass`)).toEqual([]);
  const layers = Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${`*a${n}, `.repeat(9)}]`);
  expect(said(`a0: &a0 x\n${layers.join('\n')}`)).toEqual([
    expect.stringContaining('50,000 values, which is the limit'),
  ]);
});

test('a world has at most 2,000 rooms', () => {
  const rooms = (count) => Array.from({ length: count }, (_, id) => room(`r${id}`));
  expect(worldOf({ rooms: rooms(2000) }).world.rooms).toHaveLength(2000);
  expect(() => worldOf({ rooms: rooms(2001) })).toThrow('The world has 2,001 rooms, and the limit is 2,000.');
});

test('a damaged World.yaml gets findings, never a crash', () => {
  const lines = shippedWorld('castle').source.files['World.yaml'].text.split('\n');
  const damage = fc.tuple(
    fc.nat(lines.length - 1),
    fc.nat(40),
    fc.nat(12),
    fc.constantFrom('', ':', ' #', '[', '}', '*', '&', '- ', '"', '\n', '__proto__', '!', '? ', '7'),
  );
  fc.assert(
    fc.property(damage, ([at, column, length, text]) => {
      const damaged = lines.with(at, lines[at].slice(0, column) + text + lines[at].slice(column + length));
      for (const finding of findingsOf(sourceOf(damaged.join('\n'), 9))) {
        expect(finding).toMatch(/^\w+\.\w+:[1-9]\d*: \S/);
        expect(finding).not.toMatch(/undefined|\[object/);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});
