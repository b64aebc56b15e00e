import { basename } from 'node:path';
import type { Adventure } from '../../engine/adventure/adventure';
import type { Light, Prop, Setting } from '../../engine/adventure/model/artNames';
import { ContentError, CPeriaError } from '../../engine/core/errors';
import { isUnderWay } from '../../engine/core/game';
import type { AnyGame } from '../../engine/games';
import type { Rescue } from '../../engine/maze/rescue';
import { gridOf } from '../../engine/maze/rules/state';
import { WORLD_FILES, type WorldFile } from '../../engine/core/source';
import { Autosave } from '../../files/autosave';
import { fold } from '../../files/fileNames';
import type { Library } from '../../files/library';
import type { Listing } from '../../files/listing';
import type { MazeRecord } from '../userData/records';

interface Entry {
  /** What `open` takes. */
  readonly key: string;
  readonly title: string;
  readonly blurb: string;
  /** The player's own, as opposed to one that we ship. */
  readonly own: boolean;
  /** Why it cannot be played. */
  readonly problem?: string;
  /** For a world that cannot be played, the first file to mend. */
  readonly faultyFile?: WorldFile;
  /** Set when there is a game under way to continue. */
  readonly progress?: { readonly place: string; readonly score: string; readonly turn: number };
}

export interface WorldEntry extends Entry {
  /** The look of its first room. */
  readonly cover?: { readonly setting: Setting; readonly light: Light; readonly props: readonly Prop[] };
}

export interface MazeEntry extends Entry {
  /** Rows in map symbols, for a thumbnail. Empty for a broken map. */
  readonly grid: readonly string[];
  readonly limit?: number;
  readonly par?: { readonly steps: number; readonly shortest: boolean };
  /** The fewest steps in which it was won, and whether the guide helped with that game. */
  readonly record?: MazeRecord;
}

/** What the first menu offers. */
export interface MainMenu {
  readonly worlds: readonly WorldEntry[];
  readonly mazes: { readonly count: number; readonly won: number };
  /** The game played last, if it is still under way: what Continue opens. */
  readonly latest?: Entry;
}

export function readShelf(library: Library): MainMenu {
  const [records, mazes, last] = [library.data.records.all(), library.mazes(), library.lastPlayed()];
  const worlds = library.worlds().map((listing) => entryOf(listing, library, describeWorld));
  const latest = last && (worlds.find(({ key }) => key === last.key) ?? entryOf(last, library, () => ({})));
  return {
    worlds,
    mazes: { count: mazes.length, won: mazes.filter(({ saveName }) => records.has(saveName)).length },
    latest: latest?.progress && !latest.problem ? latest : undefined,
  };
}

export function readMazes(library: Library): MazeEntry[] {
  const records = library.data.records.all();
  return library.mazes().map((listing) => ({
    grid: [],
    record: records.get(listing.saveName),
    ...entryOf(listing, library, describeMaze),
  }));
}

/** A game that does not load is listed with its reason, and hides no other. */
function entryOf<Kind extends AnyGame, Details>(
  listing: Listing<Kind>,
  { data }: Library,
  describe: (game: Kind) => Details,
): Entry & Partial<Details> {
  const { key, own, name, saveName } = listing;
  const left = Autosave.peek(data.savesOf(saveName));
  const progress = left && isUnderWay(left) ? { place: left.place, score: left.score, turn: left.turn } : undefined;
  try {
    const game = listing.load();
    return { key, own, progress, title: game.title, blurb: game.blurb, ...describe(game) };
  } catch (error) {
    if (!(error instanceof CPeriaError)) throw error;
    const blamed = error instanceof ContentError ? fold(basename(error.findings[0].file)) : undefined;
    const faultyFile = WORLD_FILES.find((file) => fold(file) === blamed);
    const nothing: Partial<Details> = {};
    return { key, own, progress, title: name, blurb: '', problem: error.message, faultyFile, ...nothing };
  }
}

function describeWorld({ world }: Adventure): Pick<WorldEntry, 'cover'> {
  const { setting, light, props } = world.room(world.start).art;
  return { cover: { setting, light, props } };
}

function describeMaze(game: Rescue): Pick<MazeEntry, 'grid' | 'limit' | 'par'> {
  const { state } = game.start();
  return { grid: gridOf(state), limit: state.limit, par: game.par };
}
