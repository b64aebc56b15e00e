import { basename, sep } from 'node:path';
import { ELSEWHERE } from '../app/ports/gameFiles';
import { digestOf } from './digest';

/** Each part of a path has up to four spellings, and no more paths than this are tried. */
const MOST_SPELLINGS = 20_000;

/** For a game outside the data folder. */
export function saveNameOf(realPath: string, name = basename(realPath).replace(/\.txt$/i, '')): string {
  return `${ELSEWHERE}${name.slice(0, 40)}-${digestOf(realPath).slice(0, 10)}`;
}

/**
 * The first release named a folder of saves after the path as it was typed, so a disk that ignores letter case may have
 * several for one game. A name does not give its path back, so the likely spellings are tried.
 * @param folders the names of all the folders of saves
 */
export function spelledOtherwise(realPath: string, typedPath: string, folders: readonly string[]): string[] {
  const own = saveNameOf(realPath);
  const stem = (name: string): string => name.slice(0, -11).toLowerCase();
  const stems = [own, saveNameOf(typedPath)].map(stem);
  const candidates = folders.filter((name) => stems.includes(stem(name)) && name.toLowerCase() !== own.toLowerCase());
  if (candidates.length === 0) return [];

  let spellings = [''];
  for (const [index, part] of realPath.split(sep).entries()) {
    const lower = part.toLowerCase();
    const likely = [part, lower, part.toUpperCase(), lower.replace(/^./, (first) => first.toUpperCase())];
    const ways = [...new Set(spellings.length * 4 > MOST_SPELLINGS ? [part] : likely)];
    spellings = spellings.flatMap((start) => ways.map((way) => (index === 0 ? way : start + sep + way)));
  }
  const digests = new Set([typedPath, ...spellings].map((path) => saveNameOf(path).slice(-10)));
  return candidates.filter((name) => digests.has(name.slice(-10)));
}
