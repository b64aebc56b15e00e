import { join } from 'node:path';
import { SaveError } from '../engine/core/errors';
import { parseSave, type SaveFile } from '../engine/session/saveFormat';
import type { Session } from '../engine/session/session';
import { diskFault } from './diskFault';
import { KeptFile } from './keptFile';
import { checkSaveSize, readSaveFile } from './saveFolder';

/** Long enough for the reply to be on the screen first, and for a burst of turns to become one write. */
const DELAY_MS = 150;

const fileIn = (folder: string): KeptFile => new KeptFile(join(folder, 'Autosave.dat'));

/** Keeps one session's game on the disk without being asked. */
export class Autosave {
  private readonly file: KeptFile;
  private timer: NodeJS.Timeout | undefined;
  private changes = 0;
  private written = 0;
  private failing = false;

  constructor(
    folder: string,
    private readonly session: Session,
    private readonly report: (problem: string) => void,
    private readonly afterWriting: () => void,
  ) {
    this.file = fileIn(folder);
  }

  /** How the game in `folder` was left, without loading it. */
  static peek(folder: string): SaveFile['summary'] | undefined {
    const file = fileIn(folder);
    for (const path of [file.path, file.backupPath]) {
      try {
        return parseSave(file.read(path)).summary;
      } catch {
        // `restore` says what is wrong when the game is opened.
      }
    }
    return undefined;
  }

  static discard(folder: string): void {
    fileIn(folder).remove();
  }

  /** Resumes from the autosave or else from its backup. Whichever is damaged is set aside, and the player told. */
  restore(): { resumed: boolean; remarks: string[] } {
    const remarks: string[] = [];
    for (const [path, title] of [
      [this.file.path, 'The autosave'],
      [this.file.backupPath, "The autosave's backup"],
    ]) {
      try {
        this.session.resume(readSaveFile(this.file, path));
        if (remarks.length > 0) remarks.push('Its backup is whole: you can play on from that, or RESTART.');
        return { resumed: true, remarks };
      } catch (error) {
        if (!(error instanceof SaveError)) throw error;
        if (error.fault === 'missing') continue;
        const aside = this.file.setAside(path);
        remarks.push(
          `${title} could not be used, because ${error.message}.${aside ? ` It was set aside as ${aside}.` : ''}`,
        );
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
      this.file.write(checkSaveSize(this.session.autosave()));
      this.succeeded(this.changes);
    } catch (error) {
      this.failed(error);
    }
  }

  private async writeInBackground(): Promise<void> {
    const { changes, timer } = this;
    try {
      await this.file.writeInBackground(checkSaveSize(this.session.autosave()));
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
    if (!this.failing)
      this.report(
        `Your progress is not being saved, because ${diskFault(error)} (${this.file.path}). You can play on.`,
      );
    this.failing = true;
  }
}
