import type { Verb } from '../../language/verbs/verb';
import { Character } from '../../model/characters';
import { Doorway } from '../../model/exit';
import type { Noun } from '../../model/noun';
import type { Scene } from '../../model/scene';
import { isHolder, isItem, Thing } from '../../model/thing';
import type { Rulebook } from '../../rules/rulebook';
import { operatorFor } from '../../rules/senses';

/** How much sense a verb makes for a noun. Where words could mean several nouns, a higher one wins. */
export const Suitability = { impossible: 0, possible: 1, alreadyDone: 2, likely: 3 } as const;
export type Suitability = (typeof Suitability)[keyof typeof Suitability];

export function suitabilityOf(verb: Verb, noun: Noun, scene: Scene, rulebook: Rulebook): Suitability {
  const { impossible, possible, alreadyDone, likely } = Suitability;
  if (verb.id === 'examine') return possible;
  if (verb.id === 'wear' && isItem(noun) && !noun.properties.worn && !rulebook.matching('wear', { noun }).length)
    return scene.world.things.some(({ properties }) => properties.worn) ? impossible : possible;
  if (verb.id === 'drop' || verb.traits.holds)
    return scene.isCarried(noun) ? likely : isItem(noun) && verb.id !== 'drop' ? possible : impossible;
  if (verb.traits.assumes && noun instanceof Character) return likely;

  const operator = operatorFor(scene, { verb, noun });
  const isIdle = operator?.preconditions.some(({ isIdleCheck, condition }) => isIdleCheck && !condition.holds(scene));
  if (operator) return isIdle || (noun instanceof Thing && scene.keeperOf(noun)) ? alreadyDone : likely;
  const hasRule = verb.family.some((id) => rulebook.forVerb(id).some(({ trigger }) => trigger.noun === noun));
  const isShutWay = noun instanceof Doorway && ['open', 'unlock'].includes(verb.id) && !noun.exit.isOpen(scene);
  const isLegible = verb.id === 'read' && noun instanceof Thing && noun.writing.in(scene);
  if (hasRule || isShutWay || isLegible || (verb.id === 'search' && isHolder(noun))) return likely;
  const isWay = noun instanceof Doorway || (noun instanceof Thing && !!noun.traits.doorOf);
  if (verb.id === 'enter') return isWay ? likely : noun.replies.has('enter') ? possible : impossible;
  return verb.id === 'pick' || (verb.id === 'pour' && !isItem(noun)) ? impossible : possible;
}

/** Those with the highest score, in their order. */
export function bestBy<Value>(values: readonly Value[], scoreOf: (value: Value) => number): Value[] {
  const scores = values.map(scoreOf);
  const best = Math.max(...scores);
  return values.filter((_, at) => scores[at] === best);
}
