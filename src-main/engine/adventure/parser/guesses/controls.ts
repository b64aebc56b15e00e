import { isControl } from '../../language/relatedVerbs';
import { PREPOSITIONS, stemOf, wordSet } from '../../language/words';
import { isItem, type Thing } from '../../model/thing';
import type { Scope } from '../scope/scope';

const REDIRECTING = wordSet('switch set send divert route reroute redirect turn change flip transfer restore cut');

/** "Send the power back to the pump": the one control here whose own text tells of what is to be sent. */
export function controlFor(words: readonly string[], scope: Scope): Thing | undefined {
  const { scene, rulebook } = scope;
  const [what] = REDIRECTING.has(words[0]) ? words.slice(1).filter((word) => !PREPOSITIONS.has(word)) : [];
  if (!what || scope.inSight.some((noun) => isItem(noun) && noun.names.hasHead(stemOf(what)))) return undefined;
  const isMeant = (thing: Thing): boolean =>
    isControl(thing.names) &&
    (thing.names.has(stemOf(what)) || scope.describes(thing, what)) &&
    rulebook.commandEntries.some(({ rule, trigger }) => rule.hasEffects && trigger.noun === thing && !trigger.second);
  const [control, ...rivals] = scene.fixtures.filter(isMeant);
  return rivals.length === 0 ? control : undefined;
}
