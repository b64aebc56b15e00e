import { ContentError, CPeriaError } from '../../engine/core/errors';
import type { BackgroundWorker, JobMessage, StartWorker } from '../ports/backgroundWorker';
import type { Jobs } from './jobServer';

/** Has jobs done by a worker, which it starts when one is needed. */
export class JobClient<Offered extends Jobs> {
  private worker: BackgroundWorker | undefined;
  private jobs = 0;
  private readonly waiting = new Map<number, { resolve(answer: unknown): void; reject(error: Error): void }>();

  /** `onProgress` gets the share of a search's budget that is spent, and nothing once no job is left. */
  constructor(
    private readonly startWorker: StartWorker,
    private readonly onProgress?: (spent?: number) => void,
  ) {}

  get busy(): boolean {
    return this.waiting.size > 0;
  }

  run<Job extends keyof Offered & string>(job: Job, ...args: Parameters<Offered[Job]>): ReturnType<Offered[Job]> {
    const id = ++this.jobs;
    (this.worker ??= this.start()).post({ id, job, args });
    return new Promise((resolve, reject) => this.waiting.set(id, { resolve, reject })) as ReturnType<Offered[Job]>;
  }

  /** Ends the worker, and rejects its jobs with `error`. */
  stop(error?: Error): void {
    this.worker?.stop();
    this.worker = undefined;
    for (const id of [...this.waiting.keys()]) this.settle(id, error);
  }

  private start(): BackgroundWorker {
    const worker: BackgroundWorker = this.startWorker(
      (message) => worker === this.worker && this.receive(message),
      (error) => worker === this.worker && this.stop(error),
    );
    return worker;
  }

  private receive(message: JobMessage): void {
    if ('spent' in message) this.onProgress?.(message.spent);
    else if ('answer' in message) this.settle(message.id, undefined, message.answer);
    else if (message.findings) this.settle(message.id, new ContentError(message.findings));
    else this.settle(message.id, new (message.isForPlayer ? CPeriaError : Error)(message.failure));
  }

  private settle(id: number, error: Error | undefined, answer?: unknown): void {
    if (error) this.waiting.get(id)?.reject(error);
    else this.waiting.get(id)?.resolve(answer);
    this.waiting.delete(id);
    if (this.busy) return;
    this.worker?.rest();
    this.onProgress?.();
  }
}
