import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LiveEdit } from '../../src-main/app/workshop/liveEdit';
import { Workshop } from '../../src-main/files/workshop/workshop';
import { startOn } from './disk';
import { scratchFolder } from './scratch';
import { sessionOf } from './session';

/** One player's data folder, with a place outside it for files that come and go. */
export function player() {
  const program = startOn();
  return { ...program, files: program.folder.files, workshop: new Workshop(program.folder), desktop: scratchFolder() };
}

export function edit(folder, file, from, to) {
  const text = readFileSync(join(folder, file), 'utf8');
  if (!text.includes(from)) throw new Error(`${file} does not hold "${from}".`);
  writeFileSync(join(folder, file), text.replace(from, to));
}

/** A game in play that follows its files. */
export async function liveEditOf(catalog, installed) {
  const session = sessionOf(await catalog.load(installed));
  return { path: installed.path, session, live: new LiveEdit(catalog, installed, session) };
}
