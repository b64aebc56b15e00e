import { styleText } from 'node:util';
import { type Passage, printable } from '../../engine/core/text/passage';

type Style = Parameters<typeof styleText>[0];

const STYLES: Partial<Record<Passage['style'], Style>> = {
  title: ['bold', 'yellow'],
  aside: 'cyan',
  refusal: 'red',
  ending: 'bold',
};
const TILES: Readonly<Record<string, Style>> = {
  P: ['bold', 'yellow'],
  H: ['bold', 'green'],
  E: ['bold', 'cyan'],
  '@': ['bold', 'red'],
  o: 'red',
  B: 'yellow',
  '.': 'dim',
};
const GRID_ROW = /^[XPHBEo.@\d]+$/;
const WIDEST = 100;

export function wantsColour(stream: { isTTY?: boolean }, env: NodeJS.ProcessEnv): boolean {
  return Boolean(stream.isTTY) && !env.NO_COLOR && env.TERM !== 'dumb';
}

/** Breaks lines between words. A word wider than the screen is left for the terminal to break. */
export function wrap(text: string, width: number): string {
  return text
    .split('\n')
    .map((line) => {
      const rows = [''];
      for (const word of line.split(' ')) {
        const row = rows[rows.length - 1];
        if (row !== '' && row.length + 1 + word.length > width) rows.push(word);
        else rows[rows.length - 1] = row === '' ? word : `${row} ${word}`;
      }
      return rows.join('\n');
    })
    .join('\n');
}

/** Sets passages as text for a screen of so many columns, or unwrapped for a pipe. */
export function format(
  passages: readonly Passage[],
  { columns, colour }: { columns?: number; colour?: boolean } = {},
): string {
  const paint = (look: Style | undefined, text: string): string =>
    colour && look ? styleText(look, text, { validateStream: false }) : text;
  const paintRow = (row: string): string =>
    GRID_ROW.test(row)
      ? [...row].map((tile) => paint(TILES[tile] ?? (tile === 'X' ? undefined : 'magenta'), tile)).join('')
      : row;
  return passages
    .map(({ style, text }, index) => {
      const safe = printable(text);
      if (style === 'board') return colour ? safe.split('\n').map(paintRow).join('\n') : safe;
      const set = paint(STYLES[style], columns && style !== 'fixed' ? wrap(safe, Math.min(columns - 1, WIDEST)) : safe);
      return index > 0 && (style === 'title' || style === 'ending') ? `\n${set}` : set;
    })
    .join('\n');
}
