import fc from 'fast-check';
import { strToU8, unzipSync, Zip, ZipDeflate, zipSync } from 'fflate';
import { readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from 'vitest';
import { CPeriaError } from '../../../src-main/engine/core/errors';
import { LIMITS } from '../../../src-main/engine/core/limits';
import { WORLD_FILES } from '../../../src-main/engine/core/source';
import { RESOURCES_FOLDER } from '../../../src-main/files/places';
import { SizeQuota } from '../../../src-main/files/workshop/sizeQuota';
import { unzipWorld } from '../../../src-main/files/workshop/zip';
import { edit, player } from '../../support/workshop';

const starter = (folder = '') =>
  Object.fromEntries(WORLD_FILES.map((name) => [folder + name, readFileSync(join(RESOURCES_FOLDER, 'starter', name))]));

function receive(bytes, name = 'gift.zip') {
  const friend = player();
  writeFileSync(join(friend.desktop, name), bytes);
  return { ...friend, open: () => friend.workshop.import(join(friend.desktop, name)) };
}

async function titleIn(bytes) {
  const { open, catalog } = receive(bytes);
  return (await catalog.load((await open()).game)).title;
}

async function expectRefusal(bytes, cause, name = undefined) {
  const { open, path } = receive(bytes, name);
  await expect(open()).rejects.toThrow(CPeriaError);
  await expect(open()).rejects.toThrow(cause);
  expect(readdirSync(path)).toEqual([]);
}

test('an exported world reaches a friend whole, pictures and all, and nothing else travels with it', async () => {
  const { workshop, desktop } = player();
  const world = workshop.newWorld('Gift');
  writeFileSync(join(world.path, 'häll.png'), Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 255]));
  for (const junk of ['.World.yaml.swp', 'Rooms.txt~', 'run.exe']) writeFileSync(join(world.path, junk), 'junk');
  await workshop.export(world, join(desktop, 'gift.zip'));

  const friend = player();
  const { game } = await friend.workshop.import(join(desktop, 'gift.zip'));
  expect(friend.files.worlds()).toContainEqual(game);
  const names = [...WORLD_FILES, 'häll.png', 'World.schema.json'].sort();
  expect(readdirSync(game.path).sort()).toEqual(names);
  expect(Object.keys(unzipSync(readFileSync(join(desktop, 'gift.zip')))).sort()).toEqual(
    names.map((name) => `gift/${name}`),
  );
  for (const name of names) expect(readFileSync(join(game.path, name))).toEqual(readFileSync(join(world.path, name)));
});

test.each([
  ['with no folder', starter()],
  ['two folders deep', starter('a/b/')],
  ['with backslashes', starter('world\\')],
  ['with a Mac’s extras', { ...starter('w/'), '__MACOSX/w/._World.yaml': strToU8('x'), 'w/.DS_Store': strToU8('x') }],
])('a zip made by hand %s opens', async (_, files) => {
  expect(await titleIn(zipSync(files))).toBe('A World of Your Own');
});

test('a zip that gives its sizes after each file opens', async () => {
  const pieces = [];
  const zip = new Zip((_, piece) => pieces.push(piece));
  for (const [name, bytes] of Object.entries(starter())) {
    const file = new ZipDeflate(name);
    zip.add(file);
    file.push(bytes, true);
  }
  zip.end();
  expect(await titleIn(Buffer.concat(pieces))).toBe('A World of Your Own');
});

test.each([
  ['Explorer, in its old code page', Buffer.from('caf\x82', 'latin1')],
  ['Finder, with the accent apart', Buffer.from('cafe\u0301')],
  ['zip, in UTF-8 that it does not declare', Buffer.from('café')],
])('a name keeps its accent in a zip made by %s', async (_, bytes) => {
  const standIn = 'Q'.repeat(bytes.length);
  const zip = Buffer.from(zipSync({ ...starter(`${standIn}/`), [`${standIn}/${standIn}.png`]: strToU8('x') }));
  for (let at = zip.indexOf(standIn); at >= 0; at = zip.indexOf(standIn)) bytes.copy(zip, at);
  expect(readdirSync((await receive(zip).open()).game.path)).toContain('café.png');
});

test('opening the same world twice adds it once, and a changed one never replaces it', async () => {
  const { open } = receive(zipSync(starter()));
  const first = await open();
  expect(await open()).toEqual({ game: first.game, isNew: false });
  edit(first.game.path, 'Start.txt', 'great-aunt', 'uncle');
  expect(basename((await open()).game.path)).toBe('gift-2');
  expect(readFileSync(join(first.game.path, 'Start.txt'), 'utf8')).toContain('uncle');
});

