import type { Outcome } from '../../core/game';
import { capitalise } from '../../core/text/english';
import { withDefiniteArticle } from '../language/grammar';
import { stemOf, wordsOf } from '../language/words';
import type { Command } from '../model/command';
import { Entity, type Noun } from '../model/noun';
import { NOWHERE } from '../model/state';
import { isHolder } from '../model/thing';
import { operatorFor } from '../rules/senses';
import type { StockOperator } from '../rules/stockOperators';
import type { Turn } from '../rules/turn';
import type { Action, ActionResult } from './action';
import { applyRules, intercept } from './applyingRules';
import { Ask } from './asking';
import { Attack } from './attacking';
import { Drop, Empty, Inventory, PickUp } from './carrying';
import { DefaultReply } from './defaultReply';
import { Enquire } from './enquiring';
import { GoTo } from './goTo';
import { applyLikeliestRule, commandMeantBy } from './likelySense';
import { Count, Examine, ListExits, Locate, Look, Read, SearchNoun } from './looking';
import { operate, takeImpliedStep } from './operating';
import { ShowJournal } from './showJournal';
import { Follow, offerTopics, Order, Talk, topicOf } from './talking';
import { UseOnMonster, Approach, Dial, Use } from './using';
import { Wait } from './waiting';
import { Back, Enter, Leave, Open, Ride, Walk } from './walking';

const ACTIONS: ReadonlyMap<string, Action> = new Map(
  Object.entries({
    move: new Walk(),
    'go-to': new GoTo(),
    back: new Back(),
    leave: new Leave(),
    enter: new Enter(),
    climb: new Enter(),
    open: new Open(),
    unlock: new Open(),
    look: new Look(),
    examine: new Examine(),
    search: new SearchNoun(),
    'look-through': new SearchNoun(),
    read: new Read(),
    exits: new ListExits(),
    locate: new Locate(),
    measure: new Count(),
    wait: new Wait(),
    inventory: new Inventory(),
    goal: new ShowJournal(),
    question: new Enquire(),
    'how-to': new Enquire(),
    pick: new PickUp(),
    drop: new Drop(),
    pour: new Empty(),
    ride: new Ride(),
    attack: new Attack(),
    use: new Use(),
    dial: new Dial(),
    approach: new Approach(),
    show: new UseOnMonster(),
    throw: new UseOnMonster(),
    put: new UseOnMonster(),
    talk: new Talk(),
    ask: new Ask(),
    order: new Order(),
    follow: new Follow(),
  }),
);

/** These only stand for other commands, so a rule on "any command" judges them by what they come to. */
const INDIRECT_VERBS = ['go-to', 'back', 'leave', 'enter', 'climb', 'ride', 'follow', 'use', 'approach'];

/** Carries out a command, once for each noun of its list. It counts as done if any of them was. */
export function perform(turn: Turn, command: Command): Outcome {
  if (turn.isOver) return turn.refuse('game-over');
  if (!command.noun || !command.others?.length) return performOnce(turn, command);
  let outcome: Outcome = 'refused';
  for (const noun of [command.noun, ...command.others]) {
    if (turn.isOver) break;
    // The rule on an earlier noun has taken this one too.
    if (turn.fired.length > 0 && noun instanceof Entity && noun.placeIn(turn.state) === NOWHERE) continue;
    const start = turn.passages.length;
    const isDone = performOnce(turn, { ...command, noun }) === 'done';
    if (isDone) outcome = 'done';
    if (!isDone || command.verb.traits.passive) nameSubject(turn, start, noun, command.called?.get(noun));
  }
  return outcome;
}

/** Among the replies to a list, a refusal or a description has to say which thing it is about. */
function nameSubject({ passages }: Turn, at: number, noun: Noun, called?: string): void {
  const passage = passages.at(at);
  if (!passage || wordsOf(passage.text).some((word) => noun.names.hasHead(stemOf(word)))) return;
  passages[at] = {
    ...passage,
    text: `${capitalise(called ? withDefiniteArticle(called) : noun.theFull)}: ${passage.text}`,
  };
}

