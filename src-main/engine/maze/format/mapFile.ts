import { ContentError, type Finding } from '../../core/errors';
import { LIMITS } from '../../core/limits';
import type { SourceFile } from '../../core/source';
import { countOf } from '../../core/text/english';
import { paint, squaresOf } from '../rules/geometry';
import { gridOf, SYMBOL, WARP_SYMBOLS, type MazeState } from '../rules/state';

export interface MazeMap {
  readonly path: string;
  /** From a title line above the header. */
  readonly title?: string;
  readonly start: MazeState;
  /** The line of the file that holds the header, and the one that holds each row. */
  readonly headerLine: number;
  readonly rowLines: readonly number[];
}

interface Line {
  readonly number: number;
  readonly text: string;
}

const UNKNOWN_SYMBOL = /[^X.PHBoE0-9]/u;
const HEADER_FORM = 'three numbers (rows, columns and the limit of steps), such as "10 12 60"';
const MOST_FINDINGS = 10;
const LONGEST_TITLE = 60;

/** @throws ContentError with the file, line and cause of each fault */
export function readMap(file: SourceFile): MazeMap {
  return new MapReader(file).read();
}

export function writeMap({ grid, limit }: { readonly grid: readonly string[]; readonly limit: number }): string {
  return [`${grid.length} ${grid[0].length} ${limit}`, ...grid, ''].join('\n');
}

/** Changes when a square of the map does (by the FNV-1a method). The limit has no bearing on which game is shortest. */
export function checksumOf(start: MazeState): string {
  let hash = 0x811c9dc5;
  for (const symbol of gridOf(start).join('/')) hash = Math.imul(hash ^ symbol.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, '0');
}

class MapReader {
  private readonly findings: Finding[] = [];

  constructor(private readonly file: SourceFile) {}

  read(): MazeMap {
    const lines = linesOf(this.file.text);
    if (lines.length === 0)
      throw ContentError.at(this.file.path, 1, `The map is empty. It starts with ${HEADER_FORM}.`);
    const title = hasTitle(lines) ? lines.shift()?.text : undefined;
    const header = lines[0];
    const [rows, columns, limit] = this.readHeader(header);

    // The original reads a map one symbol at a time, so spaces between symbols mean nothing.
    const grid = lines.slice(1).map(({ number, text }) => ({ number, text: text.replace(/\s/g, '') }));
    this.checkShape(header, grid, rows, columns);
    this.checkActors(header, grid);

    const terrain = grid.map(({ text }) => text);
    const [player] = squaresOf(terrain, SYMBOL.player);
    paint(terrain, player, SYMBOL.floor);
    return {
      path: this.file.path,
      title: title && shorten(title.replace(/\s+/g, ' ').replace(/\p{Cc}/gu, ''), LONGEST_TITLE),
      start: { terrain, limit, player, fuses: [], steps: 0, bombs: 0, freed: 0 },
      headerLine: header.number,
      rowLines: grid.map(({ number }) => number),
    };
  }

  private readHeader(header: Line): number[] {
    const words = header.text.split(/\s+/, 4);
    if (words.length !== 3) {
      throw ContentError.at(
        this.file.path,
        header.number,
        `A map starts with ${HEADER_FORM}, not ${quote(header.text)}.`,
      );
    }
    const numbers = ['number of rows', 'number of columns', 'limit of steps'].map((what, index) => {
      const number = Number(words[index]);
      const isLimit = index === 2;
      if (!/^\+?\d+$/.test(words[index]) || number === 0) {
        this.fault(header, `The ${what} must be a positive whole number, not ${quote(words[index])}.`);
      } else if (isLimit && !Number.isSafeInteger(number)) {
        this.fault(header, `The ${what}, ${quote(words[index])}, is too large to count to.`);
      } else if (!isLimit && number > LIMITS.mapSide) {
        this.fault(
          header,
          `A map is at most ${LIMITS.mapSide} × ${LIMITS.mapSide}, and the ${what} is ${quote(words[index])}.`,
        );
      }
      return number;
    });
    this.stopAtFaults();
    return numbers;
  }

  private checkShape(header: Line, grid: readonly Line[], rows: number, columns: number): void {
    if (grid.length !== rows) {
      const found = grid.length === 1 ? 'is 1' : `are ${grid.length}`;
      this.fault(header, `The header says ${countOf(rows, 'row')}, but there ${found}.`);
    }
    for (const line of grid.slice(0, LIMITS.mapSide)) {
      const unknown = UNKNOWN_SYMBOL.exec(line.text);
      if (unknown) {
        const symbols = 'A map is made of X . P H B o E and the digits 0 to 9.';
        this.fault(line, `Unknown symbol ${quote(unknown[0])} in column ${unknown.index + 1}. ${symbols}`);
      } else if (line.text.length !== columns) {
        this.fault(line, `The header says ${countOf(columns, 'column')}, but this row has ${line.text.length}.`);
      }
    }
    this.stopAtFaults();
  }

  private checkActors(header: Line, grid: readonly Line[]): void {
    const rows = grid.map(({ text }) => text);
    const [first, second] = squaresOf(rows, SYMBOL.player);
    if (!first) this.fault(header, 'The map has no player. Put a P where the game starts.');
    if (second) {
      const other = `The first is on line ${grid[first.row].number}`;
      this.fault(grid[second.row], `There is a second player (P) in column ${second.column + 1}. ${other}.`);
    }
    if (squaresOf(rows, SYMBOL.exit).length === 0)
      this.fault(header, 'The map has no exit. Put an E where the game ends.');

    for (const digit of WARP_SYMBOLS) {
      const [one, twin, third] = squaresOf(rows, digit);
      if (one && !twin) {
        this.fault(grid[one.row], `Warp ${digit} in column ${one.column + 1} has no twin. Warps come in pairs.`);
      } else if (third) {
        const where = `in column ${third.column + 1}`;
        this.fault(grid[third.row], `A third warp ${digit}, ${where}, has no twin. Warps come in pairs.`);
      }
    }
    this.stopAtFaults();
  }

  private fault(line: Line, message: string): void {
    this.findings.push({ severity: 'error', file: this.file.path, line: line.number, message });
  }

  private stopAtFaults(): void {
    if (this.findings.length > 0) throw new ContentError(this.findings.slice(0, MOST_FINDINGS));
  }
}

function linesOf(text: string): Line[] {
  const lines: Line[] = [];
  text.split(/\r\n|\r|\n/).forEach((raw, index) => {
    const trimmed = raw.trim();
    if (trimmed !== '') lines.push({ number: index + 1, text: trimmed });
  });
  return lines;
}

/** A title stands above something that looks like a header, even a faulty one, and does not look like one itself. */
function hasTitle([first, second]: readonly Line[]): boolean {
  const looksLikeHeader = (line: Line): boolean => /^[+-]?\d+\s+[+-]?\d+(\s|$)/.test(line.text);
  return second !== undefined && !looksLikeHeader(first) && looksLikeHeader(second);
}

function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/** Shows what cannot be seen by its code, so that a message never carries a control character. */
function quote(text: string): string {
  const code = (character: string): string =>
    `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  return `"${shorten(text, 30).replace(/\s/g, ' ').replace(/\p{C}/gu, code)}"`;
}
