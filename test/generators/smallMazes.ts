import { Rescue } from '../../src-main/engine/maze/rescue';
import type { MazeState } from '../../src-main/engine/maze/rules/state';
import { KEYS, press, stepsIn, wins } from '../../src-main/engine/maze/rules/moves';
import { Random } from '../../src-main/engine/core/random';
import { plannerFor } from '../../src-main/engine/planners';

const FILLINGS = ['.......XXB', '......XXXXBo', '........XBBBo', '.....XXXoo'];

/** A seeded maze small enough to search in full, and a position reached in it by random play. */
export function smallMaze(seed: number): { game: Rescue; state: MazeState } {
  const random = new Random(seed);
  const [rows, columns] = [2 + random.below(3), 4 + random.below(3)];
  const filling = [...random.pick(FILLINGS)];
  const symbols = Array.from({ length: rows * columns }, () => random.pick(filling));
  const free = symbols.map((_, place) => place);
  for (const symbol of `PE${random.pick(['H', 'H', 'HH', 'HE', ''])}${random.pick(['', '', '11'])}${random.pick(['', 'o'])}`) {
    symbols[free.splice(random.below(free.length), 1)[0]] = symbol;
  }
  // Each further bomb multiplies the positions, and there must be few enough to try them all.
  let bombs = 0;
  const grid = symbols.map((symbol) => (symbol === 'o' && ++bombs > 3 ? 'X' : symbol)).join('');
  const lines = Array.from({ length: rows }, (_, row) => grid.slice(row * columns, (row + 1) * columns));
  const text = [`${rows} ${columns} ${5 + random.below(18)}`, ...lines].join('\n');

  const game = Rescue.load({ kind: 'maze', name: 'small', file: { path: 'small.txt', text } });
  let { state } = game.start();
  for (let left = random.below(16); left > 0; left--) {
    const next = press(state, random.pick(KEYS)).state;
    if (!next.ending) state = next;
  }
  return { game, state };
}

/** The fewest steps that win, by trying every key in every position through the actors. It shares no code with the planner. */
function fewestStepsByTrial(start: MazeState): number | undefined {
  const seen = new Set<string>();
  for (let layer = [start]; layer.length > 0;) {
    const nextLayer: MazeState[] = [];
    for (const state of layer) {
      const fuses = state.fuses.map(({ row, column, steps }) => `${row} ${column} ${steps}`).sort();
      const name = [...state.terrain, state.player.row, state.player.column, state.bombs, ...fuses].join();
      if (seen.has(name)) continue;
      seen.add(name);
      for (const key of KEYS) {
        const next = press(state, key).state;
        if (next.ending === 'escaped') return next.steps - start.steps;
        if (next !== state && !next.ending) (next.steps === state.steps ? layer : nextLayer).push(next);
      }
    }
    layer = nextLayer;
  }
  return undefined;
}

interface Comparison {
  readonly winnable: number;
  readonly lost: number;
  readonly unknown: number;
  /** The seeds on which the planner and exhaustive search disagree, about the verdict or about a shortest game. */
  readonly wrong: readonly number[];
}

export function compareWithTrial(mazes: number): Comparison {
  const tally = { winnable: 0, lost: 0, unknown: 0, wrong: [] as number[] };
  for (let seed = 1; seed <= mazes; seed++) {
    const { game, state } = smallMaze(seed);
    const verdict = plannerFor(game).judge(state);
    const fewest = fewestStepsByTrial(state);
    tally[verdict.kind] += 1;
    const isWrong =
      verdict.kind === 'winnable'
        ? fewest === undefined || !wins(state, verdict.plan) || (verdict.shortest && stepsIn(verdict.plan) !== fewest)
        : verdict.kind === 'lost' && fewest !== undefined;
    if (isWrong) tally.wrong.push(seed);
  }
  return tally;
}
