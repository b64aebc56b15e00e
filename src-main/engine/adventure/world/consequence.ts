import { countOf } from '../../core/text/english';
import { fillBlanks, type Blanks } from '../language/wording';
import { BAG } from '../state';
import type { Turn } from '../turn';
import { Needs } from './condition';
import { EndGame, MovePiece, type Effect } from './effect';
import type { Text } from './text';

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
    const isHeard =
      isSeen || variant?.when !== Needs.NOTHING || this.effects.some((effect) => effect instanceof EndGame);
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
    const moved = this.effects.flatMap((effect) => (effect instanceof MovePiece ? effect.piece : [])).reverse();
    for (const piece of moved) {
      if (piece.placeIn(trial.state) === piece.placeIn(before.state)) continue;
      if (piece.isCarried(trial.state) && world.isOverfull(BAG, trial.state)) {
        if (piece.isHere(before.state))
          return world.wording.of('bag-full', { thing: piece, limit: countOf(world.bagHolds, 'item') });
        trial.put(piece, trial.state.room);
        trial.remark('spilled', { thing: piece });
      }
      if (world.isOverfull(piece.placeIn(trial.state), trial.state)) {
        return world.wording.of(piece.isHere(trial.state) ? 'no-space-here' : 'no-space-there');
      }
    }
    return undefined;
  }
}
