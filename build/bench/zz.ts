import { execFileSync } from 'node:child_process';
import type { Adventure } from '../../src-main/engine/adventure/adventure';
import { parseWorld } from '../../src-main/engine/adventure/loader/parseWorld';
import { loadGame } from '../../src-main/engine/games';
import { Random } from '../../src-main/engine/core/random';
import { plannerFor } from '../../src-main/engine/planners';
import { WorldFolder } from '../../src-main/files/worldFolder';
import { EXTREMES } from '../../test/generators/extremes';
import { house } from '../../test/generators/houses';
import { quest } from '../../test/generators/quests';
import { randomStates } from '../../test/generators/randomPlay';
import { smallWorlds } from '../../test/generators/smallWorlds';
import { type Figure, percentile, timed } from './figure';

const STATES = 500;
const POSITIONS = 20_000;
/** From one world, so many that can be won and so many that cannot. */
const POSITIONS_OF_EACH_KIND = 100;
const HOUSES = 100;
const QUESTS = 30;

export function verdicts(name: string, games: readonly Adventure[], mostUnknown?: number): Figure[] {
  const judged = games.flatMap((game) =>
    randomStates(game, Math.ceil(STATES / games.length), 1).map((state) => timed(() => plannerFor(game).judge(state))),
  );
  const times = judged.map(({ ms }) => ms);
  const unknown = (100 * judged.filter(({ result }) => result.kind === 'unknown').length) / judged.length;
  const atMost = (bound: number): Figure['target'] => (mostUnknown === undefined ? undefined : { atMost: bound });
  return [
    {
      name: `${name}: unknown, of ${judged.length} states`,
      value: unknown,
      unit: '%',
      target: atMost(mostUnknown ?? 0),
    },
    { name: `${name}: a verdict, median`, value: percentile(times, 0.5), unit: 'ms' },
    { name: `${name}: a verdict, 95th percentile`, value: percentile(times, 0.95), unit: 'ms', target: atMost(100) },
  ];
}

export function shipped(name: string, mostUnknown: number): Figure[] {
  const game = loadGame(parseWorld(new WorldFolder(`resources/worlds/${name}`).read())) as Adventure;
  return [
    ...verdicts(game.title, [game], mostUnknown),
    { name: `${game.title}: an audit`, value: timed(() => plannerFor(game).audit()).ms, unit: 'ms' },
  ];
}

export function largest(): Figure[] {
  const game = quest(1, 2000, 30);
  let memory = 0;
  const onProgress = (): void => void (memory = Math.max(memory, process.memoryUsage.rss()));
  const { result, ms } = timed(() => plannerFor(game).judge(game.start().state, { onProgress }));
  onProgress();
  const commands = result.kind === 'winnable' ? result.plan.length : 0;
  return [
    { name: '2,000 rooms: commands in the plan', value: commands, unit: '', target: { atLeast: 1 } },
    { name: '2,000 rooms: a verdict', value: ms, unit: 'ms' },
    { name: '2,000 rooms: memory', value: memory / 2 ** 20, unit: 'MB', target: { atMost: 300 } },
  ];
}

export function houses(): Figure[] {
  const solved = Array.from({ length: HOUSES }, (_, seed) => {
    const game = house(seed, 20 + ((seed * 7) % 41));
    return timed(() => plannerFor(game).judge(game.start().state));
  });
  const times = solved.map(({ ms }) => ms);
  const unsolved = solved.filter(({ result }) => result.kind !== 'winnable').length;
  const name = `${HOUSES} houses of 20 to 60 rooms`;
  return [
    { name: `${name}: not solved`, value: unsolved, unit: '', target: { atMost: 0 } },
    { name: `${name}: solving, median`, value: percentile(times, 0.5), unit: 'ms' },
    { name: `${name}: solving, slowest`, value: Math.max(...times), unit: 'ms', target: { atMost: 1000 } },
  ];
}

export function extremes(): Figure[] {
  return Object.keys(EXTREMES).flatMap((name) => {
    const printed = execFileSync(process.execPath, ['--import', 'tsx', 'build/bench/extreme.ts', name], {
      encoding: 'utf8',
    });
    const { kind, ms, megabytes } = JSON.parse(printed) as { kind: string; ms: number; megabytes: number };
    return [
      { name: `${name}: ${kind}`, value: ms, unit: 'ms', target: { atMost: 10_000 } },
      { name: `${name}: memory`, value: megabytes, unit: 'MB', target: { atMost: 500 } },
    ];
  });
}

export function againstTheTruth(): Figure[] {
  const random = new Random(1);
  const count = { worlds: 0, positions: 0, winnable: 0, lost: 0, wrong: 0, unknown: 0 };
  for (const { game, space } of smallWorlds()) {
    count.worlds++;
    for (const state of space.sample(POSITIONS_OF_EACH_KIND, random)) {
      const verdict = plannerFor(game).judge(state);
      count[space.isWrong(state, verdict) ? 'wrong' : verdict.kind]++;
      count.positions++;
    }
    if (count.positions >= POSITIONS) break;
  }
  const targets: Record<string, Figure['target']> = {
    wrong: { atMost: 0 },
    unknown: { atMost: 0.005 * count.positions },
  };
  return Object.entries(count).map(([kind, value]) => ({
    name: `Small worlds typed out in full: ${kind}`,
    value,
    unit: '',
    target: targets[kind],
  }));
}

export function benchAdventures(): Figure[] {
  return [
    ...largest(),
    ...shipped('castle', 0),
    ...shipped('tower', 1),
    ...verdicts(
      'Generated worlds of 20 rooms',
      Array.from({ length: QUESTS }, (_, seed) => quest(seed, 20, 7)),
    ),
    ...houses(),
    ...extremes(),
    ...againstTheTruth(),
  ];
}
