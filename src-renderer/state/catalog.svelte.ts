import type { MainMenu, MazeEntry } from '../../src-main/app/catalog/menuEntries';
import { bridge } from './bridge';

/** A mirror of the games on offer, for the menus. */
class CatalogStore {
  mainMenu: MainMenu | undefined = $state.raw();
  mazes: readonly MazeEntry[] = $state.raw([]);

  /** The commands of the best win in a maze, where they are known. */
  bestWin(key: string): readonly string[] | undefined {
    return this.mazes.find((maze) => maze.key === key)?.record?.moves;
  }

  async readMainMenu(): Promise<void> {
    this.mainMenu = await bridge.call('mainMenu');
  }

  async readMazes(): Promise<void> {
    this.mazes = await bridge.call('mazes');
  }
}

export const catalog = new CatalogStore();
