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
  ['Windows-1252', 'windows-1252', false],
])('text saved as %s', (_, encoding, addBOM) => {
  it.each(['\n', '\r\n', '\r', '\r\r\n'])('reads the same with lines ended by %j', (ending) => {
    expect(decodeText(iconv.encode(LINES.join(ending), encoding, { addBOM }))).toBe(LINES.join('\n'));
  });
});

it.each(['The café is shut and the door is locked.', 'It’s the end of the road.', 'You win £5.', 'Où êtes-vous ?'])(
  'a single short line reads the same in UTF-8 and Windows-1252: %s',
  (line) => expect(['utf-8', 'windows-1252'].map((name) => decodeText(iconv.encode(line, name)))).toEqual([line, line]),
);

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
    ['UTF-16 with no byte order mark', Buffer.from('Hello', 'utf16le')],
    ['rich text', '{\\rtf1\\ansi Hello}'],
  ])('is refused if it is %s', (_, content) => {
    expect(() => readContent(holding(content))).toThrow(/Start.txt:1: This is not a plain text file/);
  });
});
