import { dequal } from 'dequal';
import { ContentError, CPeriaError, type Finding, messageOf } from '../../engine/core/errors';
import type { Game } from '../../engine/core/game';
import type { Verdict } from '../../engine/core/planner';
import type { GameSource } from '../../engine/core/source';
import type { LoadableSource } from '../../engine/games';
import type { GeneratedMaze, MazeSpec } from '../../engine/maze/generator/mazeSpec';
import type { SearchRequest } from '../../engine/session/solver';
import type { JobMessage, JobRequest } from '../ports/backgroundWorker';

export type Jobs = Record<string, (...args: never[]) => Promise<unknown>>;

export type SearchJobs = {
  judge(source: GameSource, saved: unknown, search?: SearchRequest): Promise<Verdict>;
  audit(source: GameSource): Promise<Finding[]>;
  generate(spec: MazeSpec): Promise<GeneratedMaze>;
};

/** What a worker does with each request: one of the searches, or one of the `others` that its platform adds. */
export function serveJobs(send: (message: JobMessage) => void, others: Jobs = {}): (request: JobRequest) => void {
  const jobs: Jobs = { ...searchJobs((spent) => send({ spent })), ...others };
  return async ({ id, job, args }) => {
    try {
      send({ id, answer: await jobs[job](...(args as never[])) });
    } catch (error) {
      const findings = error instanceof ContentError ? error.findings : undefined;
      send({ id, failure: messageOf(error), isForPlayer: error instanceof CPeriaError, findings });
    }
  };
}

function searchJobs(onProgress: (spent: number) => void): SearchJobs {
  let last: Game | undefined;
  // A planner remembers what it has worked out about a game, so the same source gives the same game.
  const gameOf = async (source: GameSource): Promise<Game> => {
    const { loadGame } = await import('../../engine/games');
    return (last = last && dequal(last.source, source) ? last : loadGame(source as LoadableSource));
  };
  return {
    async judge(source, saved, search) {
      const [game, { plannerFor }] = await Promise.all([gameOf(source), import('../../engine/planners')]);
      return plannerFor(game).judge(game.decode(saved).state, { ...search, onProgress });
    },
    audit: async (source) =>
      (await import('../../engine/planners')).plannerFor(await gameOf(source)).audit({ onProgress }),
    generate: async (spec) => (await import('../../engine/maze/generator/generator')).generateMaze(spec),
  };
}
