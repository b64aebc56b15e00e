import { dequal } from 'dequal';
import type { IconFinder } from '../../engine/authoring/world/artGuesses';
import { outlineOf } from '../../engine/authoring/world/outline';
import { WorldDocument } from '../../engine/authoring/world/worldDocument';
import type { DataPath, WorldEdit, WorldTexts } from '../../engine/authoring/world/worldEdit';
import { CPeriaError, SaveError } from '../../engine/core/errors';
import { WORLD_FILES } from '../../engine/core/source';
import type { EditableFiles, WorldBytes } from '../ports/editableFiles';
import type { FileStore } from '../ports/fileStore';
import type { InstalledGame } from '../ports/gameFiles';
import type { EditOutcome, EditorSnapshot } from '../protocol/editor';
import { EditHistory, historySchema } from './editHistory';

const MOST_RECENT = 8;
const CHANGED_OUTSIDE =
  'Another program has just changed this world’s files. They are shown as they now are, and your last step was not taken.';

/** A world that is open in the editor. Every edit is saved at once, so the files are never behind the screen. */
export class WorldEditor {
  document: WorldDocument;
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
    this.history = this.storedHistory();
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
      this.save(after, document);
      this.history.record(label, before, after, group);
      return select;
    });
  }

  travel(way: 'undo' | 'redo'): EditOutcome {
    return this.attempt(this.revision, () => {
      this.history.travel(way, this.bytes, (bytes) => this.save(bytes, this.documentOf(bytes)));
      return undefined;
    });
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
      this.storeHistory();
      return { snapshot: this.snapshot, select };
    } catch (error) {
      if (!(error instanceof CPeriaError)) throw error;
      return { snapshot: this.snapshot, refusal: error.message };
    }
  }

  private save(bytes: WorldBytes, document: WorldDocument): void {
    // Making the edit took time, in which another program may have saved.
    if (this.refresh()) throw new CPeriaError(CHANGED_OUTSIDE);
    this.files.write(this.bytes, bytes);
    this.recent = [{ bytes: this.bytes, document: this.document }, ...this.recent].slice(0, MOST_RECENT);
    [this.bytes, this.document] = [bytes, document];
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

  /** The edit itself is safe in the world's files, so a history that cannot be stored is no cause for alarm. */
  private storeHistory(): void {
    const { revision } = this;
    const text = JSON.stringify({ digest: this.files.digest(this.bytes), ...this.history.steps });
    this.store.writeInBackground(this.historyPath, text, () => revision === this.revision).catch(() => undefined);
  }

  /** It is of use only while the files are as it left them. */
  private storedHistory(): EditHistory {
    try {
      const stored = JSON.parse(this.store.read(this.historyPath));
      const isCurrent = stored?.digest === this.files.digest(this.bytes);
      return new EditHistory(isCurrent ? historySchema.safeParse(stored).data : undefined);
    } catch (error) {
      if (error instanceof SaveError || error instanceof SyntaxError) return new EditHistory();
      throw error;
    }
  }
}
