import type { FileStore } from '../ports/fileStore';
import { JsonFile } from './jsonFile';
import { Preferences } from './preferences';
import { Records } from './records';
import { SaveFolder } from './saveFolder';

/** All that a player has saved or set. */
export class UserData {
  readonly records: Records;
  private loadedPreferences: Preferences | undefined;

  /** `report` is told of trouble that play can go on despite. */
  constructor(
    readonly store: FileStore,
    readonly report: (problem: string) => void,
  ) {
    this.records = new Records(this.jsonFile('records.json'));
  }

  get preferences(): Preferences {
    return (this.loadedPreferences ??= new Preferences(this.jsonFile('settings.json')));
  }

  savesOf({ saveName }: { readonly saveName: string }): SaveFolder {
    return new SaveFolder(this.store, `saves/${saveName}`);
  }

  jsonFile(path: string): JsonFile {
    return new JsonFile(this.store, path, this.report);
  }
}
