import { basename } from 'node:path';
import { diskFault, isMissing } from './diskFault';
import { KeptFile } from './keptFile';

const FORMAT = 1;
type Fields = Record<string, unknown>;

function parseFields(text: string): Fields {
  const value: unknown = JSON.parse(text);
  if (typeof value !== 'object' || value === null || Array.isArray(value)) throw new SyntaxError('Not an object.');
  return value as Fields;
}

/**
 * A small file of named values, such as the settings. Trouble with it is reported and never stops the program.
 * Fields that this release does not know are written back as they were.
 */
export class JsonFile {
  private readonly file: KeptFile;
  /** Changes that the disk refused. They hold until the program ends. */
  private unsaved: Fields = {};

  constructor(
    path: string,
    private readonly report: (problem: string) => void,
  ) {
    this.file = new KeptFile(path);
  }

  read(): Fields {
    return { ...this.readFromDisk(), ...this.unsaved };
  }

  /** Reads afresh first, because the window and the terminal may both be running. */
  update(change: Fields): void {
    this.unsaved = { ...this.unsaved, ...change };
    try {
      this.file.write(`${JSON.stringify({ format: FORMAT, ...this.read() }, undefined, 2)}\n`);
      this.unsaved = {};
    } catch (error) {
      this.report(`${this.file.path} could not be written, because ${diskFault(error)}. You can play on.`);
    }
  }

  private readFromDisk(): Fields {
    const parse = (path: string): Fields => parseFields(this.file.read(path));
    try {
      return parse(this.file.path);
    } catch (error) {
      if (isMissing(error)) return {};
      const cause = error instanceof SyntaxError ? 'it is empty or damaged' : diskFault(error);
      const aside = this.file.setAside();
      let backup: Fields | undefined;
      try {
        backup = parse(this.file.backupPath);
        this.file.write(JSON.stringify(backup), false);
      } catch {
        // With no backup the defaults apply, and a backup that cannot be put back is still used.
      }
      this.report(
        `${basename(this.file.path)} could not be read, because ${cause}.${aside ? ` It was set aside as ${aside}.` : ''}` +
          (backup ? ' Its backup is used instead.' : ''),
      );
      return backup ?? {};
    }
  }
}
