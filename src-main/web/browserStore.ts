import { backupOf, type FileStore, type StoredFile } from '../app/ports/fileStore';
import { SaveError } from '../engine/core/errors';

/** A browser allows a few megabytes to all the pages of a site, so only the end of a transcript is kept. */
const LONGEST_APPENDED = 100_000;

/** The part of localStorage that is used. */
export type KeyValues = Pick<Storage, 'length' | 'key' | 'getItem' | 'setItem' | 'removeItem'>;

/** For a browser that gives the page no storage: it lasts until the page is closed. */
export class KeyValuesInMemory implements KeyValues {
  private readonly items = new Map<string, string>();

  get length(): number {
    return this.items.size;
  }

  key = (index: number): string | null => [...this.items.keys()][index] ?? null;
  getItem = (key: string): string | null => this.items.get(key) ?? null;
  setItem = (key: string, value: string): void => void this.items.set(key, value);
  removeItem = (key: string): void => void this.items.delete(key);
}

/** The browser's storage, as a FileStore. An item is the time of its last change, a space, and the text. */
export class BrowserStore implements FileStore {
  constructor(
    private readonly items: KeyValues,
    private readonly prefix: string,
  ) {}

  read(path: string): string {
    const item = this.items.getItem(this.prefix + path);
    if (item === null) throw new SaveError('missing', 'there is no such save yet');
    return item.slice(item.indexOf(' ') + 1);
  }

  write(path: string, text: string, backUp = true): void {
    const previous = backUp ? this.items.getItem(this.prefix + path) : null;
    this.set(path, `${Date.now()} ${text}`);
    try {
      if (previous !== null) this.set(backupOf(path), previous);
    } catch (error) {
      if (previous !== null) this.set(path, previous);
      throw error;
    }
  }

  async writeInBackground(path: string, text: string, stillWanted: () => boolean): Promise<void> {
    if (stillWanted()) this.write(path, text);
  }

  append(path: string, text: string): void {
    const before = this.items.getItem(this.prefix + path) === null ? '' : this.read(path);
    this.write(path, (before + text).slice(-LONGEST_APPENDED), false);
  }

  rename(from: string, to: string): void {
    this.write(to, this.read(from), false);
    this.remove(from);
  }

  remove(path: string): void {
    this.items.removeItem(this.prefix + path);
  }

  list(folder: string): StoredFile[] {
    const start = this.prefix + folder.replace(/[^/]$/, '$&/');
    const keys = Array.from({ length: this.items.length }, (_, index) => this.items.key(index) ?? '');
    const times = keys
      .filter((key) => key.startsWith(start))
      .map((key) => [key.slice(start.length).split('/')[0], parseInt(this.items.getItem(key) ?? '') || 0] as const);
    return [...new Map(times)].map(([name, modified]) => ({ name, modified }));
  }

  shown(path: string): string {
    return path.slice(path.lastIndexOf('/') + 1);
  }

  private set(path: string, item: string): void {
    try {
      this.items.setItem(this.prefix + path, item);
    } catch {
      throw new SaveError('unwritable', "this browser's storage is full");
    }
  }
}
