import { copyFileSync, existsSync, linkSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { LIMITS } from '../engine/core/limits';
import { decodeText, readBounded } from './textFile';

/**
 * A file that is only ever replaced whole, with the version before it kept as a backup. However and whenever the
 * program dies, and whoever else writes at the same time, a reader finds one complete version.
 *
 * write-file-atomic is not used because it ignores a short write: on a full disk it puts the cut-off file in place.
 */
export class KeptFile {
  /** With the id of the process, this count gives every draft a name of its own. */
  private static drafts = 0;
  readonly backupPath: string;
  private writes = 0;

  constructor(readonly path: string) {
    this.backupPath = `${path}.bak`;
  }

  read(path = this.path): string {
    return decodeText(readBounded(path, LIMITS.saveBytes));
  }

  /** `backUp` is false where the present version is damaged, and must not push out a good backup. */
  write(text: string | Uint8Array, backUp = true): void {
    this.writes++;
    const draft = this.draftPath();
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      writeFileSync(draft, text, { flush: true });
      this.commit(draft, backUp);
    } finally {
      discard(draft);
    }
  }

  /** Waits for the disk without holding up the program. A later write wins, even if it finishes first. */
  async writeInBackground(text: string): Promise<void> {
    const ticket = ++this.writes;
    const draft = this.draftPath();
    try {
      await mkdir(dirname(this.path), { recursive: true });
      await writeFile(draft, text, { flush: true });
      if (ticket === this.writes) this.commit(draft, true);
    } finally {
      discard(draft);
    }
  }

  /** Renames a damaged file so that nothing overwrites it. Returns its new name, if the disk allowed it. */
  setAside(path = this.path): string | undefined {
    let aside = `${path}.damaged`;
    for (let count = 2; existsSync(aside); count++) aside = `${path}.damaged-${count}`;
    try {
      renameSync(path, aside);
      return basename(aside);
    } catch {
      return undefined;
    }
  }

  remove(): void {
    for (const path of [this.path, this.backupPath]) rmSync(path, { force: true });
  }

  private commit(draft: string, backUp: boolean): void {
    if (backUp && existsSync(this.path)) {
      const copy = this.draftPath();
      try {
        linkOrCopy(this.path, copy);
        renameSync(copy, this.backupPath);
      } finally {
        discard(copy);
      }
    }
    renameSync(draft, this.path);
  }

  private draftPath(): string {
    return join(dirname(this.path), `.${basename(this.path)}.${process.pid}-${++KeptFile.drafts}.tmp`);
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
    // A stray draft is harmless, and the fault that left it is the one to report.
  }
}
