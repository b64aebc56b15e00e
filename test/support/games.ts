import { parseWorld } from '../../src-main/engine/adventure/loader/parseWorld';
import { loadGame } from '../../src-main/engine/games';
import { WorldFolder } from '../../src-main/files/worldFolder';

export const worldIn = (folder) => loadGame(parseWorld(new WorldFolder(folder).read()));

export const shippedWorld = (name) => worldIn(`resources/worlds/${name}`);
