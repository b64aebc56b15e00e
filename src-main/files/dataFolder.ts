import { join, resolve } from 'node:path';
import { GameCatalog } from '../app/catalog/gameCatalog';
import { UserData } from '../app/userData/userData';
import { DiskGameFiles } from './diskGameFiles';
import { DiskStore } from './diskStore';
import { defaultDataFolder } from './places';
import { parseInThisThread, WorldCache } from './worldCache';

/** Puts the application together on the disk, around the per-user folder. */
export class DataFolder {
  readonly path: string;
  readonly files: DiskGameFiles;
  readonly catalog: GameCatalog;

  constructor(path: string | undefined, report: (problem: string) => void, parser = parseInThisThread) {
    this.path = resolve(path ?? defaultDataFolder());
    const data = new UserData(new DiskStore(this.path), report);
    const cache = new WorldCache(join(this.path, 'cache', 'worlds'), parser);
    this.files = new DiskGameFiles(this.path, data.jsonFile('elsewhere.json'), cache);
    this.catalog = new GameCatalog(this.files, data);
  }
}
