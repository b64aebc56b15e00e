import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { CPeriaError, type Finding } from '../engine/core/errors';
import type { Game } from '../engine/core/game';
import type { GeneratedMaze, MazeOrder } from '../engine/maze/generator/order';
import type { Verdict } from '../engine/core/planner';
import { InlineSolver } from '../app/search/inlineSolver';
import { SearchCancelled } from '../engine/session/solver';
import { faultCode } from './diskFault';
import { PACKAGE_FOLDER } from './places';
import type { Bulletin, Job, Jobs } from './searchThread';

const THREAD = join(PACKAGE_FOLDER, 'out', 'main', 'searchThread.js');
const HEAP_MEGABYTES = 320;
const IDLE_MS = 60_000;

class SearchTooLarge extends CPeriaError {
  constructor() {
    super('The search needs more memory than it is allowed.');
  }
}

/** Runs one search at a time on another thread. Asking a new question cancels the one in hand. */
export class Searcher extends InlineSolver {
  private thread: Worker | undefined;
  private threadHolds: Game | undefined;
  private idleTimer: NodeJS.Timeout | undefined;
  private waiting: { resolve(answer: unknown): void; reject(error: Error): void } | undefined;

  /** `onProgress` gets the share of the budget that is spent, and nothing when the search is over. */
  constructor(private readonly onProgress: (spent?: number) => void = () => undefined) {
    super();
  }

  get busy(): boolean {
    return this.waiting !== undefined;
  }

  override async judge<State>(game: Game<State>, state: State, effort?: number): Promise<Verdict> {
    try {
      return await this.ask(game, { kind: 'judge', state: game.encode(state), effort });
    } catch (error) {
      if (error instanceof SearchTooLarge) return { kind: 'unknown' };
      throw error;
    }
  }

  audit(game: Game): Promise<Finding[]> {
    return this.ask(game, { kind: 'audit' });
  }

  generate(order: MazeOrder): Promise<GeneratedMaze> {
    return this.ask(undefined, { kind: 'generate', order });
  }

  cancel(): void {
    if (this.waiting) this.abandon(new SearchCancelled());
  }

  private ask<Asked extends Job>(game: Game | undefined, job: Asked): Promise<Jobs[Asked['kind']]['answer']> {
    this.cancel();
    clearTimeout(this.idleTimer);
    const thread = (this.thread ??= this.startThread());
    thread.ref();
    thread.postMessage({ ...job, source: game === this.threadHolds ? undefined : game?.source });
    this.threadHolds = game ?? this.threadHolds;
    return new Promise((resolve, reject) => (this.waiting = { resolve, reject }));
  }

  private startThread(): Worker {
    const thread = new Worker(THREAD, { resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES } });
    thread.on('message', (bulletin: Bulletin) => {
      if (thread !== this.thread) return;
      if ('spent' in bulletin) this.onProgress(bulletin.spent);
      else if ('answer' in bulletin) this.finish()?.resolve(bulletin.answer);
      else this.abandon(bulletin.expected ? new CPeriaError(bulletin.failure) : new Error(bulletin.failure));
    });
    thread.on('error', (error) => {
      if (thread === this.thread)
        this.abandon(faultCode(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? new SearchTooLarge() : error);
    });
    return thread;
  }

  private finish(): Searcher['waiting'] {
    const { waiting } = this;
    this.waiting = undefined;
    this.thread?.unref();
    this.idleTimer = setTimeout(() => this.stopThread(), IDLE_MS).unref();
    this.onProgress();
    return waiting;
  }

  private abandon(error: Error): void {
    this.stopThread();
    this.finish()?.reject(error);
  }

  private stopThread(): void {
    void this.thread?.terminate();
    this.thread = this.threadHolds = undefined;
  }
}
