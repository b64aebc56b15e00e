import * as z from 'zod/mini';
import type { GameController } from '../app/play/gameController';
import type { EditorCalls } from '../app/protocol/editor';
import type { Result } from '../app/protocol/play';
import { resultOf } from '../app/protocol/result';
import { dataPathSchema, worldEditSchema } from '../engine/authoring/world/worldEdit';
import { CPeriaError } from '../engine/core/errors';
import type { DataFolder } from '../files/dataFolder';
import type { DesktopEditor } from './desktopEditor';
import { type Handlers, NO_ARGUMENTS, orNone } from './ipc';
import type { NativeDialogs } from './nativeDialogs';

const text = z.string().check(z.maxLength(5000));

/** The world editor's calls. The code behind them is loaded when a world is first opened. */
export function editorHandlers(
  controller: GameController,
  folder: DataFolder,
  dialogs: NativeDialogs,
): Handlers<EditorCalls> {
  let current: DesktopEditor | undefined;
  const open = (): DesktopEditor => {
    if (!current) throw new CPeriaError('No world is open in the editor.');
    return current;
  };
  const trying = <Value>(action: (editor: DesktopEditor) => Value | Promise<Value>): Promise<Result<Value>> =>
    resultOf(() => action(open()));
  const replace = (next: DesktopEditor | undefined): void => {
    current?.close();
    current = next;
  };

  return {
    openWorld: {
      takes: z.tuple([text]),
      run: (key) =>
        resultOf(async () => {
          const { DesktopEditor } = await import('./desktopEditor');
          replace(new DesktopEditor(controller.listed(key), controller, folder, dialogs));
          return open().opening;
        }),
    },
    closeWorld: { takes: NO_ARGUMENTS, run: () => replace(undefined) },
    editWorld: {
      takes: z.tuple([worldEditSchema, z.int(), orNone(text)]),
      run: (edit, revision, group) => JSON.stringify(open().forEditing().edit(edit, revision, group)),
    },
    keepPendingEdit: {
      takes: z.tuple([orNone(worldEditSchema), z.int()]),
      run: (edit, revision) => current?.editor.keepPending(edit, revision),
    },
    travelEdits: {
      takes: z.tuple([z.enum(['undo', 'redo'])]),
      run: (way) => JSON.stringify(open().forEditing().travel(way)),
    },
    dependents: {
      takes: z.tuple([dataPathSchema]),
      run: (path) => trying(({ editor }) => editor.document.dependents(path)),
    },
    roomPreview: { takes: z.tuple([z.int()]), run: (room) => current?.roomPreview(room) },
    momentPreview: {
      takes: z.tuple([dataPathSchema, z.int()]),
      run: (path, room) => current?.momentPreview(path, room),
    },
    worldPicture: { takes: z.tuple([text]), run: (name) => current?.picture(name) },
    addPicture: { takes: NO_ARGUMENTS, run: () => trying((editor) => editor.addPicture()) },
    proveWorld: { takes: NO_ARGUMENTS, run: () => resultOf(() => current?.prover.prove(current.editor.document)) },
    auditWorld: { takes: NO_ARGUMENTS, run: () => resultOf(() => current?.audit()) },
    showSavedFile: { takes: NO_ARGUMENTS, run: () => dialogs.showLastSaved() },
    playWorld: { takes: z.tuple([orNone(text)]), run: (room) => trying((editor) => editor.play(room)) },
  };
}
