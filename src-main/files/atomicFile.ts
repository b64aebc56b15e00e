import { closeSync, copyFileSync, existsSync, linkSync, openSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { backupOf } from '../app/ports/fileStore';
import { faultCode, isHeld } from './diskFault';
import { makeFolder, namesIn, statOf } from './folders';

const RETRY_PAUSES_MS = [10, 30, 60, 100, 200, 300];
const TEMPORARY = /^\..+\.(\d+)-\d+\.tmp$/;
/** After this, the id in a temporary file's name may have passed to another process. */
const STALE_MS = 60 * 60_000;

/**
 * A file that is only ever replaced whole, with the version before it kept as a backup. However and whenever the
 * program dies, and whoever else writes at the same time, a reader finds one complete version. A write that fails
 * leaves file and backup as they were.
 *
 * write-file-atomic is not used because it ignores a short write: on a full disk it puts the cut-off file in place.
 */
export class AtomicFile {
  /** With the id of the process, this count gives every temporary file a name of its own. */
  private static temporaries = 0;

  constructor(private readonly path: string) {}

  /** Removes the temporary files that a program left in a folder when it was killed. */
  static clearLeftovers(folder: string): void {
    for (const name of namesIn(folder)) {
      const [path, writer] = [join(folder, name), TEMPORARY.exec(name)?.[1]];
      if (writer && (!isRunning(Number(writer)) || Date.now() - (statOf(path)?.mtimeMs ?? 0) > STALE_MS)) discard(path);
    }
  }

  write(content: string | Uint8Array, backUp = false): void {
    const temporary = this.temporaryPath();
    try {
      writeFileSync(temporary, content, { flush: true });
      this.replaceWith(temporary, backUp);
    } finally {
      discard(temporary);
    }
  }

  async writeInBackground(text: string, stillWanted: () => boolean): Promise<void> {
    const temporary = this.temporaryPath();
    try {
      await writeFile(temporary, text, { flush: true });
      if (stillWanted()) this.replaceWith(temporary, true);
    } finally {
      discard(temporary);
    }
  }

  private replaceWith(temporary: string, backUp: boolean): void {
    if (!backUp || !existsSync(this.path)) return renameWithRetry(temporary, this.path);
    const previous = this.temporaryPath();
    // Without it, what another program puts in place between the link and the rename would be in neither file.
    const lock = join(dirname(this.path), `.${basename(this.path)}.lock`);
    awaitLock(lock);
    try {
      linkOrCopy(this.path, previous);
      renameWithRetry(temporary, this.path);
      try {
        renameWithRetry(previous, backupOf(this.path));
      } catch (error) {
        renameWithRetry(previous, this.path);
        throw error;
      }
    } finally {
      discard(previous);
      discard(lock);
    }
  }

  private temporaryPath(): string {
    makeFolder(dirname(this.path));
    return join(dirname(this.path), `.${basename(this.path)}.${process.pid}-${++AtomicFile.temporaries}.tmp`);
  }
}

/** Windows will not rename a file that is open, and virus scanners and backup programs open every new one for a moment. */
export function renameWithRetry(from: string, to: string): void {
  for (const pause of RETRY_PAUSES_MS) {
    try {
      return renameSync(from, to);
    } catch (error) {
      if (!isHeld(error)) throw error;
      sleep(pause);
    }
  }
  renameSync(from, to);
}

/** A lock is held for three calls to the disk, so one that outlasts the pauses was left by a program that was killed. */
function awaitLock(path: string): void {
  for (const pause of [1, 3, ...RETRY_PAUSES_MS]) {
    try {
      return closeSync(openSync(path, 'wx'));
    } catch (error) {
      if (faultCode(error) !== 'EEXIST') return;
      sleep(pause);
    }
  }
}

function sleep(ms: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, ms);
}

function linkOrCopy(from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch {
    // Some disks, such as most memory sticks, have no links.
    copyFileSync(from, to);
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return faultCode(error) !== 'ESRCH';
  }
}

function discard(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch {
    // It is cleared later, and the fault that left it is the one to report.
  }
}
