import { resolve } from 'node:path';
import { InlineSolver } from '../../app/search/inlineSolver';
import { dataFolderOf, EXIT_STATUS, print, printError, type Subcommand, UsageError } from './subcommand';

export const exportPage: Subcommand = {
  usage: 'export GAME --out FILE.html [--data DIR]',
  summary: 'Writes a game as one web page that needs no install, server or network.',
  operand: '<GAME>',
  async run(name = '', flags) {
    if (flags.out === undefined) throw new UsageError(`--out is missing. Usage: cperia ${this.usage}`);
    const { catalog } = dataFolderOf(flags);
    const what = name.toLowerCase() === 'rescue' ? 'mazes' : catalog.find(name);
    const { writeWebPage } = await import('../../files/workshop/webPage');
    const path = resolve(flags.out);
    for (const warning of await writeWebPage(catalog, new InlineSolver(), what, path)) printError(warning);
    print(`Wrote ${path}. Open it in any browser, or send it to a friend.`);
    return EXIT_STATUS.done;
  },
};
