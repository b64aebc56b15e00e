import type { Light, Prop, Setting } from '../engine/adventure/artNames';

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
  readonly record?: { readonly steps: number; readonly guided: boolean };
}

/** Every game that the menus offer. */
export interface Shelf {
  readonly worlds: readonly WorldEntry[];
  readonly mazes: readonly MazeEntry[];
  /** The game played last, if it is still under way: what Continue opens. */
  readonly latest?: WorldEntry | MazeEntry;
}
