import { mkdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parseWorld } from '../../src-main/engine/adventure/loader/parseWorld';
import { loadGame } from '../../src-main/engine/games';
import { WorldFolder } from '../../src-main/files/worldFolder';
import { castleCopy } from '../support/disk';

describe("a world's folder", () => {
  it('finds its files in any letter case', () => {
    const path = castleCopy();
    const before = new WorldFolder(path).read().files['Rooms.txt'].text;
    renameSync(join(path, 'Rooms.txt'), join(path, 'ROOMS.TXT'));
    expect(new WorldFolder(path).read().files['Rooms.txt'].text).toBe(before);
  });

  it('loads when World.yaml was pasted with no-break spaces', () => {
    const path = castleCopy();
    const yaml = join(path, 'World.yaml');
    writeFileSync(yaml, readFileSync(yaml, 'utf8').replaceAll(' ', '\u00a0'));
    expect(loadGame(parseWorld(new WorldFolder(path).read())).title).toBe('The Princess of CPeria');
  });

  it('names every file that is wrong at once', () => {
    const path = castleCopy();
    renameSync(join(path, 'Start.txt'), join(path, 'Start.txt.txt'));
    rmSync(join(path, 'EndWin.txt'));
    mkdirSync(join(path, 'EndWin.txt'));
    expect(() => new WorldFolder(path).read()).toThrow(
      /Start.txt:1: This file is missing. There is a Start.txt.txt.*\n.*EndWin.txt:1: .*it is a folder/,
    );
  });

  it.each(['World.yml', 'world.yaml.txt'])('names a %s that stands in for World.yaml', (name) => {
    const path = castleCopy();
    renameSync(join(path, 'World.yaml'), join(path, name));
    expect(() => new WorldFolder(path).read()).toThrow(
      `There is a ${name}: save it as plain text, under the name World.yaml`,
    );
  });

  it('reads nothing outside itself by name', () => {
    const path = castleCopy();
    writeFileSync(join(path, '..', 'diary.png'), Buffer.from('89504e47', 'hex'));
    expect(() => new WorldFolder(path).picture('../diary.png')).toThrow(/missing/);
  });

  // Windows lets only an administrator or a developer make a link.
  it.skipIf(process.platform === 'win32')('follows no link out of itself', () => {
    const path = castleCopy();
    writeFileSync(join(path, '..', 'diary.png'), 'private');
    rmSync(join(path, 'Start.txt'));
    symlinkSync(join(path, '..', 'diary.png'), join(path, 'Start.txt'));
    expect(() => new WorldFolder(path).read()).toThrow(/leads out of the world's folder/);
  });

  it('serves a picture by what it is, not by what it is called', () => {
    const path = castleCopy();
    writeFileSync(join(path, 'a.png'), Buffer.from('ffd8ffe0', 'hex'));
    writeFileSync(join(path, 'b.png'), '<svg/>');
    expect(new WorldFolder(path).picture('a.png')).toMatch(/^data:image\/jpeg;base64,/);
    expect(() => new WorldFolder(path).picture('b.png')).toThrow(/neither a PNG nor a JPEG/);
  });
});
