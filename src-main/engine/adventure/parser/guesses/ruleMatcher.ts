import { wordSet } from '../../language/words';
import { Rulebook, type RuleEntry } from '../../rules/rulebook';
import { NEGATIONS } from '../scope/gist';
import { bestBy } from '../scope/suitability';
import type { LooseSentence } from './looseSentence';
import { asksForOutcome } from './readyRules';
import { RuleScore, isRareVerb } from './ruleScore';
import { WordOverlap } from './wordOverlap';

const NO_DEEDS = wordSet(
  'pretend promise forget plan threaten need want still this that these those there they he she it when if before after maybe im',
);
/** Between rules that are described alike, it is enough to choose the one that would do something. */
const TIE_BREAK = 0.1;

/** The rule that a sentence describes in other words than its trigger's, if one is the clear winner. */
export function ruleDescribedBy(sentence: LooseSentence, entries = openEntries(sentence)): RuleEntry | undefined {
  const scores = entries.map((entry) => new RuleScore(sentence, entry)).filter(({ isEnough }) => isEnough);
  return onlyRuleOf(bestBy(scores, ({ value, isDue }) => value + (isDue ? TIE_BREAK : 0)));
}

/** The same, among the rules on the sentence's own verb. What they say is an answer to it, even if it is no. */
export function ownRuleFor(sentence: LooseSentence): RuleEntry | undefined {
  const verb = sentence.isCommand ? undefined : sentence.meaningOf(sentence.words[0]);
  const isOwn = ({ trigger }: RuleEntry): boolean =>
    (sentence.verbs.includes(trigger.sentence[0]) && isRareVerb(trigger.sentence[0])) ||
    (trigger.verb === verb && verb.id !== 'use');
  return ruleDescribedBy(sentence, openEntries(sentence).filter(isOwn));
}

/** The one rule that is ready, and whose outcome a sentence asks for. */
export function readyRuleFor(sentence: LooseSentence): RuleEntry | undefined {
  const entries = openEntries(sentence).filter((entry) => asksForOutcome(entry, sentence));
  return onlyRuleOf(entries.map((entry) => ({ entry })));
}

/** The one rule that shares most words with a sentence. */
export function ruleSharingWordsWith(sentence: LooseSentence): RuleEntry | undefined {
  const overlaps = openEntries(sentence)
    .filter(({ rule }) => rule.hasEffects)
    .map((entry) => ({ entry, count: new WordOverlap(sentence, entry).count }))
    .filter(({ count }) => count > 0);
  return onlyRuleOf(
    bestBy(overlaps, ({ count, entry }) => count + (entry.rule.isDueIn(sentence.scope.scene) ? TIE_BREAK : 0)),
  );
}

function onlyRuleOf([first, ...rivals]: readonly { readonly entry: RuleEntry }[]): RuleEntry | undefined {
  return rivals.every(({ entry }) => entry.rule === first.entry.rule) ? first?.entry : undefined;
}

/** None, for a sentence that asks for no deed. */
function openEntries(sentence: LooseSentence): RuleEntry[] {
  const { words, scope } = sentence;
  const isDeed = !words.some((word) => NEGATIONS.has(word)) && !NO_DEEDS.has(words[0]);
  return isDeed ? scope.rulebook.commandEntries.filter((entry) => isOpen(entry, sentence)) : [];
}

/** Whether its own command would set it off now, or be told what is lacking. */
function isOpen({ rule, trigger }: RuleEntry, sentence: LooseSentence): boolean {
  const { scene, rulebook } = sentence.scope;
  if (trigger.hasWildcard || trigger.words) return false;
  const command = trigger.command();
  const { noun, second } = command;
  if ([noun, second].some((one) => one && !scene.canReach(one))) return false;
  if (!rule.needs.holds(scene) && !(noun && sentence.words.some((word) => sentence.isWordFor(word, noun))))
    return false;
  return Rulebook.choose(rulebook.matching(trigger.verb.id, command), scene)?.rule === rule;
}
