import type { LocatedFinding, WorldDocument } from '../../engine/authoring/world/worldDocument';
import { SearchCancelled } from '../../engine/session/solver';
import { OutOfMemory, type StartWorker } from '../ports/backgroundWorker';
import type { WorldProof } from '../protocol/editor';
import { JobClient } from '../search/jobClient';
import type { SearchJobs } from '../search/jobServer';
import type { prove } from '../search/prove';

class AuditPaused extends SearchCancelled {}

/** Searches the world in the editor on another thread. Each method gives nothing if a later search overtakes it. */
export class WorldProver {
  /** A thread each, so that stopping a long audit does not make the next verdict wait for a new thread. */
  private readonly verdicts: JobClient<{ prove: typeof prove }>;
  private readonly audits: JobClient<SearchJobs>;

  constructor(startWorker: StartWorker) {
    this.verdicts = new JobClient(startWorker);
    this.audits = new JobClient(startWorker);
  }

  async prove(document: WorldDocument): Promise<WorldProof | undefined> {
    if (!document.game) return undefined;
    for (const client of [this.verdicts, this.audits]) if (client.busy) client.stop(new SearchCancelled());
    try {
      const proof = await this.verdicts.run('prove', document.game.source);
      return { ...proof, puzzles: proof.puzzles?.map((puzzle) => ({ ...puzzle, path: document.pathAt(puzzle.line) })) };
    } catch (error) {
      if (error instanceof OutOfMemory) return { verdict: 'unknown', plan: [], route: [] };
      return unlessCancelled(error);
    }
  }

  /** @param isCurrent whether the document is still the one shown, as it is after an edit that was refused */
  async audit(document: WorldDocument, isCurrent: () => boolean): Promise<LocatedFinding[] | undefined> {
    if (!document.game) return undefined;
    try {
      return (await this.audits.run('audit', document.game.source)).map((finding) => document.locate(finding));
    } catch (error) {
      return error instanceof AuditPaused && isCurrent() ? this.audit(document, isCurrent) : unlessCancelled(error);
    }
  }

  /** An audit is long, and would slow down the very edit that makes it pointless. */
  pauseAudit(): void {
    if (this.audits.busy) this.audits.stop(new AuditPaused());
  }

  stop(): void {
    for (const client of [this.verdicts, this.audits]) client.stop(new SearchCancelled());
  }
}

function unlessCancelled(error: unknown): undefined {
  if (error instanceof SearchCancelled) return undefined;
  throw error;
}
