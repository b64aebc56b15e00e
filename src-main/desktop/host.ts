import { app } from 'electron';
import { GameController } from '../app/play/gameController';
import type { MenuItem, Notice, Startup } from '../app/protocol/play';
import { resultOf } from '../app/protocol/result';
import { DataFolder } from '../files/dataFolder';
import { WorkerSearchRunner } from '../app/search/workerSearchRunner';
import { parserOnAnotherThread, workerThread } from '../files/workerThread';
import { editorHandlers } from './editorHandlers';
import type { GameWindow } from './gameWindow';
import { serve } from './ipc';
import { NativeDialogs } from './nativeDialogs';
import { previewHandlers } from './previewHandlers';
import { installMenu } from './menu';
import { playHandlers } from './playHandlers';
import { workshopHandlers } from './workshopHandlers';

/** Building the menu holds up this thread, so the first screen goes before it. */
const MENU_AFTER_MS = 150;

/** Joins the window to the application: it serves the page's calls, and passes on whatever the player must be told. */
export class Host {
  private readonly controller: GameController;
  /** What comes up before the page can listen. */
  private early: { problems: string[]; menu?: MenuItem } | undefined = { problems: [] };
  private enableMenu: ReturnType<typeof installMenu> | undefined;

  constructor(
    private readonly window: GameWindow,
    dataPath: string,
  ) {
    const notify = (notice: Notice): void => {
      window.tell(notice);
      this.refreshMenu();
    };
    // No frame is shown while this thread is busy, so worlds are parsed on another.
    const folder = new DataFolder(dataPath, (problem) => this.report(problem), parserOnAnotherThread());
    const searches = new WorkerSearchRunner(workerThread(), (spent) => notify({ kind: 'searching', spent }));
    this.controller = new GameController(folder.catalog, searches, notify);
    folder.catalog.data.preferences.onChange = (settings) => notify({ kind: 'settings', settings });
    const dialogs = new NativeDialogs(window.frame);
    const handlers = {
      ...playHandlers(this.controller, dialogs, () => this.startup()),
      ...previewHandlers(this.controller),
      ...workshopHandlers(this.controller, folder, dialogs, window.frame),
      ...editorHandlers(this.controller, folder, dialogs),
    };
    serve(window.frame, handlers, () => this.refreshMenu());
    app.on('will-quit', () => this.controller.close());
    // Windows ends a login without the events of quitting.
    window.frame.on('session-end', () => this.controller.flush());
  }

  /** Opens the game that a command line names. A path in it is taken from `folder`. */
  async play(game: string, folder: string): Promise<void> {
    if (game.toLowerCase() === 'rescue') {
      if (this.early) this.early.menu = 'rescue';
      else this.window.tell({ kind: 'menu', item: 'rescue' });
      return;
    }
    const result = await resultOf(() => this.controller.open(this.controller.catalog.find(game, folder), 'continue'));
    if (!result.ok) this.report(result.problem);
    else if (!this.early) this.controller.notify({ kind: 'opened', opening: result.value });
  }

  private refreshMenu(): void {
    this.enableMenu?.(this.controller.isOpen ? this.controller.game.session : undefined);
  }

  private report(problem: string): void {
    if (this.early) this.early.problems.push(problem);
    else this.window.tell({ kind: 'problem', text: problem });
  }

  private startup(): Startup {
    const { controller, early } = this;
    const { preferences } = controller.catalog.data;
    const screen = controller.isOpen ? { opening: controller.opened } : { mainMenu: controller.mainMenu() };
    if (early) {
      setTimeout(() => {
        this.enableMenu = installMenu(controller.notify, preferences);
        this.refreshMenu();
      }, MENU_AFTER_MS);
    }
    this.early = undefined;
    controller.volunteerVerdict();
    return { version: app.getVersion(), settings: preferences.settings, problems: [], ...early, ...screen };
  }
}
