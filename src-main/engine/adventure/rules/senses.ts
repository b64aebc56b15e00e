import { wordSet } from '../language/words';
import type { Command } from '../model/command';
import type { Noun } from '../model/noun';
import type { Scene } from '../model/scene';
import { isHolder, Thing } from '../model/thing';
import { stockOperator, type StockOperator } from './stockOperators';

const BOARDING = ['climb', 'ride', 'sit', 'stand'];
const TOGGLING = ['switch', 'toggle', 'flick', 'flip'];
const INTO = ['in', 'into', 'inside', 'within'];
/** A thing put there is neither in nor on the holder. */
const BESIDE = wordSet('under underneath beneath below behind beside near next against by');

/** The verb that another amounts to for this thing, whatever the state: to light a lamp is to switch it on. */
export function senseOf(verb: string, noun: Noun | undefined): string {
  if (!(noun instanceof Thing)) return verb;
  const { on, worn, aboard } = noun.properties;
  if (on && ((verb === 'burn' && noun.traits.light) || (verb === 'wear' && !worn))) return 'switch-on';
  if (on && verb === 'extinguish') return 'switch-off';
  return aboard && BOARDING.includes(verb) ? 'enter' : verb;
}

/** The stock operator that a command amounts to in a scene, with all that went without saying filled in. */
export function operatorFor(scene: Scene, typed: Command): StockOperator | undefined {
  const { world, state } = scene;
  const noun = typed.noun ?? (typed.verb.id === 'leave' || typed.verb.id === 'stand' ? scene.vehicle : undefined);
  if (!(noun instanceof Thing)) return undefined;
  if (typed.verb.id === 'ride' && typed.direction) return undefined;
  const verb = typed.noun ? meantVerb(scene, typed, noun) : 'leave';
  const operator = (second?: Noun, first = noun): StockOperator | undefined =>
    stockOperator(world, { verb: world.verbs.verb(verb), noun: first, second });

  if (verb === 'put') return BESIDE.has(typed.preposition ?? '') ? undefined : operator(typed.second);
  if (verb === 'pick') {
    const holder = world.holderOf(noun, state);
    return operator(isHolder(holder) ? holder : undefined);
  }
  if (verb === 'open') return operator(typed.second);
  if (verb !== 'lock' && verb !== 'unlock') return operator();
  if (typed.verb.id === 'put') return operator(noun, typed.second as Thing);
  const key = noun.traits.key === undefined ? undefined : world.thing(noun.traits.key);
  return operator(typed.second ?? (key && scene.isCarried(key) && scene.canReach(key) ? key : undefined));
}

function meantVerb({ world, state }: Scene, { verb, word = '', preposition, second }: Command, noun: Thing): string {
  const { open, on, worn } = noun.properties;
  if (open && ['push', 'pull', 'shift', 'raise', 'wave'].includes(verb.id)) {
    if (preposition === 'open' || preposition === 'shut') return preposition === 'open' ? 'open' : 'close';
  }
  if (on && !preposition && TOGGLING.includes(word)) return on.isSet(state) ? 'switch-off' : 'switch-on';
  if (verb.id === 'remove' && !worn?.isSet(state) && isHolder(world.holderOf(noun, state))) return 'pick';
  if (verb.id === 'leave' && preposition === 'out' && worn?.isSet(state)) return 'remove';
  if (verb.id === 'put' && worn && second?.sortIn(state) === 'self') return 'wear';
  const isKeyed = verb.id === 'put' && second instanceof Thing && second.traits.key === noun.id;
  if (isKeyed && (!second.traits.holder || second.is('locked', state))) return 'unlock';
  const isPutting = (verb.id === 'throw' && INTO.includes(preposition ?? '')) || verb.id === 'drop';
  return isPutting && isHolder(second) ? 'put' : senseOf(verb.id, noun);
}
