// The entry point of a thread that does long jobs, so that neither the window nor the terminal ever freezes.

import { parentPort } from 'node:worker_threads';
import { serveJobs } from '../app/search/jobServer';
import { prove } from '../app/search/prove';
import { parseInThisThread } from './worldCache';

parentPort?.on(
  'message',
  serveJobs((message) => parentPort?.postMessage(message), { parse: parseInThisThread, prove }),
);
