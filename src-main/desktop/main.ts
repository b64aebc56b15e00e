import { app, dialog, ipcMain, Menu } from 'electron';
import { resolve } from 'node:path';
import { JsonFile } from '../app/userData/jsonFile';
import { messageOf } from '../engine/core/errors';
import { DiskStore } from '../files/diskStore';
import { browserProfileFolder, defaultDataFolder } from '../files/places';
import { READY_CHANNEL } from './channels';
import { reduceMemoryUse } from './memoryFlags';
import { GameWindow } from './gameWindow';
import { type LaunchOptions, readLaunchOptions } from './launchOptions';

const options = readLaunchOptions(process.argv.slice(1));
const dataFolder = resolve(options.data ?? defaultDataFolder());

async function start(): Promise<void> {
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
  const host = await hosting;

  app.on('second-instance', (_event, _argv, folder, second) => {
    window.raise();
    const { play } = second as LaunchOptions;
    if (typeof play === 'string') void host.play(play, folder);
  });
}

// The lock lives in the profile, so there is one window for each data folder.
app.setPath('userData', browserProfileFolder(dataFolder));
if (app.requestSingleInstanceLock(options)) {
  Menu.setApplicationMenu(null);
  reduceMemoryUse();
  app.on('window-all-closed', () => app.quit());
  start().catch((error: unknown) => {
    dialog.showErrorBox('CPeria could not start', messageOf(error));
    app.exit(1);
  });
} else {
  app.quit();
}
