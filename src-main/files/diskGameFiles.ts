import { readFileSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { ELSEWHERE, type GameFiles, type InstalledGame } from '../app/ports/gameFiles';
import type { JsonFile } from '../app/userData/jsonFile';
import type { MazeNotes } from '../engine/core/source';
import type { LoadableSource } from '../engine/games';
import { iconNameIn } from '../engine/adventure/model/iconKey';
import { iconPicture } from './iconFile';
import { AtomicFile } from './atomicFile';
import { explained } from './diskFault';
import { isWorldFile, linklessPath, namesIn, realPath, statOf } from './folders';
import { BUILD_ID, RESOURCES_FOLDER } from './places';
import { saveNameOf, spelledOtherwise } from './saveNames';
import { readContent } from './textFile';
import type { WorldCache } from './worldCache';
import { WorldFolder } from './worldFolder';

const OUR_WORLDS = join(RESOURCES_FOLDER, 'worlds');
const OUR_MAPS = join(RESOURCES_FOLDER, 'maps');

let collator: Intl.Collator | undefined;
/** "map2" before "map10". A collator is slow to make, so ours are named to sort rightly without one. */
const naturally = (a: string, b: string): number =>
  (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b);

function pathsIn(folder: string, order?: (a: string, b: string) => number): string[] {
  const names = namesIn(folder).filter((name) => !name.startsWith('.'));
  return names.sort(order).map((name) => join(folder, name));
}

/** The games on the disk: ours, those in the player's data folder, and any other by its path. */
export class DiskGameFiles implements GameFiles {
  readonly worldsFolder: string;
  readonly mapsFolder: string;
  private readonly randomFolder: string;

  constructor(
    private readonly dataFolder: string,
    private readonly elsewhere: JsonFile,
    private readonly cache: WorldCache,
  ) {
    this.worldsFolder = join(dataFolder, 'worlds');
    this.mapsFolder = join(dataFolder, 'maps');
    this.randomFolder = join(dataFolder, 'random');
  }

  worlds(): InstalledGame[] {
    const linked = this.linkedWorlds().filter((path) => namesIn(path).some(isWorldFile));
    const paths = new Set([...pathsIn(OUR_WORLDS), ...pathsIn(this.worldsFolder, naturally), ...linked]);
    return [...paths].filter((path) => statOf(path)?.isDirectory()).map((path) => this.describe('adventure', path));
  }

  mazes(): InstalledGame[] {
    return this.mazesAmong([...pathsIn(OUR_MAPS), ...pathsIn(this.mapsFolder, naturally)]);
  }

  randomMazes(): InstalledGame[] {
    return this.mazesAmong(pathsIn(this.randomFolder));
  }

  formerSaveNames({ path, saveName }: InstalledGame): string[] {
    if (!saveName.startsWith(ELSEWHERE)) return [];
    const [real, folders] = [realPath(path), namesIn(join(this.dataFolder, 'saves'))];
    const ignoresCase = realPath(real.toUpperCase()) === real && realPath(real.toLowerCase()) === real;
    const asTyped = saveNameOf(linklessPath(path), basename(path).replace(/\.txt$/i, ''));
    const others = ignoresCase ? spelledOtherwise(real, linklessPath(path), folders) : [];
    return [...new Set([asTyped, ...others])].filter((name) => name.toLowerCase() !== saveName.toLowerCase());
  }

  at(given: string, folder = '.'): InstalledGame | undefined {
    const path = resolve(folder, given);
    const stats = statOf(path);
    if (!stats) return undefined;
    if (stats.isDirectory()) return this.describe('adventure', path);
    return isWorldFile(basename(path)) ? this.describe('adventure', dirname(path)) : this.describe('maze', path);
  }

  revision({ kind, path }: InstalledGame): string {
    const files =
      kind === 'maze' ? [path] : namesIn(path).flatMap((name) => (isWorldFile(name) ? join(path, name) : []));
    return [BUILD_ID, ...files.map(statOf).map((stats) => `${stats?.size}@${stats?.ctimeMs}`)].join(' ');
  }

  async read({ kind, path, name, own }: InstalledGame): Promise<LoadableSource> {
    if (kind === 'adventure') return this.cache.parse(new WorldFolder(path).read());
    return { kind, name, file: readContent(path), notes: own ? undefined : notesOf(name) };
  }

  picture({ path }: InstalledGame, name: string): string {
    const icon = iconNameIn(name);
    return icon === undefined ? new WorldFolder(path).picture(name) : iconPicture(icon);
  }

  addRandomMaze(name: string, text: string): InstalledGame {
    const path = join(this.randomFolder, `${name}.txt`);
    explained(`The maze could not be written to ${this.randomFolder}`, () => new AtomicFile(path).write(text));
    return this.describe('maze', path);
  }

  /** Lists a world that lies outside the data folder among the player's own, for as long as it is there. */
  link({ path }: InstalledGame): void {
    this.elsewhere.update({ worlds: [...new Set([...this.linkedWorlds(), path])] });
  }

  private mazesAmong(paths: readonly string[]): InstalledGame[] {
    return paths.filter((path) => /\.txt$/i.test(path)).map((path) => this.describe('maze', path));
  }

  private linkedWorlds(): string[] {
    const { worlds } = this.elsewhere.read();
    return Array.isArray(worlds) ? worlds.filter((path) => typeof path === 'string') : [];
  }

  /**
   * A game's saves are named by where it lies, never by what it holds: editing it keeps them, and a copy never shares them.
   * Inside the data folder that name leaves out the folder's own path, so that the folder can be moved.
   */
  private describe(kind: InstalledGame['kind'], path: string): InstalledGame {
    const name = basename(path).replace(/\.txt$/i, '');
    const homes: Record<string, string> =
      kind === 'maze'
        ? { 'rescue-': OUR_MAPS, 'map-': this.mapsFolder, 'random-': this.randomFolder }
        : { '': OUR_WORLDS, 'world-': this.worldsFolder };
    const folders = Object.entries(homes);
    const [prefix, home] =
      folders.find(([, folder]) => folder === dirname(path)) ??
      folders.find(([, folder]) => realPath(folder) === realPath(dirname(path))) ??
      [];
    const own = home !== OUR_MAPS && home !== OUR_WORLDS;
    const saveName = home ? prefix + name : saveNameOf(realPath(path));
    return { kind, key: own ? path : kind === 'maze' ? `rescue/${name}` : name, path, name, saveName, own };
  }
}

function notesOf(maze: string): MazeNotes | undefined {
  try {
    return (JSON.parse(readFileSync(join(OUR_MAPS, 'notes.json'), 'utf8')) as Record<string, MazeNotes>)[maze];
  } catch {
    // A maze plays as well without its title and par.
    return undefined;
  }
}
