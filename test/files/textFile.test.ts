import iconv from 'iconv-lite';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { decodeText, readContent } from '../../src-main/files/textFile';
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
