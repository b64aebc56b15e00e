import { statSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { CPeriaError } from '../../engine/core/errors';
import { LIMITS } from '../../engine/core/limits';
import { readMap } from '../../engine/maze/format/mapFile';
import { printable } from '../../engine/core/text/passage';
import { explaining } from '../explaining';
import { fold, isWorldFile } from '../fileNames';
import { KeptFile } from '../keptFile';
import type { Library } from '../library';
import { type Listing, WorldListing } from '../listing';
import { RESOURCES_FOLDER } from '../places';
import { readBounded, readContent } from '../textFile';
import { stemOf, unusedStem } from './names';
import { Parcel } from './parcel';

const STARTER = join(RESOURCES_FOLDER, 'starter');

export interface Import {
  readonly listing: Listing;
  /** False if the very same files were on the shelf already. */
  readonly isNew: boolean;
}

/** Makes worlds, and carries games into and out of the player's data folder. Each method throws a CPeriaError if it fails. */
export class Workshop {
  constructor(private readonly library: Library) {}

  /** Starts a world from the starter or as a copy of `from`. Unless `folder` is given, it joins the player's own. */
  newWorld(name: string, from?: Listing, folder?: string): Listing {
    const title = printable(name).replace(/\s+/g, ' ').trim();
    if (title === '') throw new CPeriaError('A world needs a title.');
    if (from && !(from instanceof WorldListing)) throw new CPeriaError(`${from.name} is a maze, and not a world.`);
    const parcel = explaining(`${from?.name ?? 'The starter'} could not be copied`, () =>
      Parcel.ofFolder(from?.path ?? STARTER).retitled(title),
    );
    const path = folder ?? this.placeForWorld(title);
    explaining(`No world was made in ${path}`, () => parcel.unpackInto(path));
    return this.library.find(path);
  }

  /** Copies a zip, a world's folder, the world that a file belongs to, or a map to the shelf. */
  import(path: string): Import {
    return explaining(`${basename(path)} was not added`, () => {
      if (statSync(path).isDirectory()) return this.shelve(Parcel.ofFolder(path), basename(path));
      if (isWorldFile(basename(path))) {
        return this.shelve(Parcel.ofFolder(dirname(path)), basename(dirname(path)));
      }
      const ending = extname(path);
      if (fold(ending) === '.zip') return this.shelve(Parcel.ofZip(path), basename(path, ending));
      if (fold(ending) === '.txt') return this.shelveMap(path, basename(path, ending));
      throw new CPeriaError("it is not a world's zip or folder, or a maze's .txt file");
    });
  }

  /** A world becomes a zip, and a maze stays the one text file that it is. */
  export(listing: Listing, path: string): void {
    explaining(`${basename(path)} was not written`, () => {
      const bytes =
        listing instanceof WorldListing
          ? Parcel.ofFolder(listing.path).zipped(listing.name)
          : readBounded(listing.path, LIMITS.contentBytes);
      new KeptFile(path).write(bytes, false);
    });
  }

  private shelve(parcel: Parcel, name: string): Import {
    const twin = this.library.worlds().find((world) => holds(() => Parcel.ofFolder(world.path).equals(parcel)));
    if (twin) return { listing: twin, isNew: false };
    const path = this.placeForWorld(name);
    parcel.unpackInto(path);
    return { listing: this.library.find(path), isNew: true };
  }

  private shelveMap(path: string, name: string): Import {
    const file = readContent(path, basename(path));
    readMap(file);
    const twin = this.library.mazes().find((maze) => holds(() => readContent(maze.path).text === file.text));
    if (twin) return { listing: twin, isNew: false };
    const { maps } = this.library.data;
    const copy = join(maps, `${unusedStem(maps, stemOf(name, 'maze'), '.txt')}.txt`);
    new KeptFile(copy).write(file.text, false);
    return { listing: this.library.find(copy), isNew: true };
  }

  private placeForWorld(name: string): string {
    const { worlds } = this.library.data;
    return join(worlds, unusedStem(worlds, stemOf(name, 'world').toLowerCase()));
  }
}

/** A game on the shelf that cannot be read is simply no twin. */
function holds(test: () => boolean): boolean {
  try {
    return test();
  } catch {
    return false;
  }
}
