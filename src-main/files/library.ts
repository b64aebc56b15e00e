import { realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { CPeriaError } from '../engine/core/errors';
import type { MazeOrder } from '../engine/maze/generator/order';
import type { DataFolder } from './dataFolder';
import { explaining } from './explaining';
import { isWorldFile, namesIn, withoutEnding } from './fileNames';
import { KeptFile } from './keptFile';
import { type Listing, MazeListing, WorldListing } from './listing';
import { RESOURCES_FOLDER } from './places';

let collator: Intl.Collator | undefined;
/** "map2" before "map10". A collator is slow to make, so ours are named to sort rightly without one. */
const naturally = (a: string, b: string): number =>
  (collator ??= new Intl.Collator('en', { numeric: true })).compare(a, b);

function look(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

function realPath(path: string): string {
  try {
    return realpathSync(path);
  } catch {
    return resolve(path);
  }
}

function digestOf(text: string): string {
  // Fetched only when needed, because loading it slows every launch.
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(text).digest('hex').slice(0, 10);
}

function pathsIn(folder: string, order?: (a: string, b: string) => number): string[] {
  return namesIn(folder)
    .filter((name) => !name.startsWith('.'))
    .sort(order)
    .map((name) => join(folder, name));
}

/** Finds games: ours, those in the player's data folder, and any other by its path. */
export class Library {
  private readonly known = new Map<string, Listing>();

  constructor(
    readonly data: DataFolder,
    private readonly resources = RESOURCES_FOLDER,
  ) {}

  worlds(): WorldListing[] {
    const elsewhere = this.adopted().filter((path) => namesIn(path).some(isWorldFile));
    return [
      ...new Set([...pathsIn(join(this.resources, 'worlds')), ...pathsIn(this.data.worlds, naturally), ...elsewhere]),
    ]
      .filter((path) => look(path)?.isDirectory())
      .map((path) => this.world(path));
  }

  mazes(): MazeListing[] {
    return [...pathsIn(join(this.resources, 'maps')), ...pathsIn(this.data.maps, naturally)]
      .filter((path) => /\.txt$/i.test(path))
      .map((path) => this.maze(path));
  }

  /**
   * `game` is the name of a world, `rescue/` and the name or number of a maze, or a path from `folder`.
   * @throws CPeriaError if there is no such game
   */
  find(game: string, folder = '.'): Listing {
    const wanted = game.toLowerCase();
    const named = (listing: Listing): boolean => listing.name.toLowerCase() === wanted;
    const shipped = pathsIn(join(this.resources, 'worlds')).find((path) => basename(path).toLowerCase() === wanted);
    if (shipped && look(shipped)?.isDirectory()) return this.world(shipped);

    const path = resolve(folder, game);
    const stats = look(path);
    if (stats?.isDirectory()) return this.world(path);
    if (stats) return isWorldFile(basename(path)) ? this.world(dirname(path)) : this.maze(path);

    const listing = wanted.startsWith('rescue/')
      ? this.findMaze(withoutEnding(wanted.slice('rescue/'.length)))
      : this.worlds().find(named);
    if (listing) return listing;
    throw new CPeriaError(
      `There is no game, folder or file called "${game}". Name castle, tower, rescue, rescue/<maze>, a world's folder or a map file.`,
    );
  }

  /** Lists a world that lies outside the data folder among the player's own, for as long as it is there. */
  adopt({ path }: Listing): void {
    this.data.jsonFile('elsewhere.json').update({ worlds: [...new Set([...this.adopted(), path])] });
  }

  lastPlayed(): Listing | undefined {
    const { game } = this.data.jsonFile('recent.json').read();
    try {
      return typeof game === 'string' ? this.find(game) : undefined;
    } catch {
      return undefined;
    }
  }

  notePlayed({ key }: Listing): void {
    this.data.jsonFile('recent.json').update({ game: key });
  }

  /** Stores a generated maze, so that it can be saved and continued like any other. */
  keepRandomMaze({ difficulty, seed }: Pick<MazeOrder, 'difficulty' | 'seed'>, text: string): Listing {
    const path = join(this.data.randomMaps, `${difficulty}-maze-${seed}.txt`);
    explaining(`The maze could not be written to ${this.data.randomMaps}`, () => new KeptFile(path).write(text, false));
    return this.maze(path);
  }

  private adopted(): string[] {
    const { worlds } = this.data.jsonFile('elsewhere.json').read();
    return Array.isArray(worlds) ? worlds.filter((path) => typeof path === 'string') : [];
  }

  private findMaze(wanted: string): Listing | undefined {
    const mazes = this.mazes();
    const plain = (name: string): string => name.toLowerCase().replace(/[\s_]+/g, '-');
    return (
      mazes.find((maze) => plain(maze.name) === plain(wanted)) ??
      mazes.find((maze) => plain(maze.name).replace(/^\d+-/, '') === plain(wanted)) ??
      (/^\d+$/.test(wanted) ? mazes[Number(wanted) - 1] : undefined)
    );
  }

  private world(path: string): WorldListing {
    return this.list(WorldListing, path, { ours: 'worlds', key: '', saves: '', theirs: { world: this.data.worlds } });
  }

  private maze(path: string): MazeListing {
    const theirs = { map: this.data.maps, random: this.data.randomMaps };
    return this.list(MazeListing, path, { ours: 'maps', key: 'rescue/', saves: 'rescue-', theirs });
  }

  /**
   * A game's saves are named by where it lies, never by what it holds: editing it keeps them, and a copy never shares them.
   * Inside the data folder that name leaves out the folder's own path, so that the folder can be moved.
   */
  private list<Kind extends Listing>(
    Kind: new (...args: ConstructorParameters<typeof Listing>) => Kind,
    given: string,
    homes: { ours: string; key: string; saves: string; theirs: Record<string, string> },
  ): Kind {
    const path = resolve(given);
    const known = this.known.get(path);
    if (known instanceof Kind) return known;

    const name = withoutEnding(basename(path));
    const home = realPath(dirname(path));
    const own = home !== realPath(join(this.resources, homes.ours));
    const prefix = Object.keys(homes.theirs).find((kind) => realPath(homes.theirs[kind]) === home);
    const saveName = !own
      ? homes.saves + name
      : prefix
        ? `${prefix}-${name}`
        : `other-${name.slice(0, 40)}-${digestOf(realPath(path))}`;
    const listing = new Kind({ key: own ? path : homes.key + name, path, saveName, own });
    this.known.set(path, listing);
    return listing;
  }
}
