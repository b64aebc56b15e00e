import type { Light, Prop, Setting } from '../engine/adventure/artNames';
import { CPeriaError } from '../engine/errors';
import { type Game, isUnderWay } from '../engine/game';
import { Autosave } from './autosave';
import type { Library } from './library';
import { type Listing, MazeListing } from './listing';
import type { MazeRecord } from './records';

interface Entry {
  /** What `open` takes. */
  readonly key: string;
  readonly title: string;
  readonly blurb: string;
  /** The player's own, as opposed to one that we ship. */
  readonly own: boolean;
  /** Why it cannot be played. */
  readonly problem?: string;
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

/** Every game that the menus offer. */
export interface Shelf {
  readonly worlds: readonly WorldEntry[];
  readonly mazes: readonly MazeEntry[];
  /** The game played last, if it is still under way: what Continue opens. */
  readonly latest?: WorldEntry | MazeEntry;
}

/** A game that does not load is listed with its reason, and hides no other. */
export function readShelf(library: Library): Shelf {
  const records = library.data.records.all();
  const entryOf = (listing: Listing): WorldEntry | MazeEntry => {
    const { key, own, name, saveName } = listing;
    const left = Autosave.peek(library.data.savesOf(saveName));
    const progress = left && isUnderWay(left) ? { place: left.place, score: left.score, turn: left.turn } : undefined;
    const entry = {
      key,
      own,
      progress,
      ...(listing instanceof MazeListing && { grid: [], record: records.get(saveName) }),
    };
    try {
      return { ...entry, ...describe(listing.load()) };
    } catch (error) {
      if (!(error instanceof CPeriaError)) throw error;
      return { ...entry, title: name, blurb: '', problem: error.message };
    }
  };
  const last = library.lastPlayed();
  const latest = last && entryOf(last);
  return {
    worlds: library.worlds().map(entryOf),
    mazes: library.mazes().map(entryOf) as MazeEntry[],
    latest: latest?.progress && !latest.problem ? latest : undefined,
  };
}

function describe(game: Game): Pick<Entry, 'title' | 'blurb'> & Partial<WorldEntry & MazeEntry> {
  const { state } = game.start(1);
  const view = game.view(state);
  const { title, blurb } = game;
  if (view.kind === 'adventure') {
    const { setting, light, props } = view.room;
    return { title, blurb, cover: { setting, light, props } };
  }
  const report = game.report(state);
  return { title, blurb, grid: 'grid' in report ? report.grid : [], limit: view.limit, par: view.par };
}
