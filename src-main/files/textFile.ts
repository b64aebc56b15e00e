import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { ContentError } from '../engine/core/errors';
import { LIMITS, megabytes } from '../engine/core/limits';
import type { SourceFile } from '../engine/core/source';
import { printable } from '../engine/core/text/passage';
import { diskFault } from './diskFault';

export class FileTooLarge extends Error {
  constructor(limit: number) {
    super(`it is larger than the limit of ${megabytes(limit)}`);
  }
}

/** Looks before it reads, so that neither a huge file nor an endless device is ever taken in. */
export function readBounded(path: string, limit: number): Buffer {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'it is a folder' : 'it is not an ordinary file');
  if (stats.size > limit) throw new FileTooLarge(limit);
  return readFileSync(path);
}

function encodingOf(bytes: Buffer): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0 && bytes[3] === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0 && bytes[2] === 0)) return 'utf-16be';
  const marked = first === 0xef && second === 0xbb && bytes[2] === 0xbf;
  return marked || isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}

/** The text of a file however an editor saved it, with every line ended by a line feed. */
export function decodeText(bytes: Buffer): string {
  const decoder = new TextDecoder(encodingOf(bytes));
  // As a stream, because Node 20's quick way takes Windows-1252 for Latin-1 and loses its quotation marks.
  const text = decoder.decode(bytes, { stream: true }) + decoder.decode();
  return text.replace(/\r\r?\n|[\r\u2028\u2029]/g, '\n');
}

/**
 * Reads one file of a world or a maze. `shownAs` is how messages name it.
 * @throws ContentError
 */
export function readContent(path: string, shownAs = path): SourceFile {
  let text: string;
  try {
    text = decodeText(readBounded(path, LIMITS.contentBytes));
  } catch (error) {
    throw ContentError.at(shownAs, 1, `This file cannot be read, because ${diskFault(error)}.`);
  }
  if (/\0[^\0]/.test(text) || text.startsWith('{\\rtf')) {
    throw ContentError.at(shownAs, 1, 'This is not a plain text file. Save it as plain text (.txt) and try again.');
  }
  return { path: shownAs, text: printable(text).normalize('NFC') };
}
