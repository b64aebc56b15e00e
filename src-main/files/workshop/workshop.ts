import { statSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import type { InstalledGame } from '../../app/ports/gameFiles';
import type { Starter } from '../../app/protocol/workshop';
import { CPeriaError } from '../../engine/core/errors';
import { LIMITS } from '../../engine/core/limits';
import { printable } from '../../engine/core/text/passage';
import { readMap } from '../../engine/maze/format/mapFile';
import { AtomicFile } from '../atomicFile';
import type { DataFolder } from '../dataFolder';
import { explained, explanation } from '../diskFault';
import { foldCase, isWorldFile } from '../folders';
import { RESOURCES_FOLDER } from '../places';
import { readBounded, readContent } from '../textFile';
import { stemOf, unusedStem } from './names';
import { WorldArchive } from './worldArchive';

export interface ImportResult {
  readonly game: InstalledGame;
  /** False if the very same files were there already. */
  readonly isNew: boolean;
}

/** Makes worlds, and carries games into and out of the player's data folder. Each method throws a CPeriaError if it fails. */
export class Workshop {
  constructor(private readonly data: DataFolder) {}

  /** Starts a world from a starter or as a copy of `from`. Unless `folder` is given, it joins the player's own. */
  newWorld(name: string, from: InstalledGame | Starter = 'starter', folder?: string): InstalledGame {
    const title = printable(name).replace(/\s+/g, ' ').trim();
    if (title === '') throw new CPeriaError('A world needs a title.');
    const original =
      typeof from === 'object' ? from : { kind: 'adventure', name: 'The starter', path: join(RESOURCES_FOLDER, from) };
    if (original.kind === 'maze') throw new CPeriaError(`${original.name} is a maze, and not a world.`);
    const archive = explained(`${original.name} could not be copied`, () =>
      WorldArchive.ofFolder(original.path).retitled(title),
    );
    const path = folder ?? this.placeForWorld(title);
    explained(`No world was made in ${path}`, () => archive.unpackInto(path));
    return this.data.catalog.find(path);
  }

  /** Copies a zip, a world's folder, the world that a file belongs to, or a map to the data folder. */
  async import(path: string): Promise<ImportResult> {
    const [name, ending] = [basename(path), extname(path)];
    try {
      if (statSync(path).isDirectory()) return this.addWorld(WorldArchive.ofFolder(path), name);
      if (isWorldFile(name)) return this.addWorld(WorldArchive.ofFolder(dirname(path)), basename(dirname(path)));
      if (foldCase(ending) === '.zip') return this.addWorld(await WorldArchive.ofZip(path), basename(path, ending));
      if (foldCase(ending) === '.txt') return this.addMap(path, basename(path, ending));
      throw new CPeriaError("it is not a world's zip or folder, or a maze's .txt file");
    } catch (error) {
      throw explanation(`${name} was not added`, error);
    }
  }

  /** A world becomes a zip, and a maze stays the one text file that it is. */
  async export({ kind, path, name }: InstalledGame, to: string): Promise<void> {
    try {
      const bytes = kind === 'maze' ? readBounded(path, LIMITS.contentBytes) : WorldArchive.ofFolder(path).zipped(name);
      new AtomicFile(to).write(await bytes);
    } catch (error) {
      throw explanation(`${basename(to)} was not written`, error);
    }
  }

  private addWorld(archive: WorldArchive, name: string): ImportResult {
    const duplicate = this.data.files
      .worlds()
      .find((world) => succeeds(() => WorldArchive.ofFolder(world.path).equals(archive)));
    if (duplicate) return { game: duplicate, isNew: false };
    const path = this.placeForWorld(name);
    archive.unpackInto(path);
    return { game: this.data.catalog.find(path), isNew: true };
  }

  private addMap(path: string, name: string): ImportResult {
    const file = readContent(path, basename(path));
    readMap(file);
    const duplicate = this.data.files.mazes().find((maze) => succeeds(() => readContent(maze.path).text === file.text));
    if (duplicate) return { game: duplicate, isNew: false };
    const maps = this.data.files.mapsFolder;
    const copy = join(maps, `${unusedStem(maps, stemOf(name, 'maze'), '.txt')}.txt`);
    new AtomicFile(copy).write(file.text);
    return { game: this.data.catalog.find(copy), isNew: true };
  }

  private placeForWorld(name: string): string {
    const worlds = this.data.files.worldsFolder;
    return join(worlds, unusedStem(worlds, stemOf(name, 'world').toLowerCase()));
  }
}

/** A game that cannot be read is simply no duplicate. */
function succeeds(test: () => boolean): boolean {
  try {
    return test();
  } catch {
    return false;
  }
}
