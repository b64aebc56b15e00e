// Once a player has done all that a rule waits for, the puzzle is solved, and no one word should stand in the way.

import { isControl } from '../../language/relatedVerbs';
import { keywordsOf } from '../../language/retrieval';
import { rootOf, wordSet, wordsOf, PREPOSITIONS } from '../../language/words';
import { Character } from '../../model/characters';
import { isItem, type Thing } from '../../model/thing';
import type { RuleEntry } from '../../rules/rulebook';
import { nounsIn } from '../scope/gist';
import type { LooseSentence } from './looseSentence';
import { participantsOf, narrationOf, isLiteralVerb } from './ruleScore';

/** The verbs of setting something going. */
const OPERATING = wordSet('push pull shift turn wind raise lower ride switch-on use make');

const UNDOING = wordSet('off away clear myself me');
const OPPOSITES = new Map(Object.entries({ raise: wordSet('down lower sink'), lower: wordSet('up raise rise') }));

/** Whether a sentence asks for what a rule would do, where that is worked by a fixture and the player has made it ready. */
export function asksForOutcome({ rule, trigger }: RuleEntry, sentence: LooseSentence): boolean {
  const { words, scope } = sentence;
  const { scene } = scope;
  const { noun, second } = trigger.command();
  const wins = rule.consequence.ending?.result === 'won';
  if (!rule.isDueIn(scene) || !(wins || rule.hasPrerequisites)) return false;
  if (second || isItem(noun) || noun instanceof Character || words.some((word) => UNDOING.has(word))) return false;

  const told = [...narrationOf(rule, scene), ...wordsOf(wins ? scene.world.goal : '').map(rootOf)];
  const isTold = (word: string): boolean => told.includes(rootOf(word));
  const participants = participantsOf(rule, scene);
  const verb = sentence.meaningOf(words[0]);
  const isTakingControl = words[0] === 'take' && !!noun && isControl(noun.names) && sentence.names(noun);
  const isRidden = wins && verb?.id === 'ride';
  // "Grind the malt", of a rule that says "You grind until your arms ache."
  const isNarrated = told.some(
    (root, at) =>
      root === rootOf(words[0]) &&
      (!verb || (told[at - 1] === 'you' && !PREPOSITIONS.has(words[1]) && !isLiteralVerb(verb.id))),
  );
  if (!(isNarrated || OPERATING.has(verb?.id ?? '') || isTakingControl)) return false;

  const opposites = [...(OPPOSITES.get(verb?.id ?? '') ?? [])];
  if (opposites.some((word) => isTold(word) || word === trigger.verb.id)) return false;
  const isOtherItem = (one: Thing): boolean =>
    isItem(one) && (scene.isCarried(one) || !(scene.canReach(one) || (isNarrated && participants.includes(one))));
  if (scene.world.things.some((one) => isOtherItem(one) && sentence.names(one))) return false;

  const isOutside = nounsIn(words.slice(1), scope).some(
    (one) =>
      !participants.some((other) => other === one) && (isItem(one) || !(isRidden || one.names.words.some(isTold))),
  );
  const isNamed = participants.some((one) => sentence.names(one));
  return !isOutside && (isNamed || isRidden || keywordsOf(words.slice(1)).some(isTold));
}
