export const WORLD_FILES = [
  'World.yaml',
  'Rooms.txt',
  'Start.txt',
  'EndWin.txt',
  'EndLose.txt',
  'EndDead.txt',
] as const;
export type WorldFile = (typeof WORLD_FILES)[number];

export interface SourceFile {
  /** How messages name the file. */
  readonly path: string;
  readonly text: string;
}

export interface WorldSource {
  readonly kind: 'adventure';
  readonly files: Readonly<Record<WorldFile, SourceFile>>;
}

/** What is known about a shipped maze beyond its map. */
export interface MazeNotes {
  readonly title: string;
  /** The heading that it is listed under. */
  readonly chapter?: string;
  /** The idea that it teaches or turns on, without the answer. */
  readonly blurb: string;
  /** A winning game in the original's keys, separated by spaces. It is replayed before any use. */
  readonly solution: string;
  /** Whether search proved that no game is shorter. */
  readonly shortest: boolean;
  /** That of the map on which it was proved. */
  readonly checksum?: string;
}

export interface MazeSource {
  readonly kind: 'maze';
  /** The file's name without `.txt`. */
  readonly name: string;
  readonly file: SourceFile;
  readonly notes?: MazeNotes;
}

/** A game's files as plain data, so that another thread can build the same game from them. */
export type GameSource = WorldSource | MazeSource;
