import { copyFileSync, existsSync, linkSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { backupOf } from '../app/ports/fileStore';
import { makeFolder } from './folders';

/**
 * A file that is only ever replaced whole, with the version before it kept as a backup. However and whenever the
 * program dies, and whoever else writes at the same time, a reader finds one complete version.
 *
 * write-file-atomic is not used because it ignores a short write: on a full disk it puts the cut-off file in place.
 */
export class AtomicFile {
  /** With the id of the process, this count gives every temporary file a name of its own. */
  private static temporaries = 0;

  constructor(private readonly path: string) {}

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
    if (backUp && existsSync(this.path)) {
      const copy = this.temporaryPath();
      try {
        linkOrCopy(this.path, copy);
        renameSync(copy, backupOf(this.path));
      } finally {
        discard(copy);
      }
    }
    renameSync(temporary, this.path);
  }

  private temporaryPath(): string {
    makeFolder(dirname(this.path));
    return join(dirname(this.path), `.${basename(this.path)}.${process.pid}-${++AtomicFile.temporaries}.tmp`);
  }
}

function linkOrCopy(from: string, to: string): void {
  try {
    linkSync(from, to);
  } catch {
    // Some disks, such as most memory sticks, have no links.
    copyFileSync(from, to);
  }
}

function discard(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch {
    // A stray temporary file is harmless, and the fault that left it is the one to report.
  }
}
