import { messageOf, SaveError } from '../../engine/core/errors';
import { parseSave, type SaveFile } from '../../engine/session/saveFormat';
import type { SaveStore } from '../../engine/session/saveStore';
import { backupOf, type FileStore } from '../ports/fileStore';

const SLOT_NAME = /^[\p{L}\p{N}][\p{L}\p{M}\p{N} '_-]{0,39}$/u;
const SLOT_FILE = /^(?:Save|slot-(.+))\.dat$/;
const ORIGIN = 'Origin.txt';

/** One game's folder of saves: Autosave.dat, Save.dat, and slot-NAME.dat for each named one. */
export class SaveFolder implements SaveStore {
  readonly path: string;
  readonly autosavePath: string;

  /** @param origin where its game lies, for a folder whose name does not say */
  constructor(
    readonly store: FileStore,
    readonly name: string,
    private origin?: string,
  ) {
    this.path = `saves/${name}`;
    this.autosavePath = `${this.path}/Autosave.dat`;
  }

  get hasSaves(): boolean {
    return this.store.list(this.path).some(({ name }) => /\.dat(\.bak)?$/.test(name));
  }

  read(slot: string | undefined): string {
    return this.store.read(this.pathOf(slot));
  }

  readBackup(slot: string | undefined): string {
    return this.store.read(backupOf(this.pathOf(slot)));
  }

  write(slot: string | undefined, text: string): void {
    const path = this.pathOf(slot);
    // A damaged save must not push out a good backup.
    this.change(() => this.store.write(path, text, !this.isDamaged(path)));
    this.noteOrigin();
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

  /** The autosave or its backup, if one is whole. */
  peekAutosave(): SaveFile | undefined {
    return this.peek(this.autosavePath) ?? this.peek(backupOf(this.autosavePath));
  }

  /** The autosave, or else the newest save that is whole. */
  peekAny(): SaveFile | undefined {
    let save = this.peekAutosave();
    for (const { name } of save ? [] : this.list()) save ??= this.peek(this.fileOf(name));
    return save;
  }

  /**
   * Puts a game that has no other place on the Load screen. A later turn from the same writer replaces an earlier.
   * @returns the name of its slot
   */
  keep(text: string, stem = 'kept game'): string {
    const writer = orNothing(() => parseSave(text).writer);
    const names = this.list().map(({ name }) => name ?? '');
    const isItsOwn = (name: string): boolean =>
      writer ? this.peek(this.fileOf(name))?.writer === writer : orNothing(() => this.read(name)) === text;
    let slot = names.find((name) => name.startsWith(stem) && isItsOwn(name));
    for (let count = 1; slot === undefined; count++) {
      const name = count === 1 ? stem : `${stem} ${count}`;
      if (!names.includes(name)) slot = name;
    }
    this.write(slot, text);
    return slot;
  }

  /** Moves in all that another folder holds. A save whose name is taken here is kept under another. */
  absorb(other: SaveFolder): void {
    const taken = new Set(this.store.list(this.path).map(({ name }) => name));
    for (const { name } of this.store.list(other.path)) {
      const from = `${other.path}/${name}`;
      if (name === ORIGIN) this.store.remove(from);
      else if (!taken.has(name.replace(/\.bak$/, ''))) this.store.rename(from, `${this.path}/${name}`);
      else if (name.endsWith('.dat')) {
        this.keep(this.store.read(from));
        for (const path of [from, backupOf(from)]) this.store.remove(path);
      }
    }
    this.noteOrigin();
  }

  readOrigin(): string | undefined {
    return orNothing(() => this.store.read(`${this.path}/${ORIGIN}`).trim());
  }

  /** Lets these saves be found again if their game is moved. */
  noteOrigin(): void {
    const { origin } = this;
    this.origin = undefined;
    if (origin && this.readOrigin() !== origin)
      orNothing(() => this.store.write(`${this.path}/${ORIGIN}`, origin, false));
  }

  private peek(path: string): SaveFile | undefined {
    return orNothing(() => parseSave(this.store.read(path)));
  }

  private fileOf(slot: string | undefined): string {
    return `${this.path}/${slot === undefined ? 'Save' : `slot-${slot}`}.dat`;
  }

  private pathOf(slot: string | undefined): string {
    const name = slot?.normalize('NFC').toLowerCase();
    if (name === undefined || SLOT_NAME.test(name)) return this.fileOf(name);
    throw new SaveError('bad-name', 'a name is up to 40 letters, digits, spaces and dashes, and never a path');
  }

  private isDamaged(path: string): boolean {
    try {
      parseSave(this.store.read(path));
      return false;
    } catch (error) {
      return error instanceof SaveError && error.isDamage;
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

export function orNothing<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof SaveError) return undefined;
    throw error;
  }
}
