import type { Adventure } from '../../src-main/engine/adventure/adventure';
import { Scene } from '../../src-main/engine/adventure/model/scene';
import type { AdventureState } from '../../src-main/engine/adventure/model/state';
import { MoveGenerator } from '../../src-main/engine/adventure/planner/search/moveGenerator';
import { Random } from '../../src-main/engine/core/random';
import { plannerFor } from '../../src-main/engine/planners';
import { statesAlong } from './stateSpace';

const LONGEST_RAMBLE = 60;

/** States still in play after random moves: a third from the start, and the rest from all along a winning game. */
export function randomStates(game: Adventure, count: number, seed: number): AdventureState[] {
  const random = new Random(seed);
  const generator = new MoveGenerator(game.rulebook);
  const { state: start } = game.start();
  const verdict = plannerFor(game).judge(start);
  const along = [start, ...statesAlong(game, start, verdict.kind === 'winnable' ? verdict.plan : []).slice(0, -1)];
  return Array.from({ length: count }, (_, index) => {
    let state = index % 3 === 0 ? start : random.pick(along);
    for (let moves = random.below(LONGEST_RAMBLE); moves > 0; moves--) {
      const next = game.apply(
        state,
        random.pick([generator.wait, ...generator.all(new Scene(game.world, state))]).command,
      ).state;
      if (next.status === 'playing') state = next;
    }
    return state;
  });
}
