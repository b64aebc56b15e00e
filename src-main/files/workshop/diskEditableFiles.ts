import iconv from 'iconv-lite';
import { isUtf8 } from 'node:buffer';
import { existsSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { EditableFiles, WorldBytes } from '../../app/ports/editableFiles';
import { LIMITS } from '../../engine/core/limits';
import { append } from '../../engine/core/lists';
import { WORLD_FILES, type WorldFile } from '../../engine/core/source';
import { printable } from '../../engine/core/text/passage';
import { AtomicFile } from '../atomicFile';
import { digestOf } from '../digest';
import { explained } from '../diskFault';
import { foldCase, namesIn } from '../folders';
import { decodeText, FileTooLarge, readBounded } from '../textFile';
import { WorldFolder } from '../worldFolder';

const MARKS = { utf8: '\xef\xbb\xbf', utf16le: '\xff\xfe', utf16be: '\xfe\xff' };
const LINE = /([^\r\n\u2028\u2029]*)(\r\r?\n|[\r\n\u2028\u2029]|$)/g;

interface LoggedChange {
  readonly file: WorldFile;
  /** The digest of its bytes before. */
  readonly from: string;
  readonly to: string;
}

const plain = (text: string): string => printable(text).normalize('NFC');

/** A world's folder, as EditableFiles. */
export class DiskEditableFiles implements EditableFiles {
  /** @param logPath where a write of several files is noted until it is complete: a write-ahead log */
  constructor(
    private readonly path: string,
    private readonly logPath: string,
  ) {
    if (existsSync(logPath)) this.recover();
    AtomicFile.clearLeftovers(path);
  }

  read(): WorldBytes {
    const names = namesIn(this.path);
    const bytesOf = (file: WorldFile): string => {
      const path = this.pathOf(file, names);
      return existsSync(path) ? readBounded(path, LIMITS.contentBytes).toString('latin1') : '';
    };
    const entries = WORLD_FILES.map((file) => [file, explained(`${file} cannot be read`, () => bytesOf(file))]);
    return Object.fromEntries(entries) as WorldBytes;
  }

  write(before: WorldBytes, after: WorldBytes): void {
    const changed = WORLD_FILES.filter((file) => before[file] !== after[file]);
    const written: WorldFile[] = [];
    explained('Your change was not saved', () => {
      if (changed.some((file) => after[file].length > LIMITS.contentBytes)) throw new FileTooLarge(LIMITS.contentBytes);
      if (changed.length > 1) {
        const log = changed.map((file): LoggedChange => ({ file, from: digestOf(before[file]), to: after[file] }));
        new AtomicFile(this.logPath).write(JSON.stringify(log));
      }
      try {
        for (const file of changed) written.push(this.replace(file, after));
      } catch (error) {
        for (const file of written) this.replace(file, before);
        throw error;
      } finally {
        rmSync(this.logPath, { force: true });
      }
    });
  }

  decode(bytes: string): string {
    return plain(decodeText(Buffer.from(bytes, 'latin1')));
  }

  /** A file in Windows-1252 becomes UTF-8 when it gets a character that Windows-1252 lacks. */
  encode(text: string, like: string): string {
    const [marked, mark = ''] = Object.entries(MARKS).find(([, start]) => like.startsWith(start)) ?? [];
    const bytes = Buffer.from(like.slice(mark.length), 'latin1');
    const encoding = marked ?? (isUtf8(bytes) ? 'utf8' : 'windows-1252');
    const styled = withLinesOf(iconv.decode(bytes, encoding), text);
    const encoded = iconv.encode(styled, encoding);
    const isFaithful = encoding !== 'windows-1252' || this.decode(encoded.toString('latin1')) === plain(text);
    return mark + (isFaithful ? encoded : Buffer.from(styled)).toString('latin1');
  }

  digest(bytes: WorldBytes): string {
    return digestOf(WORLD_FILES.map((file) => bytes[file]).join('\0'));
  }

  /** Completes a write that was cut short, unless a file has been changed since. */
  private recover(): void {
    const [log, now] = [JSON.parse(readFileSync(this.logPath, 'utf8')) as LoggedChange[], this.read()];
    if (log.every(({ file, from, to }) => now[file] === to || digestOf(now[file]) === from))
      this.write(now, { ...now, ...Object.fromEntries(log.map(({ file, to }) => [file, to])) });
    rmSync(this.logPath, { force: true });
  }

  private replace(file: WorldFile, bytes: WorldBytes): WorldFile {
    const path = this.pathOf(file);
    // A link stays one, and the file that it leads to is replaced.
    new AtomicFile(existsSync(path) ? realpathSync(path) : path).write(Buffer.from(bytes[file], 'latin1'));
    return file;
  }

  private pathOf(file: WorldFile, names = namesIn(this.path)): string {
    if (names.length === 0) throw new Error('its folder is no longer there');
    if (!names.some((name) => foldCase(name) === foldCase(file))) return join(this.path, file);
    return new WorldFolder(this.path).locate(file, names);
  }
}

/** A line that is in both keeps the end and the spelling that it had, and a new one gets the first line's end. */
function withLinesOf(old: string, text: string): string {
  if (old === plain(old) && !/[\r\u2028\u2029]/.test(old)) return text;
  const oldLines = [...old.matchAll(LINE)];
  const byText = new Map<string, RegExpExecArray[]>();
  for (const line of oldLines) append(byText, plain(line[1]), line);
  const lines = text.split('\n').map((line, at, all) => {
    const [, spelling = line, end] = byText.get(line)?.shift() ?? [];
    return spelling + (at === all.length - 1 ? '' : end || oldLines[0][2] || '\n');
  });
  return lines.join('');
}
