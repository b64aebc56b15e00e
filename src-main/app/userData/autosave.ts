import { messageOf, SaveError } from '../../engine/core/errors';
import { parseSave, type SaveFile } from '../../engine/session/saveFormat';
import type { Session } from '../../engine/session/session';
import { backupOf, type FileStore } from '../ports/fileStore';
import type { SaveFolder } from './saveFolder';
import { setAside } from './setAside';

/** Long enough for the reply to be on the screen first, and for a burst of turns to become one write. */
const DELAY_MS = 150;

const pathIn = (folder: SaveFolder): string => `${folder.path}/Autosave.dat`;

/** Keeps one session's game stored without being asked. */
export class Autosave {
  private readonly store: FileStore;
  private readonly path: string;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private changes = 0;
  private written = 0;
  private failing = false;

  constructor(
    folder: SaveFolder,
    private readonly session: Session,
    private readonly report: (problem: string) => void,
    private readonly afterWriting: () => void,
  ) {
    [this.store, this.path] = [folder.store, pathIn(folder)];
  }

  /** How the game in `folder` was left, without loading it. */
  static peek(folder: SaveFolder): SaveFile['summary'] | undefined {
    for (const path of [pathIn(folder), backupOf(pathIn(folder))]) {
      try {
        return parseSave(folder.store.read(path)).summary;
      } catch {
        // `restore` says what is wrong when the game is opened.
      }
    }
    return undefined;
  }

  static discard(folder: SaveFolder): void {
    for (const path of [pathIn(folder), backupOf(pathIn(folder))]) folder.store.remove(path);
  }

  /** Resumes from the autosave or else from its backup. Whichever is damaged is set aside, and the player told. */
  restore(): { resumed: boolean; remarks: string[] } {
    const remarks: string[] = [];
    for (const [path, title] of [
      [this.path, 'The autosave'],
      [backupOf(this.path), "The autosave's backup"],
    ]) {
      try {
        this.session.resume(this.store.read(path));
        if (remarks.length > 0) remarks.push('Its backup is whole: you can play on from that, or RESTART.');
        return { resumed: true, remarks };
      } catch (error) {
        if (!(error instanceof SaveError)) throw error;
        if (error.fault === 'missing') continue;
        remarks.push(`${title} could not be used, because ${error.message}.${setAside(this.store, path)}`);
      }
    }
    return { resumed: false, remarks };
  }

  schedule(): void {
    this.changes++;
    this.timer ??= setTimeout(() => void this.writeInBackground(), DELAY_MS);
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.written === this.changes) return;
    try {
      this.store.write(this.path, this.session.autosave());
      this.succeeded(this.changes);
    } catch (error) {
      this.failed(error);
    }
  }

  private async writeInBackground(): Promise<void> {
    const { changes, timer } = this;
    try {
      await this.store.writeInBackground(this.path, this.session.autosave(), () => this.written < changes);
      this.succeeded(changes);
    } catch (error) {
      this.failed(error);
    }
    // One write at a time: on a slow disk, each would otherwise be overtaken by the next and none would land.
    if (this.timer !== timer) return;
    this.timer = changes === this.changes ? undefined : setTimeout(() => void this.writeInBackground(), DELAY_MS);
  }

  private succeeded(changes: number): void {
    this.written = Math.max(this.written, changes);
    this.failing = false;
    this.afterWriting();
  }

  private failed(error: unknown): void {
    const cause = `${messageOf(error)} (${this.store.shown(this.path)})`;
    if (!this.failing) this.report(`Your progress is not being saved, because ${cause}. You can play on.`);
    this.failing = true;
  }
}
