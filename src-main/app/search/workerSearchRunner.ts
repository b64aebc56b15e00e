import { OutOfMemory, type StartWorker } from '../ports/backgroundWorker';
import type { SearchRunner } from '../ports/searchRunner';
import { InlineSolver } from './inlineSolver';
import type { Finding } from '../../engine/core/errors';
import type { Game } from '../../engine/core/game';
import type { Verdict } from '../../engine/core/planner';
import type { GeneratedMaze, MazeSpec } from '../../engine/maze/generator/mazeSpec';
import { SearchCancelled, type SearchRequest } from '../../engine/session/solver';
import { JobClient } from './jobClient';
import type { SearchJobs } from './jobServer';

/** Searches on another thread. */
export class WorkerSearchRunner implements SearchRunner {
  readonly plannerFor = new InlineSolver().plannerFor;
  private readonly client: JobClient<SearchJobs>;

  /** `onProgress` gets the share of the budget that is spent, and nothing when the search is over. */
  constructor(startWorker: StartWorker, onProgress?: (spent?: number) => void) {
    this.client = new JobClient(startWorker, onProgress);
  }

  get busy(): boolean {
    return this.client.busy;
  }

  judge<State>(game: Game<State>, state: State, search?: SearchRequest): Promise<Verdict> {
    this.cancel();
    return this.client.run('judge', game.source, game.encode(state), search).catch((error: unknown) => {
      if (error instanceof OutOfMemory) return { kind: 'unknown' };
      throw error;
    });
  }

  audit(game: Game): Promise<Finding[]> {
    this.cancel();
    return this.client.run('audit', game.source);
  }

  generate(spec: MazeSpec): Promise<GeneratedMaze> {
    this.cancel();
    return this.client.run('generate', spec);
  }

  cancel(): void {
    if (this.busy) this.client.stop(new SearchCancelled());
  }
}
