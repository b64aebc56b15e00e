import { join, resolve } from 'node:path';
import { JsonFile } from './jsonFile';
import { defaultDataFolder } from './places';
import { Records } from '../app/userData/records';
import { Preferences } from '../app/userData/preferences';

/** The per-user folder that holds all that a player has saved, set or made. */
export class DataFolder {
  readonly path: string;
  readonly worlds: string;
  readonly maps: string;
  /** Generated mazes, which stay out of the list but can be continued. */
  readonly randomMaps: string;
  readonly records: Records;
  private loadedPreferences: Preferences | undefined;

  /** `report` is told of trouble that play can go on despite. */
  constructor(
    path: string | undefined,
    readonly report: (problem: string) => void,
  ) {
    this.path = resolve(path ?? defaultDataFolder());
    this.worlds = join(this.path, 'worlds');
    this.maps = join(this.path, 'maps');
    this.randomMaps = join(this.path, 'random');
    this.records = new Records(this.jsonFile('records.json'));
  }

  get preferences(): Preferences {
    return (this.loadedPreferences ??= new Preferences(this.jsonFile('settings.json')));
  }

  savesOf(saveName: string): string {
    return join(this.path, 'saves', saveName);
  }

  jsonFile(name: string): JsonFile {
    return new JsonFile(join(this.path, name), this.report);
  }
}
