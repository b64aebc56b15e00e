import { dequal } from 'dequal';
import type { IconFinder } from '../../engine/authoring/world/artGuesses';
import { outlineOf } from '../../engine/authoring/world/outline';
import { WorldDocument } from '../../engine/authoring/world/worldDocument';
import type { DataPath, WorldEdit, WorldTexts } from '../../engine/authoring/world/worldEdit';
import { CPeriaError, SaveError } from '../../engine/core/errors';
import { WORLD_FILES } from '../../engine/core/source';
import type { EditableFiles, WorldBytes } from '../ports/editableFiles';
import { backupOf, type FileStore } from '../ports/fileStore';
import type { InstalledGame } from '../ports/gameFiles';
import type { EditOutcome, EditorSnapshot } from '../protocol/editor';
import { EditHistory, historySchema } from './editHistory';
import { PendingEdit } from './pendingEdit';
import { storedFor } from './storedFor';

const MOST_RECENT = 8;
const CHANGED_OUTSIDE =
  'Another program has just changed this world’s files. They are shown as they now are, and your last step was not taken.';

/** A world that is open in the editor. Every edit is saved at once, so the files are never behind the screen. */
export class WorldEditor {
  document: WorldDocument;
  /** What Undo calls the typing that a crash had cut short, and that opening the world has now saved. */
  readonly recovered: string | undefined;
  private readonly pending: PendingEdit;
  private bytes: WorldBytes;
  private history: EditHistory;
  /** The versions that Undo and Redo are likely to go back to, which then need not be parsed again. */
  private recent: { bytes: WorldBytes; document: WorldDocument }[] = [];
  private revision = 0;
  /** The last revision that another program made. */
  private outsideRevision = 0;

  constructor(
    readonly installed: InstalledGame,
    private readonly files: EditableFiles,
    private readonly store: FileStore,
    private readonly findIcon: IconFinder,
  ) {
    this.bytes = files.read();
    this.document = WorldDocument.of(this.textsOf(this.bytes));
    const digest = files.digest(this.bytes);
    this.history = new EditHistory(
      storedFor(store, this.historyPath, digest, historySchema) ??
        storedFor(store, backupOf(this.historyPath), digest, historySchema),
    );
    this.pending = new PendingEdit(store, `edits/${installed.saveName}.pending`);
    const cutShort = this.pending.read(digest);
    if (cutShort) this.edit(cutShort, this.revision);
    this.pending.discard();
    this.recovered = this.revision > 0 ? this.history.undoLabel : undefined;
  }

  get snapshot(): EditorSnapshot {
    const { document, history, revision } = this;
    return {
      key: this.installed.key,
      revision,
      texts: document.texts,
      world: document.game && outlineOf(document.game),
      findings: document.findings.map((finding) => document.locate(finding)),
      undo: history.undoLabel,
      redo: history.redoLabel,
    };
  }

  /** @param seen the revision that the author was looking at */
  edit(edit: WorldEdit, seen: number, group?: string): EditOutcome {
    return this.attempt(seen, () => {
      const { document, label, select } = this.document.edited(edit, this.findIcon);
      const [before, after] = [this.bytes, { ...this.bytes }];
      for (const file of WORLD_FILES) {
        if (document.texts[file] !== this.document.texts[file])
          after[file] = this.files.encode(document.texts[file], before[file]);
      }
      if (dequal(before, after)) return select;
      this.save(after, document, this.history.with(label, before, after, group));
      return select;
    });
  }

  /** Works out an edit, and saves nothing. */
  dryRun(edit: WorldEdit): void {
    try {
      const { document } = this.document.edited(edit, this.findIcon);
      this.files.encode(document.texts['World.yaml'], this.bytes['World.yaml']);
      if (document.game) outlineOf(document.game);
    } catch (error) {
      if (!(error instanceof CPeriaError)) throw error;
    }
  }

  travel(way: 'undo' | 'redo'): EditOutcome {
    return this.attempt(this.revision, () => {
      const next = this.history.travelled(way, this.bytes);
      if (next) this.save(next.bytes, this.documentOf(next.bytes), next.history);
      return undefined;
    });
  }

  /** What is being typed, or nothing once the author has given it up. Any edit takes its place. */
  keepPending(edit: WorldEdit | undefined, seen: number): void {
    if (edit && seen >= this.outsideRevision) this.pending.keep(edit, this.files.digest(this.bytes));
    else this.pending.discard();
  }

  /**
   * Takes in what another program has saved. The edits before it can no longer be undone, since that would undo it too.
   * @returns whether there was anything
   */
  refresh(): boolean {
    const bytes = this.files.read();
    if (dequal(bytes, this.bytes)) return false;
    [this.document, this.bytes] = [this.documentOf(bytes), bytes];
    this.history = new EditHistory();
    this.outsideRevision = ++this.revision;
    return true;
  }

  private attempt(seen: number, action: () => DataPath | undefined): EditOutcome {
    try {
      this.refresh();
      if (seen < this.outsideRevision) throw new CPeriaError(CHANGED_OUTSIDE);
      const select = action();
      return { snapshot: this.snapshot, select };
    } catch (error) {
      if (!(error instanceof CPeriaError)) throw error;
      return { snapshot: this.snapshot, refusal: error.message };
    } finally {
      this.pending.discard();
    }
  }

  private save(bytes: WorldBytes, document: WorldDocument, history: EditHistory): void {
    // The history goes first, so that whenever the program is killed, either it or its backup fits the files.
    ifPossible(() => this.store.rename(this.historyPath, backupOf(this.historyPath)));
    this.storeHistory(history, bytes);
    try {
      // Making the edit took time, in which another program may have saved.
      if (this.refresh()) throw new CPeriaError(CHANGED_OUTSIDE);
      this.files.write(this.bytes, bytes);
    } catch (error) {
      this.storeHistory(this.history, this.bytes);
      throw error;
    }
    this.recent = [{ bytes: this.bytes, document: this.document }, ...this.recent].slice(0, MOST_RECENT);
    [this.bytes, this.document, this.history] = [bytes, document, history];
    this.revision++;
  }

  private documentOf(bytes: WorldBytes): WorldDocument {
    const known = this.recent.find((version) => dequal(version.bytes, bytes));
    return known?.document ?? WorldDocument.of(this.textsOf(bytes), this.document);
  }

  private textsOf(bytes: WorldBytes): WorldTexts {
    return Object.fromEntries(WORLD_FILES.map((file) => [file, this.files.decode(bytes[file])])) as WorldTexts;
  }

  private get historyPath(): string {
    return `edits/${this.installed.saveName}.json`;
  }

  private storeHistory(history: EditHistory, bytes: WorldBytes): void {
    const text = JSON.stringify({ digest: this.files.digest(bytes), ...history.steps });
    ifPossible(() => this.store.write(this.historyPath, text, false));
  }
}

/** A history that cannot be stored is no reason to refuse the edit. */
function ifPossible(storing: () => void): void {
  try {
    storing();
  } catch (error) {
    if (!(error instanceof SaveError)) throw error;
  }
}
