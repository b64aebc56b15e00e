import { CPeriaError, type Finding } from '../../engine/core/errors';

export interface JobRequest {
  readonly id: number;
  readonly job: string;
  readonly args: readonly unknown[];
}

export type JobMessage =
  | { readonly spent: number }
  | { readonly id: number; readonly answer: unknown }
  | {
      readonly id: number;
      readonly failure: string;
      readonly isForPlayer: boolean;
      readonly findings?: readonly Finding[];
    };

/** Another thread, which passes each request to `serveJobs`. */
export interface BackgroundWorker {
  post(request: JobRequest): void;
  /** It has nothing to do for now, and may end by itself. */
  rest(): void;
  stop(): void;
}

export type StartWorker = (
  onMessage: (message: JobMessage) => void,
  onEnd: (error?: Error) => void,
) => BackgroundWorker;

export class OutOfMemory extends CPeriaError {
  constructor() {
    super('That needs more memory than it is allowed.');
  }
}
