import type { GameSnapshot } from '../../src-main/app/protocol/play';

/** What fills the window while no game is open. */
export type Screen = 'title' | 'rescue' | 'mazes' | 'workshop';
export type DialogName = 'menu' | 'saves' | 'settings' | 'instructions' | 'credits';

/** Which screen and which dialog are showing. An open game covers the screen. */
class Router {
  screen: Screen = $state('title');
  dialog: DialogName | undefined = $state();
  /** The game that the player has just left, for the menu to show its score. */
  lastGame: GameSnapshot | undefined = $state.raw();
  /** Set once the player has asked to quit from a game. */
  farewell: GameSnapshot | undefined = $state.raw();

  show(screen: Screen): void {
    this.lastGame = undefined;
    this.screen = screen;
  }
}

export const router = new Router();
