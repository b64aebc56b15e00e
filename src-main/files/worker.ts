// The entry point of a thread that does long jobs, so that neither the window nor the terminal ever freezes.

import { dequal } from 'dequal';
import { parentPort } from 'node:worker_threads';
import type { ParsedWorld } from '../engine/adventure/loader/loadWorld';
import { ContentError, CPeriaError, type Finding, messageOf } from '../engine/core/errors';
import type { Game } from '../engine/core/game';
import type { Verdict } from '../engine/core/planner';
import type { GameSource, WorldSource } from '../engine/core/source';
import type { LoadableSource } from '../engine/games';
import type { GeneratedMaze, MazeSpec } from '../engine/maze/generator/mazeSpec';

const send = (message: WorkerMessage): void => parentPort?.postMessage(message);
const onProgress = (spent: number): void => send({ spent });

let lastGame: Game | undefined;

/** A planner remembers what it has worked out about a game, so the same source gives the same game. */
async function gameOf(source: GameSource): Promise<Game> {
  const { loadGame } = await import('../engine/games');
  return (lastGame = lastGame && dequal(lastGame.source, source) ? lastGame : loadGame(source as LoadableSource));
}

const JOBS = {
  async parse(source: WorldSource): Promise<ParsedWorld> {
    return (await import('../engine/adventure/loader/parseWorld')).parseWorld(source);
  },
  async judge(source: GameSource, saved: unknown, effort?: number): Promise<Verdict> {
    const [game, { plannerFor }] = await Promise.all([gameOf(source), import('../engine/planners')]);
    return plannerFor(game).judge(game.decode(saved).state, { effort, onProgress });
  },
  async audit(source: GameSource): Promise<Finding[]> {
    return (await import('../engine/planners')).plannerFor(await gameOf(source)).audit({ onProgress });
  },
  async generate(order: MazeSpec): Promise<GeneratedMaze> {
    return (await import('../engine/maze/generator/generator')).generateMaze(order);
  },
};

export type Jobs = typeof JOBS;
export type WorkerMessage =
  | { spent: number }
  | { id: number; answer: unknown }
  | { id: number; failure: string; isForPlayer: boolean; findings?: readonly Finding[] };

parentPort?.on('message', async ({ id, job, args }: { id: number; job: keyof Jobs; args: unknown[] }) => {
  try {
    send({ id, answer: await (JOBS[job] as (...args: unknown[]) => Promise<unknown>)(...args) });
  } catch (error) {
    const findings = error instanceof ContentError ? error.findings : undefined;
    send({ id, failure: messageOf(error), isForPlayer: error instanceof CPeriaError, findings });
  }
});
