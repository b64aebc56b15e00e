import { existsSync, mkdirSync, readdirSync, realpathSync, type Stats, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { WORLD_FILES } from '../engine/core/source';

/** Two names that fold alike are one file on Windows and macOS. */
export const foldCase = (name: string): string => name.normalize('NFC').toLowerCase();

export const isWorldFile = (name: string): boolean => WORLD_FILES.some((file) => foldCase(file) === foldCase(name));

function orElse<Value>(action: () => Value, otherwise: Value): Value {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

/** A folder that is not there yet has nothing in it. */
export const namesIn = (folder: string): string[] => orElse(() => readdirSync(folder), []);

export const statOf = (path: string): Stats | undefined => orElse(() => statSync(path), undefined);

/** With links followed, short Windows names made long, and each name in the letter case that the disk has for it. */
export const realPath = (path: string): string => orElse(() => realpathSync.native(path), resolve(path));

/** With links followed, and otherwise as it was typed. */
export const linklessPath = (path: string): string => orElse(() => realpathSync(path), resolve(path));

/** Windows refuses to make the root of a drive, even when told that it may be there already. */
export function makeFolder(path: string): void {
  if (!existsSync(path)) mkdirSync(path, { recursive: true });
}
