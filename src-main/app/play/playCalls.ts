import { CPeriaError, SaveError } from '../../engine/core/errors';
import { SaveCodec } from '../../engine/session/saveCodec';
import type { FileDialogs } from '../ports/fileDialogs';
import type { PlayCalls } from '../protocol/play';
import { resultOf, type Served } from '../protocol/result';
import type { GameController } from './gameController';

/** The window's calls that are answered alike on every platform. */
export function playCalls(
  controller: GameController,
  dialogs: FileDialogs,
): Served<Omit<PlayCalls, 'startup' | 'showMapsFolder' | 'quit'>> {
  const { files, data } = controller.catalog;
  return {
    mainMenu: () => controller.mainMenu(),
    mazes: () => controller.mazes(),
    open: (key, how) => resultOf(() => controller.open(controller.listed(key), how)),
    openRandomMaze: (difficulty) => resultOf(() => controller.openRandomMaze(difficulty)),
    send: (line) => controller.send(line),
    complete: (line) => (controller.isOpen ? controller.game.session.complete(line) : []),
    cancelSearch: () => controller.searches.cancel(),
    async picture(name) {
      const picture = await resultOf(() => files.picture(controller.game.installed, name));
      if (!picture.ok) controller.notify({ kind: 'problem', text: picture.problem });
      return picture.ok ? picture.value : undefined;
    },
    slots: () => controller.game.session.slots.summaries(),
    deleteSlot: (name) =>
      resultOf(() => failingAs('The save was not deleted', () => void controller.game.saves.remove(name))),
    exportSave: () =>
      resultOf(() => dialogs.saveText('Save this game as a file', 'Save.dat', controller.game.session.save())),
    importSave: () =>
      resultOf(async () => {
        const text = await dialogs.openText('Load a saved game', 'dat');
        if (text === undefined) return undefined;
        const { session, saves } = controller.game;
        return failingAs('That file was not loaded', () => {
          new SaveCodec(session.game).read(text);
          return saves.keep(text, 'from a file');
        });
      }),
    exportTranscript: () =>
      resultOf(() => {
        const { log, installed } = controller.game;
        const text = failingAs('The transcript cannot be read', () => log.read());
        return dialogs.saveText('Export the transcript', `${installed.name} transcript.txt`, text);
      }),
    changeSettings(change) {
      const settings = data.preferences.change(change);
      if (change.guide) controller.volunteerVerdict();
      return settings;
    },
    close: () => controller.close(),
  };
}

function failingAs<Value>(failure: string, action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    throw error instanceof SaveError ? new CPeriaError(`${failure}, because ${error.message}.`) : error;
  }
}
