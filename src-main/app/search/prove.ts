import type { Adventure } from '../../engine/adventure/adventure';
import type { ParsedWorld } from '../../engine/adventure/loader/loadWorld';
import type { ChartedStep } from '../../engine/adventure/planner/audit/puzzleChart';
import type { Verdict } from '../../engine/core/planner';

/** Whether a world can be won, and how. */
export interface Proof {
  readonly verdict: Verdict['kind'];
  /** The commands of a winning game. It is empty if there is none, as is the route. */
  readonly plan: readonly string[];
  /** The ids of the rooms that the player is in, at the start and after each command. */
  readonly route: readonly string[];
  /** Missing also if the game is too long to chart. */
  readonly puzzles?: readonly ChartedStep[];
}

/** A worker's job. Its code is fetched when it is first asked for. */
export async function prove(source: ParsedWorld): Promise<Proof> {
  const [{ loadGame }, { plannerFor }, { PuzzleChart }] = await Promise.all([
    import('../../engine/games'),
    import('../../engine/planners'),
    import('../../engine/adventure/planner/audit/puzzleChart'),
  ]);
  const game = loadGame(source) as Adventure;
  const verdict = plannerFor(game).judge(game.start().state);
  if (verdict.kind !== 'winnable') return { verdict: verdict.kind, plan: [], route: [] };
  const chart = new PuzzleChart(game, verdict.plan);
  return { verdict: verdict.kind, plan: verdict.plan, route: chart.route, puzzles: chart.puzzles() };
}
