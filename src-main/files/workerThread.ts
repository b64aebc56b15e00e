import { join } from 'node:path';
import { OutOfMemory, type StartWorker } from '../app/ports/backgroundWorker';
import { JobClient } from '../app/search/jobClient';
import { faultCode } from './diskFault';
import { PACKAGE_FOLDER } from './places';
import type { WorldParser } from './worldCache';

const ENTRY = join(PACKAGE_FOLDER, 'out', 'main', 'worker.js');
const HEAP_MEGABYTES = 320;
const PARSER_IDLE_MS = 1000;

/** Runs worker.ts on a thread, which ends once it has been idle and never keeps the program alive while it is. */
export function workerThread(idleMs = 60_000): StartWorker {
  return (onMessage, onEnd) => {
    // Fetched only when needed, because loading it slows every launch.
    const { Worker } = process.getBuiltinModule('node:worker_threads');
    const worker = new Worker(ENTRY, { resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES } });
    let idleTimer: NodeJS.Timeout | undefined;
    worker.on('message', onMessage);
    worker.on('error', (error) => onEnd(faultCode(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? new OutOfMemory() : error));
    return {
      post(request) {
        clearTimeout(idleTimer);
        worker.ref();
        worker.postMessage(request);
      },
      rest() {
        worker.unref();
        idleTimer = setTimeout(onEnd, idleMs).unref();
      },
      stop: () => void worker.terminate(),
    };
  };
}

export function parserOnAnotherThread(): WorldParser {
  const client = new JobClient<{ parse: WorldParser }>(workerThread(PARSER_IDLE_MS));
  return (source) => client.run('parse', source);
}
