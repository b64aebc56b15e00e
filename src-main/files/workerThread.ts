import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { ContentError, CPeriaError } from '../engine/core/errors';
import { faultCode } from './diskFault';
import { PACKAGE_FOLDER } from './places';
import type { Jobs, WorkerMessage } from './worker';

const ENTRY = join(PACKAGE_FOLDER, 'out', 'main', 'worker.js');
const HEAP_MEGABYTES = 320;

export class OutOfMemory extends CPeriaError {
  constructor() {
    super('That needs more memory than it is allowed.');
  }
}

/** Runs the jobs of worker.ts on a thread that starts when it is needed, and stops when it has been idle. */
export class WorkerThread {
  private worker: Worker | undefined;
  private idleTimer: NodeJS.Timeout | undefined;
  private jobs = 0;
  private readonly waiting = new Map<number, { resolve(answer: unknown): void; reject(error: Error): void }>();

  constructor(
    private readonly idleMs: number,
    private readonly onProgress?: (spent?: number) => void,
  ) {}

  get busy(): boolean {
    return this.waiting.size > 0;
  }

  run<Job extends keyof Jobs>(job: Job, ...args: Parameters<Jobs[Job]>): ReturnType<Jobs[Job]> {
    clearTimeout(this.idleTimer);
    const [worker, id] = [(this.worker ??= this.start()), ++this.jobs];
    worker.ref();
    worker.postMessage({ id, job, args });
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject })) as ReturnType<Jobs[Job]>;
  }

  /** Ends the thread, and rejects its jobs with `error`. */
  stop(error?: Error): void {
    void this.worker?.terminate();
    this.worker = undefined;
    for (const id of [...this.waiting.keys()]) this.settle(id, error);
  }

  private start(): Worker {
    const worker = new Worker(ENTRY, { resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES } });
    worker.on('message', (message: WorkerMessage) => {
      if (worker !== this.worker) return;
      if ('spent' in message) this.onProgress?.(message.spent);
      else if ('answer' in message) this.settle(message.id, undefined, message.answer);
      else if (message.findings) this.settle(message.id, new ContentError(message.findings));
      else this.settle(message.id, new (message.isForPlayer ? CPeriaError : Error)(message.failure));
    });
    return worker.on('error', (error) => {
      if (worker === this.worker)
        this.stop(faultCode(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? new OutOfMemory() : error);
    });
  }

  private settle(id: number, error: Error | undefined, answer?: unknown): void {
    if (error) this.waiting.get(id)?.reject(error);
    else this.waiting.get(id)?.resolve(answer);
    this.waiting.delete(id);
    if (this.busy) return;
    this.worker?.unref();
    this.idleTimer = setTimeout(() => this.stop(), this.idleMs).unref();
    this.onProgress?.();
  }
}
