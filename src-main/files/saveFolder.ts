import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { SaveError } from '../engine/core/errors';
import { LIMITS, megabytes } from '../engine/core/limits';
import { parseSave } from '../engine/session/saveFormat';
import type { SaveStore } from '../engine/session/saveStore';
import { diskFault, isMissing } from './diskFault';
import { KeptFile } from './keptFile';
import { FileTooLarge } from './textFile';

const SLOT_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} '_-]{0,39}$/u;
const SLOT_FILE = /^(?:Save|slot-(.+))\.dat$/;

/** @throws SaveError */
export function readSaveFile(file: KeptFile, path = file.path): string {
  try {
    return file.read(path);
  } catch (error) {
    if (isMissing(error)) throw new SaveError('missing', 'there is no such save yet');
    throw new SaveError(error instanceof FileTooLarge ? 'too-large' : 'unreadable', diskFault(error));
  }
}

/** @throws SaveError for a save that could be written but never read again */
export function checkSaveSize(text: string): string {
  if (Buffer.byteLength(text) <= LIMITS.saveBytes) return text;
  throw new SaveError('too-large', `it would be larger than the limit of ${megabytes(LIMITS.saveBytes)}`);
}

/** One game's folder of saves: Save.dat, and slot-NAME.dat for each named one. */
export class SaveFolder implements SaveStore {
  constructor(readonly path: string) {}

  read(slot: string | undefined): string {
    return readSaveFile(this.file(slot));
  }

  readBackup(slot: string | undefined): string {
    const file = this.file(slot);
    return readSaveFile(file, file.backupPath);
  }

  write(slot: string | undefined, text: string): void {
    const file = this.file(slot);
    checkSaveSize(text);
    this.change(() => file.write(text, this.worthKeeping(slot)));
  }

  remove(slot: string | undefined): void {
    const file = this.file(slot);
    this.change(() => file.remove());
  }

  list(): { name?: string; savedAt: number }[] {
    try {
      return readdirSync(this.path)
        .flatMap((fileName) => {
          const match = SLOT_FILE.exec(fileName);
          const stats = match && statSync(join(this.path, fileName), { throwIfNoEntry: false });
          return match && stats
            ? [{ name: (match[1] as string | undefined)?.normalize('NFC'), savedAt: Math.round(stats.mtimeMs) }]
            : [];
        })
        .sort((a, b) => b.savedAt - a.savedAt);
    } catch {
      return [];
    }
  }

  private file(slot: string | undefined): KeptFile {
    if (slot === undefined) return new KeptFile(join(this.path, 'Save.dat'));
    const name = slot.normalize('NFC').toLowerCase();
    if (!SLOT_NAME.test(name)) {
      throw new SaveError('bad-name', 'a name is up to 40 letters, digits, spaces and dashes, and never a path');
    }
    return new KeptFile(join(this.path, `slot-${name}.dat`));
  }

  private worthKeeping(slot: string | undefined): boolean {
    try {
      parseSave(this.read(slot));
      return true;
    } catch (error) {
      return error instanceof SaveError && error.fault === 'newer';
    }
  }

  private change(action: () => void): void {
    try {
      action();
    } catch (error) {
      throw new SaveError('unwritable', `${diskFault(error)} (${this.path})`);
    }
  }
}
