import { wordSet } from '../../language/words';
import { Rulebook, type RuleEntry } from '../../rules/rulebook';
import { NEGATIONS } from '../scope/gist';
import { bestBy } from '../scope/suitability';
import type { LooseSentence } from './looseSentence';
import { overlapOf } from './overlap';
import { asksForOutcome } from './readyRules';
import { RuleScore, isRareVerb } from './ruleScore';

const NO_DEEDS = wordSet('need want still this that these those there they he she it when if before after maybe im');
/** Between rules that are described alike, it is enough to choose the one that would do something. */
const TIE_BREAK = 0.1;

/** The rule that a sentence describes in other words than its trigger's, if one is the clear winner. */
export function ruleDescribedBy(
  sentence: LooseSentence,
  isAmong: (entry: RuleEntry) => boolean = () => true,
): RuleEntry | undefined {
  const { words, scope } = sentence;
  if (words.some((word) => NEGATIONS.has(word)) || NO_DEEDS.has(words[0])) return undefined;
  const scores = scope.rulebook.commandEntries
    .filter((entry) => isAmong(entry) && isOpen(entry, sentence))
    .map((entry) => new RuleScore(sentence, entry))
    .filter(({ isEnough }) => isEnough);
  const [first, ...rivals] = bestBy(scores, ({ value, isDue }) => value + (isDue ? TIE_BREAK : 0));
  return rivals.every(({ entry }) => entry.rule === first.entry.rule) ? first?.entry : undefined;
}

/** The same, among the rules on the sentence's own verb. What they say is an answer to it, even if it is no. */
export function ownRuleFor(sentence: LooseSentence): RuleEntry | undefined {
  const [word] = sentence.words;
  const verb = sentence.meaningOf(word);
  const isOwn = ({
    trigger: {
      sentence: [own],
      ...trigger
    },
  }: RuleEntry): boolean =>
    (sentence.verbs.includes(own) && isRareVerb(own)) ||
    (!sentence.isCommand && trigger.verb === verb && verb.id !== 'use');
  return ruleDescribedBy(sentence, isOwn);
}

/** The one rule that is ready, and whose outcome a sentence asks for. */
export function readyRuleFor(sentence: LooseSentence): RuleEntry | undefined {
  const { words, scope } = sentence;
  if (words.some((word) => NEGATIONS.has(word))) return undefined;
  const [first, ...rivals] = scope.rulebook.commandEntries.filter(
    (entry) => isOpen(entry, sentence) && asksForOutcome(entry, sentence),
  );
  return rivals.every(({ rule }) => rule === first.rule) ? first : undefined;
}

/** The one rule that shares most words with a sentence. */
export function ruleSharingWordsWith(sentence: LooseSentence): RuleEntry | undefined {
  const { words, scope } = sentence;
  if (words.some((word) => NEGATIONS.has(word)) || NO_DEEDS.has(words[0])) return undefined;
  const entries = scope.rulebook.commandEntries.filter(
    (entry) => entry.rule.hasEffects && isOpen(entry, sentence) && overlapOf(sentence, entry) > 0,
  );
  const [first, ...rivals] = bestBy(
    entries,
    (entry) => overlapOf(sentence, entry) + (entry.rule.isDueIn(scope.scene) ? TIE_BREAK : 0),
  );
  return rivals.every(({ rule }) => rule === first.rule) ? first : undefined;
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
