import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { ContentError } from '../../src-main/engine/core/errors';
import { generateMaze } from '../../src-main/engine/maze/generator/generator';
import { DIFFICULTIES } from '../../src-main/engine/maze/generator/mazeSpec';
import { Rescue } from '../../src-main/engine/maze/rescue';
import { stepsIn } from '../../src-main/engine/maze/rules/moves';
import type { MazeNotes } from '../../src-main/engine/core/source';
import { plannerFor } from '../../src-main/engine/planners';
import { readContent } from '../../src-main/files/textFile';
import { compareWithTrial } from '../../test/generators/smallMazes';
import { type Figure, timed } from './figure';

const MAPS = 'resources/maps';
const SMALL_MAZES = 2000;
const GENERATOR_SEEDS = 20;

function load(path: string, notes?: MazeNotes): Rescue {
  return Rescue.load({ kind: 'maze', name: basename(path, '.txt'), file: readContent(path), notes });
}

/** Infinity when no hint comes. */
function secondsToHint(open: () => Rescue): { seconds: number; steps: number; limit: number } {
  const { result, ms } = timed(() => {
    const game = open();
    const [planner, { state }] = [plannerFor(game), game.start()];
    const verdict = planner.judge(state);
    if (verdict.kind === 'winnable') planner.advise(state, verdict.plan, new Set());
    return { steps: verdict.kind === 'winnable' ? stepsIn(verdict.plan) : Infinity, limit: state.limit };
  });
  return { ...result, seconds: result.steps === Infinity ? Infinity : ms / 1000 };
}

function benchShipped(): Figure[] {
  const notes = Object.entries<MazeNotes>(JSON.parse(readFileSync(`${MAPS}/notes.json`, 'utf8')));
  const slowest = (stored: boolean): number =>
    Math.max(
      ...notes.map(
        ([name, note]) => secondsToHint(() => load(`${MAPS}/${name}.txt`, stored ? note : undefined)).seconds,
      ),
    );
  return [
    {
      name: `First hint, slowest of ${notes.length} shipped mazes`,
      value: slowest(true),
      unit: 's',
      target: { atMost: 1 },
    },
    { name: 'The same without the stored solutions', value: slowest(false), unit: 's', target: { atMost: 10 } },
  ];
}

/** `my-map.txt:84` names the best known game, which the planner is then to match within a second. */
function benchExtra(argument: string): Figure[] {
  const [path, best] = argument.split(/:(?=\d+$)/);
  try {
    const { seconds, steps, limit } = secondsToHint(() => load(path));
    return [
      { name: `${basename(path)}: time to a win`, value: seconds, unit: 's', target: { atMost: best ? 1 : 10 } },
      {
        name: `${basename(path)}: length of that win`,
        value: steps,
        unit: 'steps',
        target: { atMost: Number(best ?? limit) },
      },
    ];
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    console.log(`Not measured: ${error.message}`);
    return [];
  }
}

function benchGenerator(): Figure[] {
  return DIFFICULTIES.map((difficulty) => ({
    name: `Generating a maze, ${difficulty}, slowest of ${GENERATOR_SEEDS} seeds`,
    value: Math.max(
      ...Array.from(
        { length: GENERATOR_SEEDS },
        (_, seed) => timed(() => generateMaze({ seed, difficulty })).ms / 1000,
      ),
    ),
    unit: 's',
    target: { atMost: 2 },
  }));
}

/** The longest search that there is: a large maze with a limit so tight that the whole budget goes on it. */
function benchLongSearch(): Figure[] {
  const game = load(`${MAPS}/23-the-great-escape.txt`);
  const { ms } = timed(() => plannerFor(game).judge({ ...game.start().state, limit: 125 }));
  return [
    { name: 'A search that spends its whole budget', value: ms / 1000, unit: 's' },
    {
      name: 'Peak memory of this process, after that search',
      value: process.resourceUsage().maxRSS / 1024,
      unit: 'MB',
      target: { atMost: 500 },
    },
  ];
}

function benchSmallMazes(): Figure[] {
  const { winnable, lost, unknown, wrong } = compareWithTrial(SMALL_MAZES);
  const name = `Wrong verdicts on ${SMALL_MAZES} small mazes (${winnable} winnable, ${lost} lost)`;
  return [
    { name, value: wrong.length, unit: 'mazes', target: { atMost: 0 } },
    { name: 'Unknown verdicts on the same', value: unknown, unit: 'mazes' },
  ];
}

export function benchMazes(extraMapPaths: string[]): Figure[] {
  return [
    ...benchShipped(),
    ...extraMapPaths.flatMap(benchExtra),
    ...benchGenerator(),
    ...benchLongSearch(),
    ...benchSmallMazes(),
  ];
}
