import { app } from 'electron';
import { CPeriaError } from '../engine/core/errors';
import { DataFolder } from '../files/dataFolder';
import { Library } from '../files/library';
import { readShelf, type MainMenu } from '../app/catalog/menuEntries';
import type { Startup, MenuItem, OpenedGame } from '../app/protocol/play';
import type { GameWindow } from './gameWindow';
import { serve } from './ipc';
import { installMenu } from './menu';
import { playHandlers } from './playHandlers';
import { Stage } from './stage';
import { workshopHandlers } from './workshopHandlers';

/** Building the menu holds up this thread, so the first screen goes before it. */
const MENU_AFTER_MS = 150;

/** Joins the window to the games: it serves the page's calls, and passes on whatever the player must be told. */
export class Host {
  private readonly stage: Stage;
  /** Trouble from before the page could listen. */
  private earlyProblems: string[] | undefined = [];
  private earlyMenu: MenuItem | undefined;
  private earlyShelf: MainMenu | undefined;

  constructor(
    private readonly window: GameWindow,
    dataFolder: string,
  ) {
    const tell = window.tell.bind(window);
    const data = new DataFolder(dataFolder, (problem) => this.report(problem));
    this.stage = new Stage(new Library(data), tell);
    data.preferences.onChange = (settings) => tell({ kind: 'settings', settings });
    serve(window.frame, {
      ...playHandlers(this.stage, window.frame, () => this.boot()),
      ...workshopHandlers(this.stage, window.frame),
    });
    app.on('will-quit', () => this.stage.close());
    // Windows ends a login without the events of quitting.
    window.frame.on('session-end', () => this.stage.flush());
  }

  report(problem: string): void {
    if (this.earlyProblems) this.earlyProblems.push(problem);
    else this.window.tell({ kind: 'problem', text: problem });
  }

  /** Reads what the title screen offers while the page is still starting. */
  prepareTitle(): void {
    this.earlyShelf = readShelf(this.stage.library);
  }

  /** Opens the game that a command line names. A path in it is taken from `folder`. */
  play(game: string, folder: string): void {
    if (game.toLowerCase() === 'rescue') {
      if (this.earlyProblems) this.earlyMenu = 'rescue';
      else this.window.tell({ kind: 'menu', item: 'rescue' });
      return;
    }
    let opening: OpenedGame;
    try {
      opening = this.stage.open(this.stage.library.find(game, folder), 'continue');
    } catch (error) {
      if (!(error instanceof CPeriaError)) throw error;
      return this.report(error.message);
    }
    if (!this.earlyProblems) this.window.tell({ kind: 'opened', opening });
  }

  private boot(): Startup {
    const { stage, earlyProblems } = this;
    const { preferences } = stage.library.data;
    this.earlyProblems = undefined;
    if (earlyProblems) setTimeout(() => installMenu(stage.tell, preferences), MENU_AFTER_MS);
    stage.watch();
    return {
      version: app.getVersion(),
      settings: preferences.settings,
      opening: stage.isOpen ? stage.opening : undefined,
      mainMenu: earlyProblems && this.earlyShelf,
      menu: earlyProblems && this.earlyMenu,
      problems: earlyProblems ?? [],
    };
  }
}
