import type { WorldFile } from '../../engine/core/source';

/** The bytes of each file, one to a character, so that they can be compared, cut and stored as any string can. */
export type WorldBytes = Readonly<Record<WorldFile, string>>;

/** The six files of one world. A method that fails throws a CPeriaError with the cause. */
export interface EditableFiles {
  /** A file that is missing has no bytes. */
  read(): WorldBytes;
  /** Replaces those that differ: all of them or none, even if the program is killed meanwhile. */
  write(before: WorldBytes, after: WorldBytes): void;
  /** The text as the loader gets it. */
  decode(bytes: string): string;
  /** In the encoding of `like`, and with the very bytes of each line that `like` has too. */
  encode(text: string, like: string): string;
  digest(bytes: WorldBytes): string;
}
