import { expect, test } from 'vitest';
import { changedLines, editing } from '../support/editor';

const note = (path, text) => ({ kind: 'comment', path, text });

test('a note is the comment above its entry, and changes no other line', () => {
  const { edit, text, editor } = editing();
  const original = text();
  edit(note(['things', 1], 'The prize.\n\nIt says: #1'));
  expect(text()).toContain('  # The prize.\n  #\n  # It says: #1\n  - id: chest');
  expect(changedLines(original, text()).removed).toEqual([]);
  expect(editor.snapshot.world.comments).toMatchObject({ 'things,0': '', 'things,1': 'The prize.\n\nIt says: #1' });
  edit(note(['things', 1], ''));
  expect(text()).toBe(original);
});

test('a note leaves alone the comments that are for programs, and text that only looks like a comment', () => {
  const world = `# yaml-language-server: $schema=World.schema.json
# Old.
format: 2
id: w
title: W
rooms:
  - id: hall
    name: Hall
things:
  - id: sign
    name: sign
    in: hall
    text: |
      # 1
  # cperia-ignore
  - { id: cup, name: cup, in: hall, text: A cup. }
`;
  const { edit, text } = editing('resources/starter', { 'World.yaml': world, 'Rooms.txt': 'A hall.\n' });
  edit(note([], 'New.'));
  edit(note(['things', 1], 'To drink from.'));
  expect(changedLines(world, text())).toEqual({ removed: ['# Old.'], added: ['# New.', '  # To drink from.'] });
});

test('an entry with no line of its own is offered no note, and refuses one', () => {
  const world = 'format: 2\nid: w\ntitle: W\nrooms: [{ id: hall, name: Hall }]\n';
  const { attempt, editor } = editing('resources/starter', { 'World.yaml': world, 'Rooms.txt': 'A hall.\n' });
  expect(editor.snapshot.world.comments).toEqual({ '': '' });
  expect(attempt(note(['rooms', 0], 'Big.')).refusal).toContain('no line of its own');
});
