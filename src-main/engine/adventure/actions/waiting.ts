import { countOf } from '../../core/text/english';
import { readCardinal, ROUGH_COUNTS } from '../language/numbers';
import { stemOf, wordSet } from '../language/words';
import { Character } from '../model/characters';
import type { Command } from '../model/command';
import type { Entity } from '../model/noun';
import type { Turn } from '../rules/turn';
import type { Action, ActionResult } from './action';
import { applyInstead } from './applyingRules';
import { authoredReply } from './defaultReply';

const LONGEST_WAIT = 40;
const GOING = wordSet('leave leaves left go goes gone away pass passes');
const COMING = wordSet('come comes arrive arrives return returns back here appear appears show shows turn turns up to');
const NO_TIME = wordSet('bit while moment minute second sec turn little');

/** WAIT, and WAIT FOR or UNTIL something, which is a run of single waits that ends when anything happens. */
export class Wait implements Action {
  perform(turn: Turn, { verb, noun, words = noun?.names.words ?? [] }: Command): ActionResult {
    const count = words.map((word) => readCardinal(word) ?? ROUGH_COUNTS.get(word)).find(Boolean);
    const awaited = noun instanceof Character ? noun : this.characterNamedBy(words, turn);
    const isBrief = noun ? !awaited : !awaited && !count && words.every((word) => NO_TIME.has(word));
    if (isBrief) return this.waitOnce(turn, verb);

    const isLeaving = words.some((word) => GOING.has(word));
    const hasCome = ({ scene }: Turn): boolean => !!awaited && scene.isShown(awaited) !== isLeaving;
    const isOnlyToCome = (one: Entity): boolean =>
      words.every((word) => COMING.has(word) || one.names.has(stemOf(word)));
    if (awaited && !isLeaving && hasCome(turn) && isOnlyToCome(awaited))
      return turn.tell('already-near', { thing: awaited });

    const wasThere = hasCome(turn);
    const waiting = turn.trial();
    let [turns, hasHappened] = [0, false];
    while (!hasHappened && turns < Math.min(count ?? LONGEST_WAIT, LONGEST_WAIT)) {
      const step = waiting.trial();
      const takenOver = applyInstead(step, { verb });
      if (!takenOver) this.passTime(step, verb);
      const isRoutine = step.fired.length === 0 && step.events.every(({ kind }) => kind === 'heard');
      const isNews = step.passages.length > 0 && (!isRoutine || (!awaited && step.events.length === 0));
      hasHappened = !!takenOver || step.isOver || isNews || (hasCome(step) && !wasThere);
      waiting.adopt(step);
      turns++;
    }
    // A wait for what never comes must not cost the player a long time.
    if (!hasHappened && !count) {
      this.waitOnce(turn, verb);
      turn.aside('wait-in-vain');
      return 'done';
    }
    this.tellOfWaiting(turn, verb);
    if (turns > 1) turn.aside('waited', { turns: countOf(turns, 'turn') });
    turn.adopt(waiting);
    return 'done';
  }

  private waitOnce(turn: Turn, verb: Command['verb']): ActionResult {
    this.tellOfWaiting(turn, verb);
    this.passTime(turn, verb);
    return 'done';
  }

  private tellOfWaiting(turn: Turn, verb: Command['verb']): void {
    turn.say(authoredReply(turn, { verb }) ?? turn.world.wording.of('wait'));
  }

  private passTime(turn: Turn, verb: Command['verb']): void {
    turn.rulebook.fireAfter(turn, { verb });
    turn.passTime();
  }

  private characterNamedBy(words: readonly string[], { world }: Turn): Character | undefined {
    const isHe = words.some((word) => ['he', 'him', 'she', 'her', 'they', 'them'].includes(word));
    return (
      world.characters.find(({ names }) => words.some((word) => !COMING.has(word) && names.hasHead(stemOf(word)))) ??
      (isHe && world.roamers.length === 1 ? world.roamers[0] : undefined)
    );
  }
}
