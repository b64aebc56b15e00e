// Plays a turn, saves, autosaves and changes a setting, for so many rounds. Told a number, it kills itself at that
// call to the disk: before the call, or for a write, half way through it.

import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { DataFolder } from '../../src-main/files/dataFolder';
import { programOn } from '../support/program';

const [path, rounds, fatalCall] = process.argv.slice(2);
const { open, data } = programOn(new DataFolder(path, console.error).catalog);
const game = await open('rescue/field');

let calls = 0;
for (const name of ['writeFileSync', 'appendFileSync', 'linkSync', 'renameSync', 'rmSync']) {
  const real = fs[name];
  fs[name] = (file, ...rest) => {
    if (++calls !== Number(fatalCall)) return real(file, ...rest);
    if (name.endsWith('FileSync')) real(file, rest[0].slice(0, rest[0].length / 2));
    process.kill(process.pid, 'SIGKILL');
  };
}
syncBuiltinESMExports();

for (let round = 0; round < Number(rounds); round++) {
  await game.submit('w');
  const saved = await game.submit('save');
  if (saved.outcome !== 'done') console.error(saved.passages[0].text);
  game.flush();
  data.preferences.change({ textSize: 101 + (round % 50) });
}
console.log(String(game.session.standing.turn));
