import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { scratchFolder } from './scratch';

/** Writes a world to disk, with any further files, and gives its folder. */
export function worldFolder(data, more = {}) {
  const folder = scratchFolder();
  const files = {
    'World.yaml': stringify({ format: 2, id: 'test', title: 'Test', ...data }),
    'Rooms.txt': data.rooms.map(({ name }) => `This is the ${name}.\n`).join(''),
    ...Object.fromEntries(['Start', 'EndWin', 'EndLose', 'EndDead'].map((name) => [`${name}.txt`, 'So it goes.\n'])),
    ...more,
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
