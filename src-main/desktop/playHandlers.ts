import { app, type BrowserWindow, dialog } from 'electron';
import * as z from 'zod/mini';
import { LIMITS } from '../engine/core/limits';
import { DIFFICULTIES } from '../engine/maze/generator/order';
import { WorldListing } from '../files/listing';
import { freshSeed } from '../files/seed';
import { settingsSchema } from '../app/userData/preferences';
import { readMazes, readShelf } from '../app/catalog/menuEntries';
import type { Startup, PlayCalls } from '../app/protocol/play';
import { attempt, type Handlers, NO_ARGUMENTS, orNone } from './ipc';
import type { Stage } from './stage';

/** One character over the limit is enough for the session to refuse the line by name. */
const line = z.string().check(z.overwrite((text) => text.slice(0, LIMITS.lineLength + 1)));

export function playHandlers(stage: Stage, frame: BrowserWindow, boot: () => Startup): Handlers<PlayCalls> {
  const { library } = stage;

  return {
    startup: { takes: NO_ARGUMENTS, run: boot },
    mainMenu: {
      takes: NO_ARGUMENTS,
      run: () => {
        stage.flush();
        return readShelf(library);
      },
    },
    mazes: {
      takes: NO_ARGUMENTS,
      run: () => {
        stage.flush();
        return readMazes(library);
      },
    },
    open: {
      takes: z.tuple([z.string(), z.enum(['continue', 'new'])]),
      run: (key, how) => attempt(() => stage.open(stage.shelved(key), how)),
    },
    openRandomMaze: {
      takes: z.tuple([z.enum(DIFFICULTIES)]),
      run: (difficulty) =>
        attempt(async () => {
          const order = { seed: freshSeed(), difficulty };
          const { text } = await stage.searcher.generate(order);
          return stage.open(library.keepRandomMaze(order, text), 'new');
        }),
    },
    send: { takes: z.tuple([line]), run: (text) => stage.send(text) },
    complete: { takes: z.tuple([line]), run: (text) => (stage.isOpen ? stage.sitting.session.complete(text) : []) },
    cancelSearch: { takes: NO_ARGUMENTS, run: () => stage.searcher.cancel() },
    picture: {
      takes: z.tuple([z.string()]),
      run: async (key) => {
        const { listing } = stage.sitting;
        const picture = await attempt(() =>
          listing instanceof WorldListing ? listing.folder.picture(key) : undefined,
        );
        if (picture.ok) return picture.value;
        stage.tell({ kind: 'problem', text: picture.problem });
        return undefined;
      },
    },
    slots: { takes: NO_ARGUMENTS, run: () => stage.sitting.session.slots.summaries() },
    deleteSlot: {
      takes: z.tuple([orNone(z.string())]),
      run: async (name) => {
        const result = await attempt(() => void stage.sitting.saves.remove(name));
        return result.ok ? result : { ok: false, problem: `The save was not deleted, because ${result.problem}.` };
      },
    },
    exportTranscript: {
      takes: NO_ARGUMENTS,
      run: () =>
        attempt(async () => {
          const { log, listing } = stage.sitting;
          const { canceled, filePath } = await dialog.showSaveDialog(frame, {
            title: 'Export the transcript',
            defaultPath: `${listing.name} transcript.txt`,
            filters: [{ name: 'Text', extensions: ['txt'] }],
          });
          if (!canceled) log.exportTo(filePath);
          return !canceled;
        }),
    },
    changeSettings: {
      takes: z.tuple([z.exactPartial(settingsSchema)]),
      run: (change) => {
        const settings = library.data.preferences.change(change);
        if (change.guide) stage.watch();
        return settings;
      },
    },
    close: { takes: NO_ARGUMENTS, run: () => stage.close() },
    quit: { takes: NO_ARGUMENTS, run: () => app.quit() },
  };
}
