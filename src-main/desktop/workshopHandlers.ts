import { type BrowserWindow, ipcMain } from 'electron';
import * as z from 'zod/mini';
import { WORLD_FILES } from '../engine/core/source';
import { draftSchema } from '../engine/authoring/mazeDraft';
import type { Result } from '../app/protocol/play';
import { DROP_CHANNEL } from './channels';
import { attempt, type Handlers, NO_ARGUMENTS, orNone } from './ipc';
import type { Stage } from './stage';
import type { WorkshopCalls } from '../app/protocol/workshop';
import type { WorkshopDesk } from './workshopDesk';

/** Soon enough for any author, and late enough to add nothing to the launch. */
const WATCH_AFTER_MS = 1500;

const text = z.string().check(z.maxLength(5000));
const textOrNone = orNone(text);
const oneDraft = z.tuple([draftSchema]);

/** The workshop's calls. The code behind them is loaded when the first is made, or a game has been opened. */
export function workshopHandlers(stage: Stage, frame: BrowserWindow): Handlers<WorkshopCalls> {
  let loading: Promise<WorkshopDesk> | undefined;
  let loaded: WorkshopDesk | undefined;
  const desk = (): Promise<WorkshopDesk> =>
    (loading ??= import('./workshopDesk').then(({ WorkshopDesk }) => (loaded = new WorkshopDesk(stage, frame))));
  const trying = <Value>(action: (desk: WorkshopDesk) => Value | Promise<Value>): Promise<Result<Value>> =>
    attempt(async () => action(await desk()));

  stage.onChange = () => {
    if (loaded) loaded.followStage();
    else if (stage.isOpen) setTimeout(desk, WATCH_AFTER_MS).unref();
  };

  // Only the preload can reach this channel, and only with a file that the player dropped: the page names no path.
  ipcMain.handle(DROP_CHANNEL, (event, path: unknown) => {
    if (event.senderFrame !== frame.webContents.mainFrame) throw new Error('There is no such call.');
    return trying((desk) => desk.import(text.parse(path)));
  });

  return {
    newWorld: {
      takes: z.tuple([z.string().check(z.maxLength(200)), textOrNone]),
      run: (title, from) => trying((desk) => desk.newWorld(title, from)),
    },
    editFile: {
      takes: z.tuple([text, orNone(z.enum(WORLD_FILES))]),
      run: (key, file) => trying((desk) => desk.editFile(key, file)),
    },
    exportGame: { takes: z.tuple([text]), run: (key) => trying((desk) => desk.export(key)) },
    importGame: { takes: z.tuple([z.enum(['file', 'folder'])]), run: (what) => trying((desk) => desk.choose(what)) },
    binGame: { takes: z.tuple([text]), run: (key) => trying((desk) => desk.bin(key)) },

    editStatus: { takes: NO_ARGUMENTS, run: async () => (await desk()).live?.survey() },
    check: { takes: z.tuple([z.boolean()]), run: async (thorough) => (await desk()).audit(thorough) },
    jump: { takes: z.tuple([text]), run: (room) => trying((desk) => desk.jump(room)) },

    drafts: { takes: NO_ARGUMENTS, run: async () => (await desk()).drafts.list() },
    beginDraft: {
      takes: z.tuple([textOrNone]),
      run: (key) => trying(({ drafts }) => drafts.begin(key === undefined ? undefined : stage.shelved(key))),
    },
    keepDraft: { takes: oneDraft, run: (draft) => trying(({ drafts }) => void drafts.keep(draft)) },
    dropDraft: { takes: z.tuple([draftSchema.shape.id]), run: (id) => trying(({ drafts }) => void drafts.drop(id)) },
    appraiseDraft: { takes: oneDraft, run: async (draft) => (await desk()).appraise(draft) },
    testDraft: { takes: oneDraft, run: (draft) => trying(({ drafts }) => stage.open(drafts.forTrial(draft), 'trial')) },
    saveDraft: { takes: oneDraft, run: (draft) => trying(({ drafts }) => drafts.save(draft)) },
  };
}
