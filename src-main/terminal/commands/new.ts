import { basename, resolve } from 'node:path';
import { capitalise } from '../../engine/core/text/english';
import { Workshop } from '../../files/workshop/workshop';
import { EXIT_STATUS, libraryOf, say, type Subcommand } from '../subcommand';

export const newWorld: Subcommand = {
  usage: 'new DIR [--from castle]',
  summary: 'Starts a world of your own, from a small starter or as a copy. It never overwrites.',
  operand: 'required',
  flags: ['from', 'data'],
  run(folder = '', flags) {
    const library = libraryOf(flags);
    const path = resolve(folder);
    const title =
      basename(path)
        .split(/[-_\s]+/)
        .map(capitalise)
        .join(' ')
        .trim() || 'My World';
    const original = flags.from === undefined ? undefined : library.find(flags.from);
    library.adopt(new Workshop(library).newWorld(title, original, path));

    // A bare "castle" would mean ours, and not the folder of that name.
    const named = library.find(folder).path === path ? folder : `./${folder}`;
    const game = /^[\w./:\\-]+$/.test(named) ? named : `"${named}"`;
    say(`Made "${title}" in ${path}, and put it on the title screen. Open its World.yaml in any text editor, then:`);
    say(`  cperia --play ${game}   plays it in the window, and reloads it each time you save`);
    say(`  cperia play ${game}     plays it here`);
    say(`  cperia check ${game}    finds mistakes, and says whether it can be won`);
    return EXIT_STATUS.done;
  },
};
