export interface StoredFile {
  readonly name: string;
  /** In milliseconds since 1970. */
  readonly modified: number;
}

/**
 * Where a player's own data is kept: small text files, by paths such as `saves/castle/Save.dat`.
 * A method that fails throws a SaveError with the cause.
 */
export interface FileStore {
  /** A file of more than `mostBytes`, by default the limit on a save, is refused. */
  read(path: string, mostBytes?: number): string;
  /** Replaces the file whole or not at all. Unless `backUp` is false, the version before it stays at `backupOf(path)`. */
  write(path: string, text: string, backUp?: boolean): void;
  /** The same, without holding up the program. `stillWanted` is asked just before the file is replaced. */
  writeInBackground(path: string, text: string, stillWanted: () => boolean): Promise<void>;
  append(path: string, text: string): void;
  rename(from: string, to: string): void;
  remove(path: string): void;
  /** What a folder holds, which is nothing if it is not there. */
  list(folder: string): StoredFile[];
  /** How a message names this path. */
  shown(path: string): string;
}

export const backupOf = (path: string): string => `${path}.bak`;
