import type { LoadableSource } from '../../engine/games';

/** How the `saveName` begins of a game that lies outside the data folder, and is not one of ours. */
export const ELSEWHERE = 'other-';

/** A game that can be found, and that may or may not load. */
export interface InstalledGame {
  readonly kind: 'adventure' | 'maze';
  /** What `GameCatalog.find` takes to find it again. */
  readonly key: string;
  readonly path: string;
  /** That of its folder or file, without `.txt`. */
  readonly name: string;
  /** The name of its folder of saves, which no other game shares. */
  readonly saveName: string;
  /** The player's own, as opposed to one that we ship. */
  readonly own: boolean;
  /** A maze whose file is gone, and that is played from the map in its saves. It has no path. */
  readonly deleted?: true;
}

/** Where worlds and mazes come from. Lists have ours first. */
export interface GameFiles {
  /** Where a player puts maps of their own, as a message names it. */
  readonly mapsFolder: string;
  worlds(): InstalledGame[];
  mazes(): InstalledGame[];
  /** Those from `addRandomMaze`. */
  randomMazes(): InstalledGame[];
  /** Other names under which an earlier release may have put this very game's saves. */
  formerSaveNames(game: InstalledGame): string[];
  /** The game that lies at a path, taken from `folder`. */
  at(path: string, folder?: string): InstalledGame | undefined;
  /** Changes whenever reading the game might give something else. It is far quicker than reading. */
  revision(game: InstalledGame): string;
  /** Rejects with a ContentError. */
  read(game: InstalledGame): Promise<LoadableSource>;
  /** A data URL. Throws a ContentError. */
  picture(game: InstalledGame, name: string): string;
  addRandomMaze(name: string, text: string): InstalledGame;
}
