import fc from 'fast-check';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { ContentError } from '../../../src-main/engine/core/errors';
import { readMap, writeMap } from '../../../src-main/engine/maze/format/mapFile';
import { decodeText } from '../../../src-main/files/textFile';
import { gridOf } from '../../../src-main/engine/maze/rules/state';

const written = (start) => writeMap({ grid: gridOf(start), limit: start.limit });
const PLAIN = '3 5 20\nXP.1X\n.HBoE\nX1..X\n';
const read = (text) => readMap({ path: 'my.txt', text });

describe('a map as people save it', () => {
  const layouts = {
    plain: PLAIN,
    'no final newline': PLAIN.trim(),
    'blank lines': `\n\n${PLAIN.replaceAll('\n', '\n \n')}`,
    'trailing spaces': PLAIN.replaceAll('\n', ' \t\n'),
    indented: PLAIN.replace(/^/gm, '  '),
    'spaced symbols': '3  5\t20\nX P . 1 X\n. H B o E\nX 1 . . X',
    'a title': `Café level 2\n${PLAIN}`,
  };
  const encodings = [
    (text) => iconv.encode(text, 'utf8'),
    (text) => iconv.encode(text, 'windows-1252'),
    ...['utf8', 'utf16le', 'utf16be'].map((name) => (text) => iconv.encode(text, name, { addBOM: true })),
  ];

  it.each(Object.entries(layouts))('reads alike in every encoding and with every line end: %s', (_, text) => {
    for (const encode of encodings) {
      for (const end of ['\n', '\r\n', '\r']) {
        expect(written(read(decodeText(encode(text.replaceAll('\n', end)))).start)).toBe(PLAIN);
      }
    }
  });

  it('is named by its title line', () => {
    expect(read(`3 Little Pigs\n${PLAIN}`).title).toBe('3 Little Pigs');
  });
});

describe('a bad map', () => {
  it.each([
    ['', /^my.txt:1: The map is empty/],
    ['PHE', /^my.txt:1: A map starts with three numbers/],
    ['\n1 3\nPHE', /^my.txt:2: A map starts with three numbers/],
    ['2 3 9\nPHE', /^my.txt:1: The header says 2 rows, but there is 1\./],
    ['1 3 9\nPHE\n...', /^my.txt:1: The header says 1 row, but there are 2\./],
    ['2 3 9\nPHE\n\n....', /^my.txt:4: The header says 3 columns, but this row has 4\./],
    ['1 3 9\nP#E', /^my.txt:2: Unknown symbol "#" in column 2/],
    ['1 3 9\nP\u001bE', /^my.txt:2: Unknown symbol "U\+001B"/],
    ['1 3 9\n.HE', /^my.txt:1: The map has no player/],
    ['2 3 9\nPHE\n.P.', /^my.txt:3: There is a second player .* line 2/],
    ['1 3 9\nPH.', /^my.txt:1: The map has no exit/],
    ['2 3 9\nPHE\n..7', /^my.txt:3: Warp 7 in column 3 has no twin/],
    ['2 3 9\nP7E\n7.7', /^my.txt:3: A third warp 7/],
    ...['0', '-5', '2.5', 'ten'].map((limit) => [
      `Title\n1 3 ${limit}\nPHE`,
      /^my.txt:2: The limit of steps must be a positive/,
    ]),
    [`1 3 ${'9'.repeat(30)}\nPHE`, /^my.txt:1: The limit of steps, .* is too large/],
    ['201 3 9\nPHE', /^my.txt:1: A map is at most 200 × 200/],
  ])('%j gets file, line and cause', (text, message) => {
    expect(() => read(text)).toThrow(message);
  });

  it('is either read whole or refused with a line of the file, however it is damaged', () => {
    const damage = fc.tuple(
      fc.nat(PLAIN.length),
      fc.nat(3),
      fc.oneof(fc.string({ unit: 'binary', maxLength: 3 }), fc.constantFrom(...'PE1 \n0X')),
    );
    fc.assert(
      fc.property(fc.array(damage, { maxLength: 4 }), (edits) => {
        const text = edits.reduce((whole, [at, cut, put]) => whole.slice(0, at) + put + whole.slice(at + cut), PLAIN);
        let start;
        try {
          start = read(text).start;
        } catch (error) {
          expect(error).toBeInstanceOf(ContentError);
          for (const { line, message } of error.findings) {
            expect(line).toBeLessThanOrEqual(text.split(/[\r\n]/).length);
            expect(message).not.toMatch(/\p{Cc}/u);
          }
          return;
        }
        expect(read(written(start)).start).toEqual(start);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});
