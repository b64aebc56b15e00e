import type { SearchRunner } from '../app/ports/searchRunner';
import { InlineSolver } from '../app/search/inlineSolver';
import type { Finding } from '../engine/core/errors';
import type { Game } from '../engine/core/game';
import type { Verdict } from '../engine/core/planner';
import type { GeneratedMaze, MazeSpec } from '../engine/maze/generator/mazeSpec';
import { SearchCancelled } from '../engine/session/solver';
import { OutOfMemory, WorkerThread } from './workerThread';

const IDLE_MS = 60_000;

/** Searches on another thread. */
export class WorkerSearchRunner implements SearchRunner {
  readonly plannerFor = new InlineSolver().plannerFor;
  private readonly thread: WorkerThread;

  /** `onProgress` gets the share of the budget that is spent, and nothing when the search is over. */
  constructor(onProgress?: (spent?: number) => void) {
    this.thread = new WorkerThread(IDLE_MS, onProgress);
  }

  get busy(): boolean {
    return this.thread.busy;
  }

  judge<State>(game: Game<State>, state: State, effort?: number): Promise<Verdict> {
    this.cancel();
    return this.thread.run('judge', game.source, game.encode(state), effort).catch((error: unknown) => {
      if (error instanceof OutOfMemory) return { kind: 'unknown' };
      throw error;
    });
  }

  audit(game: Game): Promise<Finding[]> {
    this.cancel();
    return this.thread.run('audit', game.source);
  }

  generate(spec: MazeSpec): Promise<GeneratedMaze> {
    this.cancel();
    return this.thread.run('generate', spec);
  }

  cancel(): void {
    if (this.busy) this.thread.stop(new SearchCancelled());
  }
}
