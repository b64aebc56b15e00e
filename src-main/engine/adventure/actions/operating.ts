// Every change that a command makes is a run of steps that the player could have typed one by one: a rule firing, a
// stock operator, or a step through an exit. The planner tries only those, so its proofs rely on this.

import type { Outcome } from '../../core/game';
import type { ReplyId } from '../language/stockReplies';
import type { Command } from '../model/command';
import { isHolder, isItem, type Thing } from '../model/thing';
import { operatorFor } from '../rules/senses';
import type { Precondition, StockOperator } from '../rules/stockOperators';
import type { Turn } from '../rules/turn';
import { applyInstead } from './applyingRules';

/** The reply that announces each implied step. */
const ANNOUNCEMENTS: Readonly<Record<string, ReplyId | undefined>> = {
  open: 'opening-first',
  close: 'closing-first',
  unlock: 'unlocking-first',
  remove: 'removing-first',
  leave: 'leaving-first',
  drop: 'dropping-first',
};

/**
 * Applies a stock operator, unless a rule takes its place, after any obvious steps that it needs.
 * @param isAnnounced whether an aside says all that its report would
 */
export function operate(
  turn: Turn,
  { command, preconditions, effects, report }: StockOperator,
  isAnnounced = false,
): Outcome {
  const stopped = prepare(turn, command, preconditions);
  if (stopped) return stopped;
  for (const effect of effects) effect.apply(turn);
  if (!isAnnounced) turn.say(report(turn.scene));
  const { verb, noun } = command;
  if (noun && (verb.id === 'drop' || verb.id === 'put')) turn.events.push({ kind: 'dropped', thing: noun.id });
  turn.rulebook.fireAfter(turn, command);
  turn.passTime();
  return 'done';
}

/**
 * Takes the implied steps that a command needs. Each is a turn, in which anything may change, so the rules and all the
 * preconditions are tried again after it.
 * @returns how the command turned out, if it is to go no further
 */
export function prepare(turn: Turn, command: Command, preconditions: readonly Precondition[]): Outcome | undefined {
  const { room } = turn.state;
  const remedied = new Set<Precondition>();
  for (;;) {
    const takenOver = applyInstead(turn, command);
    if (takenOver) return takenOver;
    const unmet = preconditions.find(({ condition }) => !condition.holds(turn.scene));
    if (!unmet) return undefined;
    if (unmet.isIdleCheck) turn.events.push({ kind: 'needless' });
    if (!unmet.remedy || remedied.has(unmet)) return turn.refuseWith(unmet.refusal(turn.scene));
    remedied.add(unmet);

    const said = turn.passages.length;
    takeImpliedStep(turn, unmet.remedy);
    if (turn.isOver || turn.state.room !== room) return 'done';
    if (turn.passages.length === said) return turn.refuseWith(unmet.refusal(turn.scene));
    if (!unmet.condition.holds(turn.scene)) return 'refused';
    const gone = [command.noun, command.second].find((noun) => noun && !turn.scene.canReach(noun));
    if (gone) return turn.refuse('gone', { thing: gone });
  }
}

/** A step that the player did not spell out. It is announced if it comes to anything. */
export function takeImpliedStep(turn: Turn, command: Command): void {
  const { verb, noun } = command;
  if (verb.id === 'pick' && isItem(noun)) return void pickFirst(turn, noun);
  const operator = operatorFor(turn.scene, command);
  const trial = turn.trial();
  const announcement = ANNOUNCEMENTS[verb.id];
  const reveals = verb.id === 'open' && isHolder(noun) && turn.world.itemsAt(noun.id, turn.state).length > 0;
  if (operator) operate(trial, operator, announcement !== undefined && !reveals);
  if (trial.hasChanged && announcement) {
    const key = verb.id === 'unlock' ? operator?.command.second : undefined;
    turn.aside(key ? 'unlocking-with-first' : announcement, { thing: noun, other: key });
  }
  // With no key to try, it is enough to say that the thing is locked.
  if (trial.hasChanged || verb.id !== 'unlock' || command.second) turn.adopt(trial);
}

/** An implied PICK, announced, and a turn of its own. It never ends the game. @returns whether the thing is now carried */
export function pickFirst(turn: Turn, thing: Thing): boolean {
  const operator = operatorFor(turn.scene, { verb: turn.world.verbs.verb('pick'), noun: thing });
  const trial = turn.trial();
  const holder = operator?.command.second;
  if (operator && turn.scene.canReach(thing)) operate(trial, operator, holder !== undefined);
  if (trial.isOver || !turn.scene.canReach(thing)) {
    turn.refuse('not-carried', { thing });
    return false;
  }
  if (turn.scene.canAccess(thing, 'grasp'))
    turn.aside(holder ? 'taking-first' : 'picking-first', { thing, other: holder });
  turn.adopt(trial);
  return turn.scene.isCarried(thing);
}
