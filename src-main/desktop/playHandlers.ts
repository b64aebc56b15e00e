import { app, type BrowserWindow, dialog, shell } from 'electron';
import * as z from 'zod/mini';
import type { GameController } from '../app/play/gameController';
import type { PlayCalls, Startup } from '../app/protocol/play';
import { settingsSchema } from '../app/userData/preferences';
import { LIMITS } from '../engine/core/limits';
import { DIFFICULTIES } from '../engine/maze/generator/mazeSpec';
import { AtomicFile } from '../files/atomicFile';
import { explained } from '../files/diskFault';
import { makeFolder } from '../files/folders';
import { dialogFolder } from './dialogFolder';
import { type Handlers, NO_ARGUMENTS, orNone, resultOf } from './ipc';

/** One character over the limit is enough for the session to refuse the line by name. */
const line = z.string().check(z.overwrite((text) => text.slice(0, LIMITS.lineLength + 1)));

export function playHandlers(
  controller: GameController,
  frame: BrowserWindow,
  startup: () => Startup,
): Handlers<PlayCalls> {
  const { files, data } = controller.catalog;

  async function exportTranscript(): Promise<string | undefined> {
    const { log, installed } = controller.game;
    const { canceled, filePath } = await dialog.showSaveDialog(frame, {
      title: 'Export the transcript',
      defaultPath: dialogFolder.suggest(`${installed.name} transcript.txt`),
      filters: [{ name: 'Text', extensions: ['txt'] }],
    });
    if (canceled) return undefined;
    dialogFolder.remember(filePath);
    explained(`The transcript could not be written to ${filePath}`, () => new AtomicFile(filePath).write(log.read()));
    return filePath;
  }

  return {
    startup: { takes: NO_ARGUMENTS, run: startup },
    mainMenu: { takes: NO_ARGUMENTS, run: () => controller.mainMenu() },
    mazes: { takes: NO_ARGUMENTS, run: () => controller.mazes() },
    open: {
      takes: z.tuple([z.string(), z.enum(['continue', 'new'])]),
      run: (key, how) => resultOf(() => controller.open(controller.listed(key), how)),
    },
    openRandomMaze: {
      takes: z.tuple([z.enum(DIFFICULTIES)]),
      run: (difficulty) => resultOf(() => controller.openRandomMaze(difficulty)),
    },
    send: { takes: z.tuple([line]), run: (text) => controller.send(text) },
    complete: {
      takes: z.tuple([line]),
      run: (text) => (controller.isOpen ? controller.game.session.complete(text) : []),
    },
    cancelSearch: { takes: NO_ARGUMENTS, run: () => controller.searches.cancel() },
    picture: {
      takes: z.tuple([z.string()]),
      run: async (name) => {
        const picture = await resultOf(() => files.picture(controller.game.installed, name));
        if (!picture.ok) controller.notify({ kind: 'problem', text: picture.problem });
        return picture.ok ? picture.value : undefined;
      },
    },
    slots: { takes: NO_ARGUMENTS, run: () => controller.game.session.slots.summaries() },
    deleteSlot: {
      takes: z.tuple([orNone(z.string())]),
      run: (name) =>
        resultOf(() => explained('The save was not deleted', () => void controller.game.saves.remove(name))),
    },
    exportTranscript: { takes: NO_ARGUMENTS, run: () => resultOf(exportTranscript) },
    changeSettings: {
      takes: z.tuple([z.exactPartial(settingsSchema)]),
      run: (change) => {
        const settings = data.preferences.change(change);
        if (change.guide) controller.volunteerVerdict();
        return settings;
      },
    },
    showMapsFolder: {
      takes: NO_ARGUMENTS,
      run: () =>
        resultOf(() => {
          explained(`${files.mapsFolder} could not be made`, () => makeFolder(files.mapsFolder));
          return void shell.showItemInFolder(files.mapsFolder);
        }),
    },
    close: { takes: NO_ARGUMENTS, run: () => controller.close() },
    quit: { takes: NO_ARGUMENTS, run: () => app.quit() },
  };
}
