import * as z from 'zod/mini';
import { type WorldEdit, worldEditSchema } from '../../engine/authoring/world/worldEdit';
import { SaveError } from '../../engine/core/errors';
import { backupOf, type FileStore } from '../ports/fileStore';
import { storedFor } from './storedFor';

const pendingSchema = z.object({ edit: worldEditSchema });

/**
 * The edit that the typing so far would make. To make it at every key would slow the typing, and rename a thing to each
 * beginning of its name. So it is only stored, to be made at the next opening if the program is killed first.
 */
export class PendingEdit {
  private asked = 0;
  /** A write that was asked for before this one is too late. */
  private settled = 0;
  /** An earlier run may have left one. */
  private mayBeStored = true;

  constructor(
    private readonly store: FileStore,
    private readonly path: string,
  ) {}

  /** @param digest of the files that it is meant for */
  keep(edit: WorldEdit, digest: string): void {
    const turn = ++this.asked;
    const isWanted = (): boolean => turn === (this.settled = Math.max(this.settled, turn));
    this.mayBeStored = true;
    this.store.writeInBackground(this.path, JSON.stringify({ digest, edit }), isWanted).catch(() => undefined);
  }

  read(digest: string): WorldEdit | undefined {
    return storedFor(this.store, this.path, digest, pendingSchema)?.edit;
  }

  discard(): void {
    this.settled = ++this.asked;
    if (!this.mayBeStored) return;
    try {
      for (const path of [this.path, backupOf(this.path)]) this.store.remove(path);
      this.mayBeStored = false;
    } catch (error) {
      if (!(error instanceof SaveError)) throw error;
    }
  }
}
