import { shell } from 'electron';
import { basename } from 'node:path';
import type { InstalledGame } from '../app/ports/gameFiles';
import { CPeriaError, messageOf } from '../engine/core/errors';
import { SearchCancelled } from '../engine/session/solver';
import type { DataFolder } from '../files/dataFolder';
import { workerThread } from '../files/workerThread';
import { WorkerSearchRunner } from '../app/search/workerSearchRunner';
import { type DraftVerdict, appraise } from '../engine/authoring/draftVerdict';
import { Drafts } from '../files/workshop/drafts';
import { type CheckReport, LiveEdit } from '../app/workshop/liveEdit';
import type { MazeDraft } from '../engine/authoring/mazeDraft';
import { GameWatcher } from '../files/workshop/gameWatcher';
import type { Workshop } from '../files/workshop/workshop';
import type { GameController } from '../app/play/gameController';
import { type ExportedPage, type ImportedGame, isStarter } from '../app/protocol/workshop';
import type { NativeDialogs } from './nativeDialogs';

/** The part of the workshop that needs a desktop: dialogs, the system's bin, and the open game. */
export class DesktopWorkshop {
  readonly drafts: Drafts;
  live: LiveEdit | undefined;
  private watcher: GameWatcher | undefined;
  /** Its own, so that checking an edit never cancels a hint. */
  private readonly searches = new WorkerSearchRunner(workerThread());

  constructor(
    private readonly controller: GameController,
    private readonly folder: DataFolder,
    private readonly dialogs: NativeDialogs,
  ) {
    this.drafts = new Drafts(folder);
    this.followOpenGame();
  }

  /** Watches the files of whichever game is open. */
  followOpenGame(): void {
    this.watcher?.stop();
    this.searches.cancel();
    this.live = this.watcher = undefined;
    if (!this.controller.isOpen || this.controller.game.installed.deleted) return;
    const { installed, session } = this.controller.game;
    const live = (this.live = new LiveEdit(this.controller.catalog, installed, session));
    this.watcher = new GameWatcher(installed.path, (pictures) => this.reload(live, pictures));
  }

  async newWorld(title: string, from: string): Promise<string> {
    const original = isStarter(from) ? from : this.controller.listed(from);
    return (await this.workshop()).newWorld(title, original).key;
  }

  /** Shown and not opened, because on some systems a folder with the right name is a program. */
  showFolder(key: string): undefined {
    shell.showItemInFolder(this.withFiles(key).path);
  }

  async export(key: string): Promise<string | undefined> {
    const game = this.withFiles(key);
    const path = await this.dialogs.whereToSave(
      'Export for a friend',
      `${game.name}.${game.kind === 'maze' ? 'txt' : 'zip'}`,
    );
    if (path) await (await this.workshop()).export(game, path);
    return path && basename(path);
  }

  async exportPage(key: string): Promise<ExportedPage | undefined> {
    const what = key === 'rescue' ? 'mazes' : this.controller.listed(key);
    const path = await this.dialogs.whereToSave('Export as a web page', `${what === 'mazes' ? key : what.name}.html`);
    if (!path) return undefined;
    const { writeWebPage } = await import('../files/workshop/webPage');
    // A runner of its own, which no edit or hint cancels.
    const warnings = await writeWebPage(this.controller.catalog, new WorkerSearchRunner(workerThread()), what, path);
    return { name: basename(path), warnings };
  }

  async choose(what: 'file' | 'folder'): Promise<ImportedGame | undefined> {
    const path = await (what === 'file'
      ? this.dialogs.whatToOpen('Open a world’s zip or a maze', ['zip', 'txt', 'yaml'])
      : this.dialogs.whatToOpen('Open a world’s folder'));
    return path === undefined ? undefined : this.import(path);
  }

  async import(path: string): Promise<ImportedGame> {
    if (path === '')
      throw new CPeriaError('That is not a file on this computer. Save it first, and then drop it here.');
    const { game, isNew } = await (await this.workshop()).import(path);
    const where = game.kind === 'adventure' ? 'on the title screen' : 'among the mazes of Hostage Rescue';
    const news = isNew
      ? `A copy of ${basename(path)} is now yours, here and ${where}.`
      : `You already have ${basename(path)}. It is ${where}.`;
    return { key: game.key, news };
  }

  async bin(key: string): Promise<undefined> {
    const game = this.withFiles(key);
    if (!game.own) throw new CPeriaError('Only your own games can be moved to the bin.');
    try {
      await shell.trashItem(game.path);
      return undefined;
    } catch (error) {
      throw new CPeriaError(`It was not moved to the bin (${messageOf(error)}). It is still at ${game.path}.`);
    }
  }

  async check(): Promise<CheckReport | undefined> {
    return this.live
      ?.check(this.searches)
      .catch(unlessCancelled)
      .catch((error: unknown) => ({
        verdict: 'unknown',
        summary: `The check failed. ${messageOf(error)}`,
      }));
  }

  appraise(draft: MazeDraft): Promise<DraftVerdict | undefined> {
    return appraise(draft, this.searches).catch(unlessCancelled);
  }

  /** Loaded when first needed, because it brings the YAML and zip libraries with it. */
  private async workshop(): Promise<Workshop> {
    return new (await import('../files/workshop/workshop')).Workshop(this.folder);
  }

  private withFiles(key: string): InstalledGame {
    const game = this.controller.listed(key);
    if (game.deleted) throw new CPeriaError('The file of that maze is gone. It is listed for the sake of its saves.');
    return game;
  }

  private reload(live: LiveEdit, pictures: boolean): void {
    this.controller
      .enqueue(async () => {
        const passages = live === this.live ? await live.reload(pictures) : [];
        if (passages.length === 0 || live !== this.live) return;
        this.controller.announce(passages);
        this.controller.notify({ kind: 'edited' });
      })
      .catch((error: unknown) =>
        this.controller.notify({ kind: 'problem', text: `Reloading failed: ${messageOf(error)}` }),
      );
  }
}

function unlessCancelled(error: unknown): undefined {
  if (error instanceof SearchCancelled) return undefined;
  throw error;
}