test.each(['../out.txt', 'a/../../out.txt', '..\\out.txt', '/out.txt', 'C:\\out.txt'])(
  'a zip with the entry %s is refused, and nothing is written',
  (name) => expectRefusal(zipSync({ ...starter(), [name]: strToU8('x') }), 'leads outside'),
);

test.each([
  ['no world', { 'a.txt': strToU8('x') }, 'no World.yaml'],
  ['two worlds', { ...starter('a/'), ...starter('b/') }, 'holds 2 worlds'],
  ['one name in two cases', { ...starter(), 'rooms.TXT': strToU8('x') }, 'two files called'],
  ['the name of a device', { ...starter(), 'nul.txt': strToU8('x') }, 'not a name'],
  [
    'a file over the limit',
    { ...starter(), 'a.png': new Uint8Array(LIMITS.contentBytes + 1) },
    'a.png is larger than the limit of 5 MB',
  ],
])('a zip with %s is refused with the cause', (_, files, cause) => expectRefusal(zipSync(files), cause));

test('a zip that understates a size is stopped there', async () => {
  const size = 4 * LIMITS.contentBytes;
  const zip = Buffer.from(zipSync({ ...starter(), 'a.png': new Uint8Array(size) }));
  const stated = Buffer.alloc(4);
  stated.writeUInt32LE(size);
  for (let at = zip.indexOf(stated); at >= 0; at = zip.indexOf(stated)) zip.writeUInt32LE(100, at);
  await expectRefusal(zip, 'damaged');
});

test('a world is held to a total size and a number of files', () => {
  const spend = (files, each) => () => {
    const quota = new SizeQuota();
    for (let index = 0; index < files; index++) quota.add(`${index}.png`, each);
  };
  expect(spend(20, LIMITS.contentBytes)).not.toThrow();
  expect(spend(21, LIMITS.contentBytes)).toThrow('limit of 100 MB');
  expect(spend(5000, 1)).not.toThrow();
  expect(spend(5001, 1)).toThrow('limit of 5,000 files');
});

test('a zip that is empty, cut short or altered is refused with a cause, or gives the very same files', async () => {
  const whole = zipSync(starter());
  const texts = (files) => new Set([...files.values()].map((bytes) => Buffer.from(bytes).toString('hex')));
  const original = texts(await unzipWorld(whole));
  for (const length of [0, 10, whole.length >> 1, whole.length - 5])
    await expectRefusal(whole.slice(0, length), 'damaged');
  await fc.assert(
    fc.asyncProperty(fc.nat(whole.length - 1), fc.nat(255), async (at, byte) => {
      let files;
      try {
        files = await unzipWorld(whole.with(at, byte));
      } catch (error) {
        return error instanceof CPeriaError;
      }
      return [...texts(files)].every((text) => original.has(text));
    }),
    { seed: 8, numRuns: 500 },
  );
});

test('a folder is copied, whether it or one of its files is opened', async () => {
  const world = player().workshop.newWorld('Gift');
  for (const path of [world.path, join(world.path, 'World.yaml'), join(world.path, 'Rooms.txt')]) {
    const { workshop, files } = player();
    expect((await workshop.import(path)).game.path).toBe(join(files.worldsFolder, 'gift'));
  }
});

test.skipIf(process.platform === 'win32')(
  'a link out of the folder is never followed by import, export or copy',
  async () => {
    const { workshop, desktop } = player();
    const world = workshop.newWorld('Gift');
    writeFileSync(join(desktop, 'diary.txt'), 'private');
    symlinkSync(join(desktop, 'diary.txt'), join(world.path, 'notes.txt'));
    const cause = 'notes.txt is a link that leads outside';
    await expect(player().workshop.import(world.path)).rejects.toThrow(cause);
    await expect(workshop.export(world, join(desktop, 'gift.zip'))).rejects.toThrow(cause);
    expect(() => workshop.newWorld('Copy', world)).toThrow(cause);
    expect(readdirSync(desktop)).toEqual(['diary.txt']);
  },
);

test('a map joins the mazes once, however it was saved', async () => {
  const { open, files, catalog } = receive(Buffer.from('\ufeff1 3 5\r\nP.E\r\n', 'utf16le'), 'Short Walk.TXT');
  const { game } = await open();
  expect(files.mazes()).toContainEqual(game);
  expect((await catalog.load(game)).title).toBe('Short Walk');
  expect((await open()).isNew).toBe(false);
});

test('a broken map and a file of another kind are refused with the cause', async () => {
  await expectRefusal('1 3 5\nP..\n', 'bad.txt:1: The map has no exit', 'bad.txt');
  await expectRefusal('x', "not a world's zip or folder", 'photo.png');
});
