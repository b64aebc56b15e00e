import { loadGame } from '../../src-main/engine/games';
import { WorldFolder } from '../../src-main/files/worldFolder';

export function shippedWorld(name) {
  return loadGame(new WorldFolder(`resources/worlds/${name}`).read());
}
