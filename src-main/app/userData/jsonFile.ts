import { messageOf } from '../../engine/core/errors';
import type { FileStore } from '../ports/fileStore';
import { readOrRecover, type Recovered } from './recovery';

const FORMAT = 1;
type Fields = Record<string, unknown>;
/** The fields to set, given those that are there. */
type Change = (fields: Fields) => Fields;

/**
 * A small file of named values, such as the settings. Trouble with it is reported and never stops the program.
 * Fields that this release does not know are written back as they were.
 */
export class JsonFile {
  /** Changes that the disk refused. They hold, and are tried again. */
  private unsaved: Change[] = [];
  private readonly reported = new Set<string>();

  constructor(
    private readonly store: FileStore,
    private readonly path: string,
    private readonly report: (problem: string) => void,
  ) {}

  read(): Fields {
    return this.withUnsaved(this.readStored().value);
  }

  update(change: Fields | Change): void {
    this.unsaved.push(typeof change === 'function' ? change : () => change);
    this.flush();
  }

  /** Reads afresh first, because the window and the terminal may both be running. */
  flush(): void {
    if (this.unsaved.length === 0) return;
    try {
      const { value, unreadable } = this.readStored();
      if (unreadable) throw unreadable;
      this.store.write(this.path, `${JSON.stringify({ format: FORMAT, ...this.withUnsaved(value) }, undefined, 2)}\n`);
      this.unsaved = [];
      this.reported.clear();
    } catch (error) {
      this.reportOnce(
        `${this.store.shown(this.path)} could not be written, because ${messageOf(error)}. You can play on.`,
      );
    }
  }

  private withUnsaved(stored: Fields = {}): Fields {
    return this.unsaved.reduce((fields, change) => ({ ...fields, ...change(fields) }), stored);
  }

  private readStored(): Recovered<Fields> {
    const stored = readOrRecover(this.store, this.path, parseFields);
    if (stored.problem) this.reportOnce(stored.problem);
    return stored;
  }

  private reportOnce(problem: string): void {
    if (!this.reported.has(problem)) this.report(problem);
    this.reported.add(problem);
  }
}

function parseFields(text: string): Fields {
  const value: unknown = JSON.parse(text);
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw new SyntaxError('Not an object.');
  return value as Fields;
}
