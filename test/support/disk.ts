import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { DataFolder } from '../../src-main/files/dataFolder';
import { programOn } from './program';
import { scratchFolder } from './scratch';
import { type } from './session';

/** The program as it starts on a data folder: what it finds there, and what it complains of. */
export function startOn(path = scratchFolder()) {
  const problems = [];
  const folder = new DataFolder(path, (problem) => problems.push(problem));
  return { path, folder, problems, ...programOn(folder.catalog) };
}

export function put(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}

/** A new folder that holds these files, given by their paths within it. */
export function folderWith(files) {
  const folder = scratchFolder();
  for (const [path, text] of Object.entries(files)) put(join(folder, path), text);
  return folder;
}

export function castleCopy(to = join(scratchFolder(), 'castle')) {
  cpSync('resources/worlds/castle', to, { recursive: true });
  return to;
}

/** Starts the program on a data folder, plays some lines and leaves the autosave written. */
export async function played(path, name, ...lines) {
  const game = await startOn(path).open(name);
  await type(game, ...lines);
  game.flush();
  return game;
}
