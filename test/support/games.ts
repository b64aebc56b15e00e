import { parseWorld } from '../../src-main/engine/adventure/loader/parseWorld';
import { loadGame } from '../../src-main/engine/games';
import { WorldFolder } from '../../src-main/files/worldFolder';

export function shippedWorld(name) {
  return loadGame(parseWorld(new WorldFolder(`resources/worlds/${name}`).read()));
}
