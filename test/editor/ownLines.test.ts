import iconv from 'iconv-lite';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parseYaml, textOf } from '../../src-main/engine/authoring/yaml/yamlTree';
import { changedLines, editing } from '../support/editor';

const YAML = `format: 2
id: shed
title: Shed
rooms:
  # The first room.
  - id: hall
    name: Hall # Not grand.
    exits: { north: garden }
    details:
      torch: &torch It burns.

  # The second room.
  - id: garden
    name: Garden
    exits:
      south: hall # The way home.
    details:
      torch: *torch
      brand: *torch
      wall: >-
        It is high,
        and it is old.
`;
const shed = (rooms = 'hall: A hall.\ngarden: A garden.\n') =>
  editing(undefined, { 'World.yaml': YAML, 'Rooms.txt': rooms });

test('opening the tower, and saving a value that it has, changes no byte and touches no file', () => {
  const { path, set, bytes, text, editor } = editing('resources/worlds/tower');
  const [before, modified] = [bytes(), statSync(join(path, 'World.yaml')).mtimeMs];
  set(['title'], "The Wizard's Tower");
  expect(textOf(parseYaml(text()))).toBe(text());
  expect([bytes(), statSync(join(path, 'World.yaml')).mtimeMs, editor.snapshot.undo]).toEqual([
    before,
    modified,
    undefined,
  ]);
});

describe('World.yaml', () => {
  test.each([
    [['rooms', 0, 'name'], 'Great Hall', ['    name: Hall # Not grand.'], ['    name: "Great Hall" # Not grand.']],
    [
      ['rooms', 0, 'exits', 'up'],
      'garden',
      ['    exits: { north: garden }'],
      ['    exits: { north: garden, up: garden }'],
    ],
    [
      ['rooms', 1, 'exits', 'south', 'secret'],
      true,
      ['      south: hall # The way home.'],
      ['      south: { to: hall, secret: true } # The way home.'],
    ],
    [['rooms', 1, 'dark'], true, [], ['    dark: true']],
    [
      ['rooms', 1, 'details', 'wall'],
      'Note: low.',
      ['        It is high,', '        and it is old.'],
      ['        Note: low.'],
    ],
    [['rooms', 1, 'details', 'brand'], 'It is out.', ['      brand: *torch'], ['      brand: It is out.']],
    [['goal'], 'Say "hi": twice', [], [`goal: 'Say "hi": twice'`]],
  ])('a change to %j changes only its own lines', (path, value, removed, added) => {
    const { set, text } = shed();
    set(path, value);
    expect(changedLines(YAML, text())).toEqual({ removed, added });
  });

  test('when an anchored text changes, its first alias takes over the anchor, and the other stays an alias', () => {
    const { set, text } = shed();
    set(['rooms', 0, 'details', 'torch'], 'It is out.');
    expect(text()).toBe(YAML.replace('&torch It burns.', 'It is out.').replace('*torch', '&torch It burns.'));
  });

  test('brackets that grow too long for their line become a block', () => {
    const { set, text } = shed();
    const long = 'It is a long way. '.repeat(6).trim();
    set(['rooms', 0, 'exits', 'north', 'say'], long);
    expect(text()).toContain(`    exits:\n      north:\n        to: garden\n        say: ${long}\n    details:`);
  });

  test('a new key is set apart from a block above it, and a list of sentences has no blank lines', () => {
    const { set, text } = shed();
    const tries = [
      'jumping up and down in the garden until it rains?',
      'singing to the roses for an hour and three quarters?',
    ];
    set(['amusing'], tries.slice(0, 1));
    set(['amusing', 1], tries[1]);
    expect(text()).toBe(`${YAML}\namusing:\n  - ${tries.join('\n  - ')}\n`);
  });

  test('a comment above an entry outlives the entry', () => {
    const { edit, text } = shed();
    edit({ kind: 'delete', path: ['rooms', 1] });
    expect(text()).toContain('# The first room.');
    expect(text()).toContain('# The second room.');
    expect(text()).not.toContain('garden');
  });

  test('a rule that is moved takes its comments with it', () => {
    const [first, second] = [
      '  # Up.\n  - { on: jump, say: Up. } # Briefly.\n',
      '  # Aloud.\n  - on: sing\n    say:   La.\n',
    ];
    const rules = 'rules:\n  - { on: wait, say: So. }\n';
    const { edit, text } = editing(undefined, { 'World.yaml': YAML + rules + first + second });
    edit({ kind: 'reorder', path: ['rules', 2], to: 1 });
    expect(text()).toBe(YAML + rules + second + first);
  });

  test('each line keeps its own line end, and the file its encoding', () => {
    const mixed = YAML.replace('Shed', 'Café').replace(/\n(?! {4}name)/g, '\r\n');
    const { set, path } = editing(undefined, { 'World.yaml': iconv.encode(mixed, 'windows-1252') });
    set(['title'], 'Crème');
    expect(iconv.decode(readFileSync(join(path, 'World.yaml')), 'windows-1252')).toBe(mixed.replace('Café', 'Crème'));
  });
});

describe('Rooms.txt', () => {
  test.each([
    ['A hall.\nA garden.\n', 'A hall.\nWet.\n'],
    ['THE ROOMS\n\n1. A hall.\n\n2. A garden, which\n   goes on.\n', 'THE ROOMS\n\n1. A hall.\n\n2. Wet.\n'],
    ['Room 1\nA hall.\n-----\nRoom 2\nA garden.', 'Room 1\nA hall.\n-----\nRoom 2\nWet.'],
    ['garden:   A garden.\nhall:     A hall.\n', 'garden:   Wet.\nhall:     A hall.\n'],
  ])('%j keeps its layout', (before, after) => {
    const { edit, text } = shed(before);
    edit({ kind: 'describe', room: 1, text: 'Wet.' });
    expect(text('Rooms.txt')).toBe(after);
  });

  test('lines get labels when a description would be misread without them', () => {
    const { edit, text } = shed('A hall.\nA garden.\n');
    edit({ kind: 'describe', room: 0, text: '2. Second thoughts.' });
    expect(text('Rooms.txt')).toBe('hall: 2. Second thoughts.\ngarden: A garden.\n');
  });
});
