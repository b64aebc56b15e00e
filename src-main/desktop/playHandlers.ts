import { app, shell } from 'electron';
import * as z from 'zod/mini';
import type { GameController } from '../app/play/gameController';
import { playCalls } from '../app/play/playCalls';
import type { FileDialogs } from '../app/ports/fileDialogs';
import type { PlayCalls, Startup } from '../app/protocol/play';
import { resultOf } from '../app/protocol/result';
import { settingsSchema } from '../app/userData/preferences';
import { LIMITS } from '../engine/core/limits';
import { DIFFICULTIES } from '../engine/maze/generator/mazeSpec';
import { explained } from '../files/diskFault';
import { makeFolder } from '../files/folders';
import { type Handlers, NO_ARGUMENTS, orNone } from './ipc';

/** One character over the limit is enough for the session to refuse the line by name. */
const oneLine = z.tuple([z.string().check(z.overwrite((text) => text.slice(0, LIMITS.lineLength + 1)))]);

export function playHandlers(
  controller: GameController,
  dialogs: FileDialogs,
  startup: () => Startup,
): Handlers<PlayCalls> {
  const calls = playCalls(controller, dialogs);

  function showMapsFolder(): undefined {
    const { mapsFolder } = controller.catalog.files;
    explained(`${mapsFolder} could not be made`, () => makeFolder(mapsFolder));
    shell.showItemInFolder(mapsFolder);
  }

  return {
    startup: { takes: NO_ARGUMENTS, run: startup },
    mainMenu: { takes: NO_ARGUMENTS, run: calls.mainMenu },
    mazes: { takes: NO_ARGUMENTS, run: calls.mazes },
    open: { takes: z.tuple([z.string(), z.enum(['continue', 'new'])]), run: calls.open },
    openRandomMaze: { takes: z.tuple([z.enum(DIFFICULTIES)]), run: calls.openRandomMaze },
    send: { takes: oneLine, run: calls.send },
    complete: { takes: oneLine, run: calls.complete },
    cancelSearch: { takes: NO_ARGUMENTS, run: calls.cancelSearch },
    picture: { takes: z.tuple([z.string()]), run: calls.picture },
    slots: { takes: NO_ARGUMENTS, run: calls.slots },
    deleteSlot: { takes: z.tuple([orNone(z.string())]), run: calls.deleteSlot },
    exportSave: { takes: NO_ARGUMENTS, run: calls.exportSave },
    importSave: { takes: NO_ARGUMENTS, run: calls.importSave },
    exportTranscript: { takes: NO_ARGUMENTS, run: calls.exportTranscript },
    changeSettings: { takes: z.tuple([z.exactPartial(settingsSchema)]), run: calls.changeSettings },
    showMapsFolder: { takes: NO_ARGUMENTS, run: () => resultOf(showMapsFolder) },
    close: { takes: NO_ARGUMENTS, run: calls.close },
    quit: { takes: NO_ARGUMENTS, run: () => app.quit() },
  };
}