/** What was done on the way stays done, so only a command that changed nothing counts as refused. */
function performOnce(turn: Turn, command: Command): Outcome {
  const { state } = turn;
  const outcome = reachNouns(turn, command) ?? unlessIntercepted(turn, command);
  return turn.state === state ? outcome : 'done';
}

/** Opens what stands between the player and a thing that they can see. @returns nothing once all is within reach */
function reachNouns(turn: Turn, { verb, noun, second }: Command): Outcome | undefined {
  if (!noun || verb.isFarReaching) return undefined;
  // A passenger needs no light to get out.
  if (verb.id === 'leave' && noun === turn.scene.vehicle) return undefined;
  const named = [noun, second].filter((one) => one instanceof Entity);
  const isAtHand = (entity: Entity): boolean =>
    turn.scene.canReach(entity) || (verb.needsOnlySight && turn.scene.canAccess(entity, 'sight'));
  for (const entity of named) {
    if (isAtHand(entity) || !turn.scene.canAccess(entity, 'sight')) continue;
    for (const holder of turn.scene.holdersOf(entity).reverse()) {
      if (holder.grants('reach', turn.state) || !turn.scene.canReach(holder)) continue;
      takeImpliedStep(turn, { verb: turn.world.verbs.verb('open'), noun: holder });
      if (turn.isOver || !holder.grants('reach', turn.state)) return 'refused';
    }
  }
  const gone = named.find((entity) => !isAtHand(entity));
  return gone && turn.refuse('not-here', { thing: gone });
}

function unlessIntercepted(turn: Turn, command: Command): Outcome {
  const { rulebook, scene } = turn;
  const operator = operatorFor(scene, command);
  const isCaught = rulebook.interceptor(command, scene) && (!operator || rulebook.interceptor(operator.command, scene));
  if (!isCaught) return dispatch(turn, command, operator);
  if (INDIRECT_VERBS.includes(command.verb.id) || (command.verb.id === 'move' && command.noun)) {
    const trial = turn.trial();
    dispatch(trial, command, operator);
    if (trial.hasChanged) turn.adopt(trial);
    if (trial.hasChanged) return 'done';
  }
  return intercept(turn, command) ?? 'refused';
}

/** The world's rules have the first say, then a stock operator, and then the verb's action. */
function dispatch(turn: Turn, command: Command, operator: StockOperator | undefined): Outcome {
  const { verb, noun, second } = command;
  if (operator) {
    const isAsTyped = verb === operator.command.verb && second === operator.command.second;
    return (isAsTyped ? undefined : applyRules(turn, command, [verb.id])) ?? operate(turn, operator);
  }
  if (noun && (verb.id === 'examine' || verb.id === 'read')) turn.events.push({ kind: 'noticed', id: noun.id });
  const hasOwnMeaning = (verb.id === 'pour' && isHolder(noun)) || (verb.id === 'ask' && topicOf(turn, command));
  // Waiting beside something is still waiting, and must not slip past a rule on it.
  const applied =
    applyRules(turn, command, hasOwnMeaning ? [verb.id] : verb.family) ??
    (verb.id === 'wait' && noun ? applyRules(turn, { verb }) : undefined);
  const outcome = applied ?? inAnotherSense(turn, command) ?? act(turn, command);
  if (verb.id === 'talk' || verb.id === 'say')
    offerTopics(turn, noun, verb.id === 'talk' ? 'all' : applied || command.word === 'promise' ? 'none' : 'unheard');
  return outcome;
}

function inAnotherSense(turn: Turn, command: Command): Outcome | undefined {
  const meant = commandMeantBy(turn, command);
  return meant ? performOnce(turn, meant) : applyLikeliestRule(turn, command);
}

function act(turn: Turn, command: Command): Outcome {
  let result: ActionResult = ACTIONS.get(command.verb.id) ?? new DefaultReply();
  while (typeof result !== 'string' && 'perform' in result) result = result.perform(turn, command);
  if (typeof result !== 'string') return performOnce(turn, result);
  if (result !== 'done' || !command.verb.traits.passive) return result;
  const { state } = turn;
  turn.rulebook.fireAfter(turn, command);
  if (turn.state !== state) turn.passTime();
  return result;
}
