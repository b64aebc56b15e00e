import { messageOf, SaveError } from '../../engine/core/errors';
import { backupOf, type FileStore } from '../ports/fileStore';
import { setAside } from './setAside';

const FORMAT = 1;
type Fields = Record<string, unknown>;

/**
 * A small file of named values, such as the settings. Trouble with it is reported and never stops the program.
 * Fields that this release does not know are written back as they were.
 */
export class JsonFile {
  /** Changes that the disk refused. They hold until the program ends. */
  private unsaved: Fields = {};

  constructor(
    private readonly store: FileStore,
    private readonly path: string,
    private readonly report: (problem: string) => void,
  ) {}

  read(): Fields {
    return { ...this.readStored(), ...this.unsaved };
  }

  /** Reads afresh first, because the window and the terminal may both be running. */
  update(change: Fields): void {
    this.unsaved = { ...this.unsaved, ...change };
    try {
      this.store.write(this.path, `${JSON.stringify({ format: FORMAT, ...this.read() }, undefined, 2)}\n`);
      this.unsaved = {};
    } catch (error) {
      this.report(`${this.store.shown(this.path)} could not be written, because ${messageOf(error)}. You can play on.`);
    }
  }

  private readStored(): Fields {
    try {
      return this.parse(this.path);
    } catch (error) {
      if (error instanceof SaveError && error.fault === 'missing') return {};
      const cause = error instanceof SyntaxError ? 'it is empty or damaged' : messageOf(error);
      const aside = setAside(this.store, this.path);
      let backup: Fields | undefined;
      try {
        backup = this.parse(backupOf(this.path));
        this.store.write(this.path, JSON.stringify(backup), false);
      } catch {
        // With no backup the defaults apply, and a backup that cannot be put back is still used.
      }
      this.report(
        `${this.path} could not be read, because ${cause}.${aside}${backup ? ' Its backup is used instead.' : ''}`,
      );
      return backup ?? {};
    }
  }

  private parse(path: string): Fields {
    const value: unknown = JSON.parse(this.store.read(path));
    if (typeof value !== 'object' || value === null || Array.isArray(value)) throw new SyntaxError('Not an object.');
    return value as Fields;
  }
}
