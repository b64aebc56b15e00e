import { countOf } from '../../core/text/english';
import { fillBlanks, type Blanks } from '../language/wording';
import { AllOf } from '../model/condition';
import { BAG } from '../model/state';
import type { Text } from '../model/text';
import { EndGame, MoveEntity, type Effect } from './effect';
import type { Turn } from './turn';

/** What a rule says and does. It happens whole or not at all. */
export class Consequence {
  constructor(
    readonly effects: readonly Effect[],
    readonly text: Text,
  ) {}

  /**
   * @param isSeen out of the player's sight, only a text with a `when` of its own is said
   * @returns the reason why it could not happen, when something that it moves has nowhere to go
   */
  happen(turn: Turn, blanks: Blanks = {}, isSeen = true): string | undefined {
    const trial = turn.trial();
    const variant = this.text.variantIn(turn.state);
    const isHeard = isSeen || variant?.when !== AllOf.EMPTY || this.effects.some((effect) => effect instanceof EndGame);
    const words = variant && isHeard ? fillBlanks(variant.say, blanks) : '';
    trial.say(words);
    for (const effect of this.effects) effect.apply(trial);

    if (trial.isOver) trial.update({ lastWords: words });
    const obstacle = this.makeRoom(trial, turn);
    if (obstacle) return obstacle;
    if (!trial.isOver && trial.state.room !== turn.state.room) trial.describeRoom();
    turn.adopt(trial);
    return undefined;
  }

  /** What does not fit in the bag is put on the floor. What fits nowhere is the obstacle. */
  private makeRoom(trial: Turn, before: Turn): string | undefined {
    const { world } = trial;
    const moved = this.effects.flatMap((effect) => (effect instanceof MoveEntity ? effect.entity : [])).reverse();
    for (const entity of moved) {
      if (entity.placeIn(trial.state) === entity.placeIn(before.state)) continue;
      if (entity.isCarried(trial.state) && world.isOverfull(BAG, trial.state)) {
        if (entity.isHere(before.state))
          return world.wording.of('bag-full', { thing: entity, limit: countOf(world.bagHolds, 'item') });
        trial.put(entity, trial.state.room);
        trial.aside('spilled', { thing: entity });
      }
      if (world.isOverfull(entity.placeIn(trial.state), trial.state)) {
        return world.wording.of(entity.isHere(trial.state) ? 'no-space-here' : 'no-space-there');
      }
    }
    return undefined;
  }
}
