import fs, { cpSync, readdirSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { WorldEditor } from '../../src-main/app/editor/worldEditor';
import { DiskStore } from '../../src-main/files/diskStore';
import { DiskEditableFiles } from '../../src-main/files/workshop/diskEditableFiles';
import { scratchFolder } from '../support/scratch';
import { edit as editElsewhere } from '../support/workshop';

const retitle = (value) => ({ kind: 'change', label: 'retitling', changes: [{ path: ['title'], value }] });

function dataFolder() {
  const data = scratchFolder();
  cpSync('resources/starter', join(data, 'world'), { recursive: true });
  return data;
}

function open(data) {
  const path = join(data, 'world');
  const files = new DiskEditableFiles(path, join(data, 'world.log'));
  return new WorldEditor({ key: path, path, saveName: 'world' }, files, new DiskStore(data), () => undefined);
}

/** A copy of the folder from before each call that replaces or removes a file: all that a crash could leave. */
function statesDuring(data, action) {
  const states = [];
  const spies = ['renameSync', 'linkSync', 'rmSync'].map((name) => {
    const real = fs[name];
    return vi.spyOn(fs, name).mockImplementation((...args) => {
      states.push(scratchFolder());
      cpSync(data, states.at(-1), { recursive: true });
      return real(...args);
    });
  });
  syncBuiltinESMExports();
  try {
    action();
  } finally {
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  }
  return states;
}

test('cut short at any call to the disk, an edit is made whole or not at all, and Undo still reaches the start', () => {
  const data = dataFolder();
  const editor = open(data);
  const original = editor.snapshot.texts;
  editor.edit(retitle('Mine'), 0);
  const states = statesDuring(data, () => editor.edit({ kind: 'add-room', room: 0, direction: 'east' }, 1));
  const outcomes = states.map((state) => {
    const reopened = open(state);
    const { world, undo } = reopened.snapshot;
    while (reopened.snapshot.undo) reopened.travel('undo');
    expect(reopened.snapshot.texts).toEqual(original);
    return `${world.rooms.length} rooms after ${undo}`;
  });
  expect([...new Set(outcomes)]).toEqual(['2 rooms after retitling', '3 rooms after adding a room']);
});

test('opening a world removes the temporary file that a killed editor left in it', () => {
  const data = dataFolder();
  const names = readdirSync(join(data, 'world'));
  fs.writeFileSync(join(data, 'world', `.World.yaml.${2 ** 30}-1.tmp`), 'format');
  open(data);
  expect(readdirSync(join(data, 'world'))).toEqual(names);
});

test.each([
  ['is saved at the next opening, once', () => {}, 'Half ty'],
  ['is dropped if the author gave it up', (editor) => editor.keepPending(undefined, 0), undefined],
  ['is dropped if another edit followed', (editor) => editor.edit(retitle('A World of Your Own'), 0), undefined],
  [
    'is dropped if another program has changed the world',
    (_, data) => editElsewhere(join(data, 'world'), 'World.yaml', 'Dusty', 'Clean'),
    undefined,
  ],
])('typing that was not saved %s', async (_, next, title) => {
  const data = dataFolder();
  const editor = open(data);
  editor.keepPending(retitle('Half ty'), 0);
  await vi.waitFor(() => expect(readdirSync(join(data, 'edits'))).toContain('world.pending'));
  next(editor, data);
  const { snapshot, recovered } = open(data);
  expect([snapshot.world.data.title, recovered]).toEqual([title ?? 'A World of Your Own', title && 'retitling']);
  expect(open(data).recovered).toBeUndefined();
});
