import { PAGE_PARTS } from '../app/export/pageContents';
import type { JobMessage, StartWorker } from '../app/ports/backgroundWorker';
import { CPeriaError } from '../engine/core/errors';

let scriptUrl: string | undefined;

export const webWorker: StartWorker = (onMessage, onEnd) => {
  const script = document.getElementById(PAGE_PARTS.host)?.textContent ?? '';
  const worker = new Worker((scriptUrl ??= URL.createObjectURL(new Blob([script], { type: 'text/javascript' }))));
  worker.onmessage = ({ data }: MessageEvent<JobMessage>) => onMessage(data);
  worker.onerror = ({ message }) =>
    onEnd(new CPeriaError(`the browser stopped the search (${message ?? 'no reason given'})`));
  return { post: (request) => worker.postMessage(request), rest: () => undefined, stop: () => worker.terminate() };
};
