import type { Session } from '../../engine/session/session';
import type { AutosaveFile } from './autosaveFile';

/** Long enough for the reply to be on the screen first, and for a burst of turns to become one write. */
const DELAY_MS = 150;

/** Decides when a session's game is written: soon after it has changed, and never otherwise. */
export class Autosave {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private progress: readonly unknown[];
  private changes = 0;
  private written = 0;
  private flushes = 0;

  constructor(
    private readonly file: AutosaveFile,
    private readonly session: Session,
    private readonly afterPause: () => void,
  ) {
    this.progress = session.progress;
  }

  schedule(): void {
    const { progress } = this.session;
    if (progress.some((part, index) => part !== this.progress[index])) this.changes++;
    this.progress = progress;
    this.timer ??= setTimeout(() => void this.writeInBackground(), DELAY_MS);
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.flushes++;
    if (this.written < this.changes && this.file.write(this.session.autosave(this.file.writer)))
      this.written = this.changes;
    this.afterPause();
  }

  private async writeInBackground(): Promise<void> {
    const { changes, flushes } = this;
    const isLatest = (): boolean => flushes === this.flushes;
    const stored =
      this.written === changes ||
      (await this.file.writeInBackground(this.session.autosave(this.file.writer), isLatest));
    if (!isLatest()) return;
    if (stored) this.written = changes;
    this.afterPause();
    // One write at a time: on a slow disk, each would otherwise be overtaken by the next and none would land.
    this.timer = changes === this.changes ? undefined : setTimeout(() => void this.writeInBackground(), DELAY_MS);
  }
}
