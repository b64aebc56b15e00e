import { GameCatalog } from '../app/catalog/gameCatalog';
import { PAGE_PARTS, type PageContents } from '../app/export/pageContents';
import { GameController } from '../app/play/gameController';
import { playCalls } from '../app/play/playCalls';
import { previewCalls } from '../app/preview/previewCalls';
import type { Answer, Bridge, Calls, Notice, Startup } from '../app/protocol/play';
import type { Served } from '../app/protocol/result';
import { WorkerSearchRunner } from '../app/search/workerSearchRunner';
import { UserData } from '../app/userData/userData';
import { aside } from '../engine/core/text/passage';
import { BrowserDialogs } from './browserDialogs';
import { BrowserStore, type KeyValues, KeyValuesInMemory } from './browserStore';
import { EmbeddedGameFiles } from './embeddedGameFiles';
import { webWorker } from './webWorker';

const NO_STORAGE =
  'This browser gives the page nowhere to keep your progress, so it is lost when you leave. To keep it, choose Load and then Save to a file.';

const dataIn = <Value>(id: string): Value => JSON.parse(document.getElementById(id)?.textContent ?? '') as Value;

/** Puts the application together in a browser, and serves the renderer's calls as the desktop's main process does. */
export class WebHost implements Bridge {
  private readonly contents = dataIn<PageContents>(PAGE_PARTS.contents);
  private readonly controller: GameController;
  private readonly calls: Partial<Served<Calls>>;
  private listener: ((notice: Notice) => void) | undefined;
  /** Those that come before the renderer listens. */
  private readonly earlyNotices: Notice[] = [];

  constructor() {
    const notify = (notice: Notice): void =>
      void (this.listener ? this.listener(notice) : this.earlyNotices.push(notice));
    const report = (text: string): void => notify({ kind: 'problem', text });
    const store = new BrowserStore(storageOrMemory(report), `cperia/${encodeURIComponent(this.contents.id)}/`);
    const catalog = new GameCatalog(new EmbeddedGameFiles(this.contents.games, store), new UserData(store, report));
    const searches = new WorkerSearchRunner(webWorker, (spent) => notify({ kind: 'searching', spent }));
    this.controller = new GameController(catalog, searches, notify);
    catalog.data.preferences.onChange = (settings) => notify({ kind: 'settings', settings });
    this.calls = {
      ...playCalls(this.controller, new BrowserDialogs()),
      ...previewCalls(() => this.controller.game.session),
      startup: () => this.startup(),
      send: async (line) => this.withNowhereToExit(await this.controller.send(line)),
    };
    // A phone may end a hidden page without a word.
    document.addEventListener('visibilitychange', () => this.controller.flush());
    addEventListener('pagehide', () => this.controller.flush());
  }

  async call<Name extends keyof Calls>(name: Name, ...args: Parameters<Calls[Name]>): Promise<ReturnType<Calls[Name]>> {
    const call = this.calls[name] as ((...args: unknown[]) => ReturnType<Calls[Name]>) | undefined;
    if (!call) throw new Error(`A page cannot do "${name}".`);
    // As across IPC, neither side gets the other's objects.
    return structuredClone(await call(...args));
  }

  async importDropped(): ReturnType<Bridge['importDropped']> {
    return { ok: false, problem: 'A page holds only the game that it was made with.' };
  }

  listen(listener: (notice: Notice) => void): void {
    this.listener = listener;
    queueMicrotask(() => this.earlyNotices.splice(0).forEach(listener));
  }

  private async startup(): Promise<Startup> {
    const { controller } = this;
    const { files, data } = controller.catalog;
    const { version, standalone } = this.contents;
    const mainMenu = standalone === 'mazes' ? controller.mainMenu() : undefined;
    const key = mainMenu ? mainMenu.latest?.key : [...files.worlds(), ...files.mazes()][0].key;
    const opening = key === undefined ? undefined : await controller.open(controller.listed(key), 'continue');
    const notices = dataIn<string>(PAGE_PARTS.notices);
    return { version, standalone, notices, mainMenu, opening, settings: data.preferences.settings, problems: [] };
  }

  /** A page cannot close itself, and one with a single game has no menu either. */
  private withNowhereToExit({ reply, snapshot }: Answer): Answer {
    if (!reply.leave) return { reply, snapshot };
    if (this.contents.standalone === 'mazes') return { snapshot, reply: { ...reply, leave: 'menu' } };
    const passages = [...reply.passages, aside('To stop, just close this page. It opens again where you left it.')];
    return { snapshot, reply: { ...reply, passages, leave: undefined } };
  }
}

function storageOrMemory(report: (problem: string) => void): KeyValues {
  try {
    // In a sandboxed frame, or with cookies blocked, merely asking for it throws.
    if (localStorage) return localStorage;
  } catch {
    // It is reported below.
  }
  report(NO_STORAGE);
  return new KeyValuesInMemory();
}
