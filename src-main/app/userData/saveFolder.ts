import { messageOf, SaveError } from '../../engine/core/errors';
import { parseSave } from '../../engine/session/saveFormat';
import type { SaveStore } from '../../engine/session/saveStore';
import { backupOf, type FileStore } from '../ports/fileStore';

const SLOT_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} '_-]{0,39}$/u;
const SLOT_FILE = /^(?:Save|slot-(.+))\.dat$/;

/** One game's folder of saves: Save.dat, and slot-NAME.dat for each named one. */
export class SaveFolder implements SaveStore {
  constructor(
    readonly store: FileStore,
    readonly path: string,
  ) {}

  read(slot: string | undefined): string {
    return this.store.read(this.pathOf(slot));
  }

  readBackup(slot: string | undefined): string {
    return this.store.read(backupOf(this.pathOf(slot)));
  }

  write(slot: string | undefined, text: string): void {
    const path = this.pathOf(slot);
    this.change(() => this.store.write(path, text, this.isWorthKeeping(slot)));
  }

  remove(slot: string | undefined): void {
    const path = this.pathOf(slot);
    this.change(() => [path, backupOf(path)].forEach((file) => this.store.remove(file)));
  }

  list(): { name?: string; savedAt: number }[] {
    return this.store
      .list(this.path)
      .filter(({ name }) => SLOT_FILE.test(name))
      .map(({ name, modified }) => ({ name: SLOT_FILE.exec(name)?.[1]?.normalize('NFC'), savedAt: modified }))
      .sort((a, b) => b.savedAt - a.savedAt);
  }

  private pathOf(slot: string | undefined): string {
    if (slot === undefined) return `${this.path}/Save.dat`;
    const name = slot.normalize('NFC').toLowerCase();
    if (SLOT_NAME.test(name)) return `${this.path}/slot-${name}.dat`;
    throw new SaveError('bad-name', 'a name is up to 40 letters, digits, spaces and dashes, and never a path');
  }

  private isWorthKeeping(slot: string | undefined): boolean {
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
      throw new SaveError('unwritable', `${messageOf(error)} (${this.store.shown(this.path)})`);
    }
  }
}
