// Saves, autosaves and changes a setting as fast as it can, until it is killed or has done as many rounds as it was told.

import { DataFolder } from '../../src-main/files/dataFolder';
import { Library } from '../../src-main/files/library';
import { Sitting } from '../../src-main/files/sitting';

const [path, rounds = 'Infinity'] = process.argv.slice(2);
const library = new Library(new DataFolder(path, console.error));
const sitting = new Sitting(library.find('rescue/field'), library, { how: 'continue' });

for (let round = 0; round < Number(rounds); round++) {
  await sitting.submit('w');
  const saved = await sitting.submit('save');
  if (saved.outcome !== 'done') console.error(saved.passages[0].text);
  sitting.flush();
  library.data.preferences.change({ textSize: 101 + (round % 50) });
  if (round === 0) console.log('writing');
}
