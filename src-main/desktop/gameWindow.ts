import { app, BrowserWindow, dialog, screen } from 'electron';
import { join } from 'node:path';
import type { JsonFile } from '../app/userData/jsonFile';
import { PACKAGE_FOLDER } from '../files/places';
import type { Notice } from '../app/protocol/play';
import { NOTICE_CHANNEL } from './channels';
import { placeWindow, smallestSize } from './placement';

const OUT = join(PACKAGE_FOLDER, 'out');

/** More crashes than this within a minute mean that reloading will not help. */
const MOST_CRASHES = 5;

/** The one window: sandboxed, unable to go anywhere else, put back where it was left, and revived if it crashes. */
export class GameWindow {
  readonly frame: BrowserWindow;
  private crashes: number[] = [];

  /** @param game what is on its way, so that the page does not begin on the title screen */
  constructor(memory: JsonFile, game = '') {
    const stored = memory.read();
    const screens = [screen.getPrimaryDisplay(), ...screen.getAllDisplays()].map(({ workArea }) => workArea);
    this.frame = new BrowserWindow({
      ...placeWindow(stored, screens),
      ...smallestSize(screens),
      title: 'CPeria',
      backgroundColor: '#17120f',
      autoHideMenuBar: true,
      webPreferences: {
        preload: join(OUT, 'preload', 'index.cjs'),
        contextIsolation: true,
        sandbox: true,
        // The spelling checker would fetch its dictionaries from the network.
        spellcheck: false,
      },
    });
    const { webContents } = this.frame;
    const developmentUrl = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
    void (developmentUrl
      ? this.frame.loadURL(developmentUrl)
      : this.frame.loadFile(join(OUT, 'renderer', 'index.html'), { query: { game } }));
    if (stored.maximised === true) this.frame.maximize();

    webContents.setWindowOpenHandler(() => ({ action: 'deny' }));
    webContents.on('will-navigate', (event) => {
      if (!developmentUrl || event.url !== webContents.getURL()) event.preventDefault();
    });
    webContents.session.setSpellCheckerLanguages([]);
    webContents.session.setPermissionRequestHandler((_, __, grant) => grant(false));
    webContents.on('render-process-gone', (_, { reason }) => this.revive(reason));
    this.frame.on('close', () =>
      memory.update({ ...this.frame.getNormalBounds(), maximised: this.frame.isMaximized() }),
    );
  }

  tell(notice: Notice): void {
    if (!this.frame.isDestroyed() && !this.frame.webContents.isCrashed())
      this.frame.webContents.send(NOTICE_CHANNEL, notice);
  }

  raise(): void {
    if (this.frame.isMinimized()) this.frame.restore();
    this.frame.show();
    this.frame.focus();
  }

  /** The game lives in this process, so a fresh page finds it at the same turn. */
  private revive(reason: string): void {
    if (reason === 'clean-exit' || this.frame.isDestroyed()) return;
    this.crashes = [...this.crashes.filter((time) => Date.now() - time < 60_000), Date.now()];
    if (this.crashes.length <= MOST_CRASHES) {
      // Reloading inside the event itself can bring Chromium down.
      setImmediate(() => !this.frame.isDestroyed() && this.frame.webContents.reload());
      return;
    }
    dialog.showErrorBox(
      'CPeria',
      `The window keeps failing (${reason}), so CPeria will close. Continue takes up your game.`,
    );
    app.quit();
  }
}
