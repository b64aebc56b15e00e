import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { AtomicFile } from '../../src-main/files/atomicFile';
import { editing } from '../support/editor';
import { edit as editElsewhere } from '../support/workshop';

const ADD_ROOM = { kind: 'add-room', room: 0, direction: 'east' };

test('the typing of one text is undone as one, and a new edit ends what could be redone', () => {
  const { set, editor, data } = editing();
  for (const title of ['A', 'Ab', 'Abc']) set(['title'], title, 'title');
  set(['goal'], 'Win.', 'goal');
  editor.travel('undo');
  expect(data().title).toBe('Abc');
  editor.travel('undo');
  expect([data().title, editor.snapshot.undo]).toEqual(['A World of Your Own', undefined]);
  set(['title'], 'B');
  expect(editor.snapshot.redo).toBeUndefined();
});

test('an edit and its undo outlive an editor that is never closed', async () => {
  const { edit, open, bytes } = editing();
  const original = bytes();
  edit(ADD_ROOM);
  await vi.waitFor(() => expect(open().snapshot.undo).toBe('adding a room'));
  const reopened = open();
  expect(reopened.snapshot.world.rooms).toHaveLength(3);
  reopened.travel('undo');
  expect(bytes()).toEqual(original);
});

test.each([
  ['is completed when the world is next opened', '', 3],
  ['is left alone if a file has been changed since', 'hall: Theirs.\n', undefined],
])('an edit that was cut short between two files %s', (_, theirs, rooms) => {
  const { path, edit, open, text } = editing();
  const [before, { write }] = [text('Rooms.txt'), AtomicFile.prototype];
  let log;
  const spy = vi.spyOn(AtomicFile.prototype, 'write').mockImplementation(function (content) {
    if (this.path.endsWith('.log')) log = content;
    write.call(this, content);
  });
  edit(ADD_ROOM);
  spy.mockRestore();
  const after = text('Rooms.txt');
  writeFileSync(join(path, 'Rooms.txt'), theirs || before);
  writeFileSync(`${path}.log`, log);
  expect(open().snapshot.world?.rooms.length).toBe(rooms);
  expect([text('Rooms.txt'), existsSync(`${path}.log`)]).toEqual([theirs || after, false]);
});

test('the log is on the disk before the first file changes, and a write that fails is taken back', () => {
  const { path, attempt, bytes } = editing();
  const [before, { write }, logged] = [bytes(), AtomicFile.prototype, []];
  const spy = vi.spyOn(AtomicFile.prototype, 'write').mockImplementation(function (content) {
    if (this.path.endsWith('Rooms.txt')) throw Object.assign(new Error(), { code: 'ENOSPC' });
    if (this.path.endsWith('World.yaml')) logged.push(existsSync(`${path}.log`));
    write.call(this, content);
  });
  onTestFinished(() => spy.mockRestore());
  const { refusal, snapshot } = attempt(ADD_ROOM);
  expect(refusal).toBe('Your change was not saved, because the disk is full.');
  expect([logged, bytes(), snapshot.world.rooms.length, snapshot.undo]).toEqual([[true, true], before, 2, undefined]);
});

test.each(['edit', 'undo'])('an %s never overwrites what another program has saved meanwhile', (step) => {
  const { path, editor, set, text, data } = editing();
  const { revision } = set(['title'], 'Mine').snapshot;
  editElsewhere(path, 'World.yaml', 'Dusty Hall', 'Clean Hall');
  const theirs = text();
  const { refusal } = step === 'undo' ? editor.travel('undo') : editor.edit(ADD_ROOM, revision);
  expect(refusal).toContain('Another program');
  expect([text(), data().rooms[0].name]).toEqual([theirs, 'Clean Hall']);
  set(['title'], 'Ours');
  expect(text()).toBe(theirs.replace('Mine', 'Ours'));
});

test('the history holds what an edit changed, and not the text that lies between its changes', () => {
  const { edit, editor, bytes, store } = editing('resources/worlds/tower');
  const original = bytes();
  edit({ kind: 'add-room', room: 0, direction: 'northwest' });
  edit({ kind: 'change-id', path: ['rooms', 0], id: 'another-id' });
  expect(store.read('edits/world.json').length).toBeLessThan(original['World.yaml'].length / 20);
  for (let step = 0; step < 2; step++) editor.travel('undo');
  expect(bytes()).toEqual(original);
});

test('a dry run changes nothing, even of an edit that would be refused', () => {
  const { editor, bytes } = editing();
  const before = [bytes(), editor.snapshot];
  editor.dryRun(ADD_ROOM);
  editor.dryRun({ ...ADD_ROOM, room: 9 });
  expect([bytes(), editor.snapshot]).toEqual(before);
});

test('a history is not used on files that were changed while the editor was closed', async () => {
  const { path, edit, open } = editing();
  edit(ADD_ROOM);
  await vi.waitFor(() => expect(open().snapshot.undo).toBeDefined());
  editElsewhere(path, 'World.yaml', 'Dusty Hall', 'Hall');
  expect(open().snapshot.undo).toBeUndefined();
});

test('files that do not load can be mended as text, a missing one too, and refuse any other edit', () => {
  const { path, editor, attempt, edit } = editing();
  rmSync(join(path, 'EndWin.txt'));
  editor.refresh();
  expect(editor.snapshot.findings).toMatchObject([{ file: 'EndWin.txt', severity: 'error' }]);
  expect(attempt(ADD_ROOM).refusal).toContain('Mend that first');
  expect(edit({ kind: 'write', file: 'EndWin.txt', text: 'Won.\n' }).snapshot.world).toBeDefined();
});

test('a file that cannot be read is named, and nothing is written', () => {
  const { path, attempt, text } = editing();
  const before = text();
  rmSync(join(path, 'Start.txt'));
  mkdirSync(join(path, 'Start.txt'));
  expect([attempt(ADD_ROOM).refusal, text()]).toEqual(['Start.txt cannot be read, because it is a folder.', before]);
});
