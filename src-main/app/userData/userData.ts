import type { FileStore } from '../ports/fileStore';
import { ELSEWHERE, type InstalledGame } from '../ports/gameFiles';
import { EndingsFound } from './endingsFound';
import { JsonFile } from './jsonFile';
import { Preferences } from './preferences';
import { Records } from './records';
import { SaveFolder } from './saveFolder';

/** All that a player has saved or set. */
export class UserData {
  readonly records: Records;
  readonly endingsFound: EndingsFound;
  private readonly jsonFiles = new Map<string, JsonFile>();
  private loadedPreferences: Preferences | undefined;

  /** `report` is told of trouble that play can go on despite. */
  constructor(
    readonly store: FileStore,
    readonly report: (problem: string) => void,
  ) {
    this.records = new Records(this.jsonFile('records.json'));
    this.endingsFound = new EndingsFound(this.jsonFile('endings.json'));
  }

  get preferences(): Preferences {
    return (this.loadedPreferences ??= new Preferences(this.jsonFile('settings.json')));
  }

  savesOf({ saveName, path }: InstalledGame): SaveFolder {
    return new SaveFolder(this.store, saveName, saveName.startsWith(ELSEWHERE) ? path : undefined);
  }

  jsonFile(path: string): JsonFile {
    const file = this.jsonFiles.get(path) ?? new JsonFile(this.store, path, this.report);
    this.jsonFiles.set(path, file);
    return file;
  }

  /** Tries again any change that the disk refused. */
  flush(): void {
    for (const file of this.jsonFiles.values()) file.flush();
  }
}
