import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { DataFolder } from '../../src-main/files/dataFolder';
import { Library } from '../../src-main/files/library';
import { Sitting } from '../../src-main/files/sitting';
import { scratchFolder } from './scratch';

/** The program as it starts on a data folder: what it finds there, and what it complains of. */
export function startOn(path = scratchFolder()) {
  const problems = [];
  const library = new Library(new DataFolder(path, (problem) => problems.push(problem)));
  const sit = (game, how = 'continue') => new Sitting(library.find(game), library, { how });
  return { path, library, problems, sit };
}

export function put(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
  return path;
}
