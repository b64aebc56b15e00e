import { appendFileSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { FileStore, StoredFile } from '../app/ports/fileStore';
import { SaveError } from '../engine/core/errors';
import { LIMITS } from '../engine/core/limits';
import { AtomicFile, renameWithRetry } from './atomicFile';
import { diskFault, isMissing } from './diskFault';
import { makeFolder, namesIn, statOf } from './folders';
import { decodeText, FileTooLarge, readBounded } from './textFile';

/** The data folder, as a FileStore. */
export class DiskStore implements FileStore {
  private readonly tidied = new Set<string>();

  constructor(private readonly root: string) {}

  read(path: string, mostBytes: number = LIMITS.saveBytes): string {
    try {
      return decodeText(readBounded(this.shown(path), mostBytes));
    } catch (error) {
      if (isMissing(error)) throw new SaveError('missing', 'there is no such save yet');
      throw new SaveError(error instanceof FileTooLarge ? 'too-large' : 'unreadable', diskFault(error));
    }
  }

  write(path: string, text: string, backUp = true): void {
    changing(() => this.fileAt(path).write(withinLimit(text), backUp));
  }

  async writeInBackground(path: string, text: string, stillWanted: () => boolean): Promise<void> {
    await this.fileAt(path).writeInBackground(withinLimit(text), stillWanted).catch(refuse);
  }

  append(path: string, text: string): void {
    changing(() => {
      makeFolder(dirname(this.shown(path)));
      appendFileSync(this.shown(path), text);
    });
  }

  rename(from: string, to: string): void {
    changing(() => {
      makeFolder(dirname(this.shown(to)));
      renameWithRetry(this.shown(from), this.shown(to));
    });
  }

  remove(path: string): void {
    changing(() => rmSync(this.shown(path), { force: true }));
  }

  list(folder: string): StoredFile[] {
    return namesIn(this.shown(folder)).map((name) => ({
      name,
      modified: Math.round(statOf(join(this.root, folder, name))?.mtimeMs ?? 0),
    }));
  }

  shown(path: string): string {
    return join(this.root, path);
  }

  private fileAt(path: string): AtomicFile {
    const folder = dirname(this.shown(path));
    if (!this.tidied.has(folder)) AtomicFile.clearLeftovers(folder);
    this.tidied.add(folder);
    return new AtomicFile(this.shown(path));
  }
}

/** Refuses what could be written but never read again. */
function withinLimit(text: string): string {
  if (Buffer.byteLength(text) <= LIMITS.saveBytes) return text;
  throw new SaveError('too-large', new FileTooLarge(LIMITS.saveBytes).message);
}

function refuse(error: unknown): never {
  throw new SaveError('unwritable', diskFault(error));
}

function changing(action: () => void): void {
  try {
    action();
  } catch (error) {
    refuse(error);
  }
}
