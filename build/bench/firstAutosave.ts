// Continues the castle in a data folder, makes a move, and prints what its autosave takes.

import { PersistentSession } from '../../src-main/app/play/persistentSession';
import { InlineSolver } from '../../src-main/app/search/inlineSolver';
import { DataFolder } from '../../src-main/files/dataFolder';

const { catalog } = new DataFolder(process.argv[2], (problem) => {
  throw new Error(problem);
});
const game = await PersistentSession.open(catalog, catalog.find('castle'), {
  how: 'continue',
  solver: new InlineSolver(),
});
if (game.session.standing.turn < 500) throw new Error('The game was not continued.');
await game.submit('e');
const started = performance.now();
game.flush();
console.log(JSON.stringify({ ms: performance.now() - started, megabytes: process.resourceUsage().maxRSS / 1024 }));
