import { basename, resolve } from 'node:path';
import { isStarter } from '../../app/protocol/workshop';
import { capitalise } from '../../engine/core/text/english';
import { EXIT_STATUS, dataFolderOf, print, type Subcommand } from './subcommand';

export const newWorld: Subcommand = {
  usage: 'new DIR [--from spaceship] [--data DIR]',
  summary: 'Starts a world of your own, from a starter or as a copy. It never overwrites.',
  operand: '<DIR>',
  async run(folder = '', flags) {
    const data = dataFolderOf(flags);
    const path = resolve(folder);
    const title =
      basename(path)
        .split(/[-_\s]+/)
        .map(capitalise)
        .join(' ')
        .trim() || 'My World';
    const original = flags.from === undefined || isStarter(flags.from) ? flags.from : data.catalog.find(flags.from);
    const { Workshop } = await import('../../files/workshop/workshop');
    data.files.link(new Workshop(data).newWorld(title, original, path));

    // A bare "castle" would mean ours, and not the folder of that name.
    const named = data.catalog.find(folder).path === path ? folder : `./${folder}`;
    const game = /^[\w./:\\-]+$/.test(named) ? named : `"${named}"`;
    print(`Made "${title}" in ${path}, and put it on the title screen. Open its World.yaml in any text editor, then:`);
    print(`  cperia --play ${game}   plays it in the window, and reloads it each time you save`);
    print(`  cperia play ${game}     plays it here`);
    print(`  cperia check ${game}    finds mistakes, and says whether it can be won`);
    return EXIT_STATUS.done;
  },
};
