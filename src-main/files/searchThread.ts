// The entry point of the thread that searches, so that neither the window nor the terminal ever waits on a planner.

import { parentPort } from 'node:worker_threads';
import { CPeriaError, type Finding, messageOf } from '../engine/core/errors';
import type { Game } from '../engine/core/game';
import { type LoadableSource, loadGame } from '../engine/games';
import { generateMaze } from '../engine/maze/generator/generator';
import type { GeneratedMaze, MazeOrder } from '../engine/maze/generator/order';
import type { Search, Verdict } from '../engine/core/planner';
import { plannerFor } from '../engine/planners';

/** What can be asked, with the answer to each. A missing `source` means the same game as last time. */
export interface Jobs {
  judge: { ask: { source?: LoadableSource; state: unknown; effort?: number }; answer: Verdict };
  audit: { ask: { source?: LoadableSource }; answer: Finding[] };
  generate: { ask: { source?: undefined; order: MazeOrder }; answer: GeneratedMaze };
}

export type Job = { [Kind in keyof Jobs]: { kind: Kind } & Jobs[Kind]['ask'] }[keyof Jobs];
export type Bulletin = { spent: number } | { answer: unknown } | { failure: string; expected: boolean };

let game: Game;

function work(job: Job, onProgress: Search['onProgress']): unknown {
  if (job.source) game = loadGame(job.source);
  switch (job.kind) {
    case 'judge':
      return plannerFor(game).judge(game.decode(job.state).state, { effort: job.effort, onProgress });
    case 'audit':
      return plannerFor(game).audit({ onProgress });
    case 'generate':
      return generateMaze(job.order);
  }
}

const send = (bulletin: Bulletin): void => parentPort?.postMessage(bulletin);

parentPort?.on('message', (job: Job) => {
  try {
    send({ answer: work(job, (spent) => send({ spent })) });
  } catch (error) {
    send({ failure: messageOf(error), expected: error instanceof CPeriaError });
  }
});
