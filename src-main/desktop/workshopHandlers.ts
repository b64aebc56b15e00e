import { type BrowserWindow, ipcMain } from 'electron';
import * as z from 'zod/mini';
import { resultOf } from '../app/protocol/result';
import { draftSchema } from '../engine/authoring/mazeDraft';
import type { Result } from '../app/protocol/play';
import type { DataFolder } from '../files/dataFolder';
import { iconSet } from '../files/iconFile';
import { DROP_CHANNEL } from './channels';
import { type Handlers, NO_ARGUMENTS, orNone } from './ipc';
import type { GameController } from '../app/play/gameController';
import type { WorkshopCalls } from '../app/protocol/workshop';
import type { DesktopWorkshop } from './desktopWorkshop';
import type { NativeDialogs } from './nativeDialogs';

/** Soon enough for any author, and late enough to add nothing to the launch. */
const WATCH_AFTER_MS = 1500;

const text = z.string().check(z.maxLength(5000));
const textOrNone = orNone(text);
const oneDraft = z.tuple([draftSchema]);

/** The workshop's calls. The code behind them is loaded when the first is made, or a game has been opened. */
export function workshopHandlers(
  controller: GameController,
  folder: DataFolder,
  dialogs: NativeDialogs,
  frame: BrowserWindow,
): Handlers<WorkshopCalls> {
  let loading: Promise<DesktopWorkshop> | undefined;
  let loaded: DesktopWorkshop | undefined;
  const load = (): Promise<DesktopWorkshop> =>
    (loading ??= import('./desktopWorkshop').then(
      ({ DesktopWorkshop }) => (loaded = new DesktopWorkshop(controller, folder, dialogs)),
    ));
  const trying = <Value>(action: (workshop: DesktopWorkshop) => Value | Promise<Value>): Promise<Result<Value>> =>
    resultOf(async () => action(await load()));

  controller.onChange = () => {
    if (loaded) loaded.followOpenGame();
    else if (controller.isOpen) setTimeout(load, WATCH_AFTER_MS).unref();
  };

  // Only the preload can reach this channel, and only with a file that the player dropped: the page names no path.
  ipcMain.handle(DROP_CHANNEL, (event, path: unknown) => {
    if (event.senderFrame !== frame.webContents.mainFrame) throw new Error('There is no such call.');
    return trying((workshop) => workshop.import(text.parse(path)));
  });

  return {
    newWorld: {
      takes: z.tuple([z.string().check(z.maxLength(200)), z.string()]),
      run: (title, from) => trying((workshop) => workshop.newWorld(title, from)),
    },
    showFolder: { takes: z.tuple([text]), run: (key) => trying((workshop) => workshop.showFolder(key)) },
    exportGame: { takes: z.tuple([text]), run: (key) => trying((workshop) => workshop.export(key)) },
    exportPage: { takes: z.tuple([text]), run: (key) => trying((workshop) => workshop.exportPage(key)) },
    importGame: {
      takes: z.tuple([z.enum(['file', 'folder'])]),
      run: (what) => trying((workshop) => workshop.choose(what)),
    },
    binGame: { takes: z.tuple([text]), run: (key) => trying((workshop) => workshop.bin(key)) },

    searchIcons: { takes: z.tuple([z.string().check(z.maxLength(200))]), run: (query) => iconSet().search(query) },

    editStatus: { takes: NO_ARGUMENTS, run: async () => (await load()).live?.status() },
    check: { takes: NO_ARGUMENTS, run: async () => (await load()).check() },

    drafts: { takes: NO_ARGUMENTS, run: async () => (await load()).drafts.list() },
    beginDraft: {
      takes: z.tuple([textOrNone]),
      run: (key) => trying(({ drafts }) => drafts.begin(key === undefined ? undefined : controller.listed(key))),
    },
    keepDraft: { takes: oneDraft, run: (draft) => trying(({ drafts }) => void drafts.keep(draft)) },
    dropDraft: { takes: z.tuple([draftSchema.shape.id]), run: (id) => trying(({ drafts }) => void drafts.drop(id)) },
    appraiseDraft: { takes: oneDraft, run: async (draft) => (await load()).appraise(draft) },
    testDraft: {
      takes: oneDraft,
      run: (draft) => trying(({ drafts }) => controller.open(drafts.forTrial(draft), 'trial')),
    },
    saveDraft: { takes: oneDraft, run: (draft) => trying(({ drafts }) => drafts.save(draft)) },
  };
}
