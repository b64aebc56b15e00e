import { countOf } from '../../core/text/english';
import { fillBlanks, type Blanks } from '../language/wording';
import { AllOf } from '../model/condition';
import type { Beat } from '../model/moment';
import { BAG } from '../model/state';
import type { Text } from '../model/text';
import { isHolder } from '../model/thing';
import type { Ending } from '../model/world';
import type { Effect } from './effect';
import type { Turn } from './turn';

/** What a rule says and does. It happens whole or not at all. */
export class Consequence {
  constructor(
    readonly effects: readonly Effect[],
    readonly text: Text,
    /** They go with the text's last variant. */
    readonly beats: readonly Beat[] = [],
  ) {}

  /** The first ending is the one that counts. */
  get ending(): Ending | undefined {
    return this.effects.find((effect) => effect.kind === 'endGame')?.ending;
  }

  /**
   * The text is chosen before the effects, and shows the variables as they are after them.
   * @param isSeen out of the player's sight, only a text with a `when` of its own is said
   * @returns the reason why it could not happen, when something that it moves has nowhere to go
   */
  happen(turn: Turn, blanks: Blanks = {}, isSeen = true): string | undefined {
    const trial = turn.trial();
    const variant = this.text.variantIn(turn.scene);
    for (const effect of this.effects) effect.apply(trial);
    const isHeard = isSeen || variant?.when !== AllOf.EMPTY || this.ending;
    const { scene } = trial;
    const filled = (say: string): string => fillBlanks(scene.fill(say), blanks);
    const telling = variant && isHeard ? trial.nextTelling(variant) : '';
    const words = filled(telling);
    trial.say(words);

    if (trial.isOver) trial.update({ lastWords: words });
    const obstacle = this.makeRoom(trial, turn);
    if (obstacle) return obstacle;
    if (!trial.isOver && trial.state.room !== turn.state.room) trial.describeRoom();
    if (this.beats.length > 0 && isSeen && telling === this.text.variants.at(-1)?.say) {
      const beats = this.beats.map((beat) => ({ ...beat, say: filled(beat.say) }));
      trial.moments.push({ beats, before: turn.state, after: trial.state });
    }
    turn.adopt(trial);
    turn.fired.push(this);
    return undefined;
  }

  /** What does not fit in the bag is put on the floor. What fits nowhere is the obstacle. */
  private makeRoom(trial: Turn, before: Turn): string | undefined {
    const { world } = trial;
    const moved = this.effects.flatMap((effect) => (effect.kind === 'moveEntity' ? effect.entity : [])).reverse();
    for (const entity of moved) {
      if (entity.placeIn(trial.state) === entity.placeIn(before.state)) continue;
      if (entity.isInBag(trial.state) && world.isOverfull(BAG, trial.state)) {
        if (entity.isHere(before.state))
          return world.wording.of('bag-full', { thing: entity, limit: countOf(world.bagHolds, 'item') });
        trial.put(entity, trial.state.room);
        trial.aside('spilled', { thing: entity });
      }
      if (!world.isOverfull(entity.placeIn(trial.state), trial.state)) continue;
      const holder = world.holderOf(entity, trial.state);
      if (isHolder(holder)) return world.wording.of('holder-full', { other: holder, preposition: holder.preposition });
      return world.wording.of(entity.isHere(trial.state) ? 'no-space-here' : 'no-space-there');
    }
    return undefined;
  }
}
