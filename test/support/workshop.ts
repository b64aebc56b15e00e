import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Workshop } from '../../src-main/files/workshop/workshop';
import { startOn } from './disk';
import { scratchFolder } from './scratch';

/** One player's data folder, with a place outside it for files that come and go. */
export function player() {
  const { library, problems } = startOn();
  return { library, problems, workshop: new Workshop(library), desktop: scratchFolder() };
}

export function edit(folder, file, from, to) {
  const text = readFileSync(join(folder, file), 'utf8');
  if (!text.includes(from)) throw new Error(`${file} does not hold "${from}".`);
  writeFileSync(join(folder, file), text.replace(from, to));
}
