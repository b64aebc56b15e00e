import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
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

/**
 * The text of a file however an editor saved it, with every line ended by a line feed. A byte order mark overrules
 * the encoding given. No guess by statistics is made: chardet takes English in UTF-8 with one accent for Latin-1.
 */
export function decodeText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes, isUtf8(bytes) ? 'utf-8' : 'windows-1252');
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
    throw ContentError.at(shownAs, 1, 'This is not a plain text file. Save it as plain text in UTF-8, and try again.');
  }
  return { path: shownAs, text: printable(text).normalize('NFC') };
}
