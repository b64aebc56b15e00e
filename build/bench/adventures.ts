import type { Adventure } from '../../src-main/engine/adventure/adventure';
import { parseWorld } from '../../src-main/engine/adventure/loader/parseWorld';
import { loadGame } from '../../src-main/engine/games';
import { Random } from '../../src-main/engine/core/random';
import { plannerFor } from '../../src-main/engine/planners';
import { WorldFolder } from '../../src-main/files/worldFolder';
import { quest } from '../../test/generators/quests';
import { randomStates } from '../../test/generators/randomPlay';
import { smallWorlds } from '../../test/generators/smallWorlds';
import { type Figure, percentile, timed } from './figure';

const STATES = 500;
const SMALL_WORLDS = 2000;
const QUESTS = 30;

function verdicts(name: string, games: readonly Adventure[], mostUnknown?: number): Figure[] {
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

function shipped(name: string, mostUnknown: number): Figure[] {
  const game = loadGame(parseWorld(new WorldFolder(`resources/worlds/${name}`).read())) as Adventure;
  return [
    ...verdicts(game.title, [game], mostUnknown),
    { name: `${game.title}: an audit`, value: timed(() => plannerFor(game).audit()).ms, unit: 'ms' },
  ];
}

function largest(): Figure[] {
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

function againstTheTruth(): Figure[] {
  const random = new Random(1);
  const count = { winnable: 0, lost: 0, wrong: 0, unknown: 0 };
  for (const { game, space } of smallWorlds(SMALL_WORLDS)) {
    for (const state of space.sample(3, random)) {
      const verdict = plannerFor(game).judge(state);
      count[space.isWrong(state, verdict) ? 'wrong' : verdict.kind]++;
    }
  }
  return Object.entries(count).map(([kind, value]) => ({
    name: `2,000 small worlds searched in full: ${kind}`,
    value,
    unit: 'verdicts',
    target: kind === 'wrong' ? { atMost: 0 } : undefined,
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
    ...againstTheTruth(),
  ];
}
