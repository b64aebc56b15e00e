import { loadGame } from '../../src-main/engine/games';
import { WorldFolder } from '../../src-main/files/worldFolder';

export function shippedWorld(name) {
  return loadGame(new WorldFolder(`resources/worlds/${name}`).read());
}

export function mazeOf(limit, rows, name = 'test') {
  const text = [`${rows.length} ${rows[0].length} ${limit}`, ...rows].join('\n');
  return loadGame({ kind: 'maze', name, file: { path: `${name}.txt`, text } });
}
