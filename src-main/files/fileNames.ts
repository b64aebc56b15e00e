import { readdirSync } from 'node:fs';
import { WORLD_FILES } from '../engine/core/source';

/** Two names that fold alike are one file on Windows and macOS. */
export const fold = (name: string): string => name.normalize('NFC').toLowerCase();

export const isWorldFile = (name: string): boolean => WORLD_FILES.some((file) => fold(file) === fold(name));

export const withoutEnding = (name: string): string => name.replace(/\.txt$/i, '');

/** A folder that is not there yet has nothing in it. */
export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}
