// Reached only by import(), because a launch needs no planner.

import { Adventure } from './adventure/adventure';
import { AdventurePlanner } from './adventure/planner/adventurePlanner';
import type { Game } from './core/game';
import type { Planner } from './core/planner';
import { MazePlanner } from './maze/planner/mazePlanner';
import { Rescue } from './maze/rescue';

export function plannerFor<State>(game: Game<State>): Planner<State>;
export function plannerFor(game: Game): Planner<unknown> {
  if (game instanceof Adventure) return new AdventurePlanner(game);
  if (game instanceof Rescue) return new MazePlanner(game.map, game.solution, game.isSolutionShortest);
  throw new Error(`There is no planner for ${game.id}.`);
}
