import iconv from 'iconv-lite';
import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadGame } from '../../src-main/engine/games';
import { decodeText, readContent } from '../../src-main/files/textFile';
import { WorldFolder } from '../../src-main/files/worldFolder';
import { scratchFolder } from '../support/scratch';

const LINES = ['The cook’s crème brûlée — “cold”.', 'A second line.'];

describe.each([
  ['UTF-8', 'utf-8', false],
  ['UTF-8 with a BOM', 'utf-8', true],
  ['UTF-16 LE', 'utf-16le', true],
  ['UTF-16 BE', 'utf-16be', true],
  ['UTF-16 without a BOM', 'utf-16le', false],
  ['Windows-1252', 'windows-1252', false],
])('text saved as %s', (_, encoding, addBOM) => {
  it.each(['\n', '\r\n', '\r', '\r\r\n'])('reads the same with lines ended by %j', (ending) => {
    expect(decodeText(iconv.encode(LINES.join(ending), encoding, { addBOM }))).toBe(LINES.join('\n'));
  });
});

describe('a content file', () => {
  const holding = (content) => {
    const path = join(scratchFolder(), 'Start.txt');
    writeFileSync(path, content);
    return path;
  };

  it('loses its escape sequences', () => {
    expect(readContent(holding('\u001b[1;32ma\u001b[0m\u001b[2Jb\u009b\u202ec\n[5m]')).text).toBe('a[2Jbc\n[5m]');
  });

  it.each([
    ['a word processor document', Buffer.from('PK\u0003\u0004\u0014\0\0\0word/document.xml')],
    ['rich text', '{\\rtf1\\ansi Hello}'],
  ])('is refused if it is %s', (_, content) => {
    expect(() => readContent(holding(content))).toThrow(/Start.txt:1: This is not a plain text file/);
  });
});

describe("a world's folder", () => {
  const copy = () => {
    const path = join(scratchFolder(), 'world');
    cpSync('resources/worlds/castle', path, { recursive: true });
    return path;
  };

  it('finds its files in any letter case', () => {
    const path = copy();
    const before = new WorldFolder(path).read().files['Rooms.txt'].text;
    renameSync(join(path, 'Rooms.txt'), join(path, 'ROOMS.TXT'));
    expect(new WorldFolder(path).read().files['Rooms.txt'].text).toBe(before);
  });

  it('loads when World.yaml was pasted with no-break spaces', () => {
    const path = copy();
    const yaml = join(path, 'World.yaml');
    writeFileSync(yaml, readFileSync(yaml, 'utf8').replaceAll(' ', '\u00a0'));
    expect(loadGame(new WorldFolder(path).read()).title).toBe('The Princess of CPeria');
  });

  it('names every file that is wrong at once', () => {
    const path = copy();
    renameSync(join(path, 'Start.txt'), join(path, 'Start.txt.txt'));
    rmSync(join(path, 'EndWin.txt'));
    mkdirSync(join(path, 'EndWin.txt'));
    expect(() => new WorldFolder(path).read()).toThrow(
      /Start.txt:1: This file is missing. There is a Start.txt.txt.*\n.*EndWin.txt:1: .*it is a folder/,
    );
  });

  it('reads nothing outside itself, by link or by name', () => {
    const path = copy();
    writeFileSync(join(path, '..', 'diary.png'), Buffer.from('89504e47', 'hex'));
    expect(() => new WorldFolder(path).picture('../diary.png')).toThrow(/missing/);
    rmSync(join(path, 'Start.txt'));
    symlinkSync(join(path, '..', 'diary.png'), join(path, 'Start.txt'));
    expect(() => new WorldFolder(path).read()).toThrow(/leads out of the world's folder/);
  });

  it('serves a picture by what it is, not by what it is called', () => {
    const path = copy();
    writeFileSync(join(path, 'a.png'), Buffer.from('ffd8ffe0', 'hex'));
    writeFileSync(join(path, 'b.png'), '<svg/>');
    expect(new WorldFolder(path).picture('a.png')).toMatch(/^data:image\/jpeg;base64,/);
    expect(() => new WorldFolder(path).picture('b.png')).toThrow(/neither a PNG nor a JPEG/);
  });
});
