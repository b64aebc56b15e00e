import { type BrowserWindow, dialog, shell } from 'electron';
import { basename, dirname } from 'node:path';
import { setTimeout as after } from 'node:timers/promises';
import { CPeriaError, messageOf } from '../engine/core/errors';
import { SearchCancelled } from '../engine/session/solver';
import type { WorldFile } from '../engine/core/source';
import type { Passage } from '../engine/core/text/passage';
import { WorldListing } from '../files/listing';
import { Searcher } from '../files/searcher';
import { type DraftVerdict, appraise } from '../engine/authoring/draftVerdict';
import { Drafts } from '../files/workshop/drafts';
import { type CheckReport, LiveEdit } from '../app/workshop/liveEdit';
import type { MazeDraft } from '../engine/authoring/mazeDraft';
import { isPlainText } from '../files/workshop/names';
import { Watch } from '../files/workshop/watch';
import { Workshop } from '../files/workshop/workshop';
import type { Stage } from './stage';
import type { ImportedGame } from '../app/protocol/workshop';

const EDITOR_PATIENCE_MS = 3000;

/** The part of the workshop that needs a desktop: dialogs, the system's editor and bin, and the game on the stage. */
export class WorkshopDesk {
  readonly drafts: Drafts;
  live: LiveEdit | undefined;
  private watch: Watch | undefined;
  /** Its own, so that checking an edit never cancels a hint. */
  private readonly searcher = new Searcher();

  constructor(
    private readonly stage: Stage,
    private readonly frame: BrowserWindow,
  ) {
    this.drafts = new Drafts(stage.library);
    this.followStage();
    // A file may have been saved while this was being loaded.
    if (this.live) this.reload(this.live, false);
  }

  /** Watches the files of whichever game is open. */
  followStage(): void {
    this.watch?.stop();
    this.searcher.cancel();
    this.live = this.watch = undefined;
    if (!this.stage.isOpen) return;
    const { listing, session } = this.stage.sitting;
    const live = (this.live = new LiveEdit(listing, session));
    this.watch = new Watch(listing, (pictures) => this.reload(live, pictures));
  }

  newWorld(title: string, from: string | undefined): string {
    return this.workshop.newWorld(title, from === undefined ? undefined : this.stage.shelved(from)).key;
  }

  async editFile(key: string, file: WorldFile | undefined): Promise<undefined> {
    const listing = this.stage.shelved(key);
    const world = listing instanceof WorldListing ? listing.folder : undefined;
    if (!file || !world) {
      // Shown and not opened, because on some systems a folder with the right name is a program.
      shell.showItemInFolder(listing.path);
      return undefined;
    }
    const path = world.locate(file);
    if (!isPlainText(path)) throw new CPeriaError(`${file} is a link to a file that is not plain text.`);
    // On Linux, Electron may never say how it went, and the page must still get its answer.
    const failure = await Promise.race([shell.openPath(path), after(EDITOR_PATIENCE_MS, '')]);
    if (failure === '') return undefined;
    shell.showItemInFolder(path);
    throw new CPeriaError(
      `Your computer did not open ${file} (${failure}). Open it yourself, with any text editor. It is in\n${dirname(path)}`,
    );
  }

  async export(key: string): Promise<string | undefined> {
    const listing = this.stage.shelved(key);
    const [kind, ending] = listing instanceof WorldListing ? ['World', 'zip'] : ['Maze', 'txt'];
    const { canceled, filePath } = await dialog.showSaveDialog(this.frame, {
      title: 'Export for a friend',
      defaultPath: `${listing.name}.${ending}`,
      filters: [{ name: kind, extensions: [ending] }],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    if (canceled) return undefined;
    this.workshop.export(listing, filePath);
    return basename(filePath);
  }

  async choose(what: 'file' | 'folder'): Promise<ImportedGame | undefined> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.frame, {
      title: what === 'file' ? 'Open a world’s zip or a maze' : 'Open a world’s folder',
      properties: [what === 'file' ? 'openFile' : 'openDirectory'],
      filters: what === 'file' ? [{ name: 'Worlds and mazes', extensions: ['zip', 'txt', 'yaml'] }] : [],
    });
    return canceled ? undefined : this.import(filePaths[0]);
  }

  import(path: string): ImportedGame {
    if (path === '')
      throw new CPeriaError('That is not a file on this computer. Save it first, and then drop it here.');
    const { listing, isNew } = this.workshop.import(path);
    const where = listing instanceof WorldListing ? 'on the title screen' : 'among the mazes of Hostage Rescue';
    const news = isNew
      ? `A copy of ${basename(path)} is now yours, here and ${where}.`
      : `You already have ${basename(path)}. It is ${where}.`;
    return { key: listing.key, news };
  }

  async bin(key: string): Promise<undefined> {
    const listing = this.stage.shelved(key);
    if (!listing.own) throw new CPeriaError('Only your own games can be moved to the bin.');
    try {
      await shell.trashItem(listing.path);
      return undefined;
    } catch (error) {
      throw new CPeriaError(`It was not moved to the bin (${messageOf(error)}). It is still at ${listing.path}.`);
    }
  }

  async jump(room: string): Promise<undefined> {
    await this.stage.inTurn(() => this.announce(this.live?.jump(room) ?? []));
    return undefined;
  }

  async audit(thorough: boolean): Promise<CheckReport | undefined> {
    return this.live
      ?.audit(this.searcher, thorough)
      .catch(unlessCancelled)
      .catch((error: unknown) => ({
        verdict: 'unknown',
        findings: [],
        summary: `The check failed. ${messageOf(error)}`,
      }));
  }

  appraise(draft: MazeDraft): Promise<DraftVerdict | undefined> {
    return appraise(draft, this.searcher).catch(unlessCancelled);
  }

  private get workshop(): Workshop {
    return new Workshop(this.stage.library);
  }

  private reload(live: LiveEdit, pictures: boolean): void {
    this.stage
      .inTurn(() => {
        if (live !== this.live) return;
        const passages = live.reload(pictures);
        if (passages.length === 0) return;
        this.announce(passages);
        this.stage.tell({ kind: 'edited' });
      })
      .catch((error: unknown) => this.stage.tell({ kind: 'problem', text: `Reloading failed: ${messageOf(error)}` }));
  }

  private announce(passages: readonly Passage[]): void {
    this.stage.sitting.remark(passages);
    this.stage.tell({ kind: 'remark', snapshot: this.stage.snapshot, passages });
    this.stage.watch();
  }
}

function unlessCancelled(error: unknown): undefined {
  if (error instanceof SearchCancelled) return undefined;
  throw error;
}
