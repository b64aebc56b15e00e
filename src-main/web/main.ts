// The script that stands in an exported page where the desktop has its main process. The page's Web Worker runs the
// same script, so that the engine is in the file only once.

import type { JobRequest } from '../app/ports/backgroundWorker';
import { serveJobs } from '../app/search/jobServer';
import { WebHost } from './webHost';

if (typeof document === 'undefined') {
  const serve = serveJobs((message) => postMessage(message));
  addEventListener('message', ({ data }: MessageEvent<JobRequest>) => serve(data));
} else {
  Object.assign(window, { cperia: new WebHost() });
}
