import { app, dialog, ipcMain, Menu } from 'electron';
import { resolve } from 'node:path';
import { JsonFile } from '../app/userData/jsonFile';
import { messageOf } from '../engine/core/errors';
import { DiskStore } from '../files/diskStore';
import { browserProfileFolder, defaultDataFolder } from '../files/places';
import { APP_ID } from './appId';
import { READY_CHANNEL } from './channels';
import type { Host } from './host';
import { reduceMemoryUse } from './memoryFlags';
import { GameWindow } from './gameWindow';
import { type LaunchOptions, readLaunchOptions } from './launchOptions';

const options = readLaunchOptions(process.argv.slice(1));
const dataFolder = resolve(options.data ?? defaultDataFolder());

async function start(): Promise<{ window: GameWindow; hosting: Promise<Host> }> {
  await app.whenReady();
  // The window's place is not worth a message: without it, the window opens in the middle.
  const window = new GameWindow(new JsonFile(new DiskStore(dataFolder), 'window.json', () => undefined), options.play);
  // Loading the engine holds up this thread, and a page cannot start without it. So the page goes first, and the
  // engine loads while the page reads its script.
  const pageStarted = new Promise<void>((resolve) => {
    ipcMain.handle(READY_CHANNEL, async () => {
      resolve();
      await hosting;
    });
  });
  const hosting = pageStarted.then(async () => {
    const { Host } = await import('./host');
    const host = new Host(window, dataFolder);
    if (options.play) await host.play(options.play, process.cwd());
    return host;
  });
  return { window, hosting };
}

// The lock lives in the profile, so there is one window for each data folder.
app.setPath('userData', browserProfileFolder(dataFolder));
if (app.requestSingleInstanceLock(options)) {
  Menu.setApplicationMenu(null);
  reduceMemoryUse();
  app.on('window-all-closed', () => app.quit());
  // The installer's shortcut has this id. Without it, Windows gives a pinned shortcut a second button.
  if (process.platform === 'win32') app.setAppUserModelId(APP_ID);
  const started = start();
  started
    .then(({ hosting }) => hosting)
    .catch((error: unknown) => {
      dialog.showErrorBox('CPeria could not start', messageOf(error));
      app.exit(1);
    });
  // A second launch may come at any time once the lock is held, so it waits for the first to be ready.
  app.on('second-instance', async (_event, _argv, folder, second) => {
    const [{ window, hosting }, { play }] = [await started, second as LaunchOptions];
    window.raise();
    if (typeof play === 'string') await (await hosting).play(play, folder);
  });
} else {
  app.quit();
}
