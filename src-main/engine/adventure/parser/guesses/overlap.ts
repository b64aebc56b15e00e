// The loosest match of a sentence to a rule: by the words that they share, in whatever order.

import { areRelated, isHarmful } from '../../language/relatedVerbs';
import { keywordsOf } from '../../language/retrieval';
import { rootOf, wordSet, wordsOf } from '../../language/words';
import { Character } from '../../model/characters';
import { isItem, Thing } from '../../model/thing';
import type { RuleEntry } from '../../rules/rulebook';
import type { LooseSentence } from './looseSentence';
import { isLiteralVerb, isRareVerb, participantsOf } from './ruleScore';

const LEAST_SHARED = 2;
const LEAST_COVERAGE = 0.6;
const PLACING = wordSet('against across over onto into under');
const PARTING = wordSet('from off out away by near beside behind');
const MEANS = wordSet('with using on over by');

/** How many of a sentence's words a rule has in its triggers, its things or its text. None, unless it has most of them. */
export function overlapOf(sentence: LooseSentence, { rule, trigger }: RuleEntry): number {
  const { words, scope } = sentence;
  const { scene } = scope;
  const triggers = rule.triggers.filter((one) => one.kind === 'command');
  const participants = participantsOf(rule, scene);
  const wins = rule.consequence.ending?.result === 'won';
  // A crank's own text may say what turning it does.
  const fixtures = triggers.flatMap(({ noun }) => (noun instanceof Thing && noun.fixed ? noun.text.in(scene) : []));
  const told = wordsOf([rule.consequence.text.in(scene), wins ? scene.world.goal : '', ...fixtures].join(' ')).map(
    rootOf,
  );
  const isTrigger = (word: string): boolean => triggers.some(({ sentence: [own] }) => own === word && isRareVerb(own));
  const isParticipant = (word: string): boolean => participants.some((one) => sentence.isWordFor(word, one));

  const [first, ...rest] = words;
  const verb = sentence.meaningOf(first);
  const { noun, second } = trigger.command();
  // "Look in the fountain for the trowel", which a search of its basin turns up.
  const isSeeking = !!verb?.traits.passive && words.slice(1, -1).some((word) => word === 'in') && words.includes('for');
  const isSameVerb =
    isTrigger(first) ||
    (isSeeking && trigger.verb.id === 'search') ||
    (!!verb &&
      isRareVerb(verb.id) &&
      triggers.some(
        (one) => one.verb === verb || (noun && sentence.names(noun) && areRelated(verb.id, one.verb.id, noun.names)),
      ));
  if (!isSameVerb && (isLiteralVerb(verb?.id ?? '') || isHarmful(verb?.id) || isHarmful(trigger.verb.id))) return 0;
  const isMeans =
    rest.some((word, at) => at > 1 && MEANS.has(words[at]) && isParticipant(word)) &&
    trigger.verb.id === 'use' &&
    isRareVerb(first);
  const isTold = told.includes(rootOf(first)) && (isRareVerb(first) || first === 'open');
  // "Lean the plank against the wall", which is where the rule for pushing it says that it ends up.
  const place = rest.findLast((word, at) => PLACING.has(words[at]) && !isParticipant(word));
  const isPlaced = !!place && told.includes(rootOf(place)) && !!noun && sentence.names(noun) && rule.isDueIn(scene);
  // "Put it back in the gap on the shelf" has the whole of a trigger, and more.
  const isWhole =
    verb === trigger.verb &&
    !!noun &&
    !!second &&
    sentence.names(noun) &&
    sentence.names(second) &&
    !words.some((word) => PARTING.has(word));
  if (!isWhole && !isSameVerb && !isTold && !isMeans && !isPlaced && !rest.some(isTrigger)) return 0;

  const content = rest.filter((word) => keywordsOf([word]).length > 0);
  const shared = content.filter((word) => isParticipant(word) || isTrigger(word) || told.includes(rootOf(word)));
  // Which tool to use, and on whom, is the player's to find out.
  const isUnsaid = [noun, second].some(
    (one) =>
      (one instanceof Character ||
        (isItem(one) && !(isSameVerb && scene.isCarried(one) && one === (second ?? noun)))) &&
      !sentence.names(one),
  );
  const isAboutAnother = content.some(
    (word) => !isParticipant(word) && !isTrigger(word) && scope.isWordForEntity(word),
  );
  const count = isWhole
    ? content.length + 1
    : shared.length +
      Number(isSameVerb || isTold || isMeans || rest.some((word) => isTrigger(word) && isParticipant(word)));
  // A bare verb and noun mean what they say.
  const isPlain =
    !isSameVerb && content.length === 1 && participants.some((one) => scene.canReach(one) && sentence.names(one));
  return isPlain || isUnsaid || isAboutAnother || count < Math.max(LEAST_SHARED, (content.length + 1) * LEAST_COVERAGE)
    ? 0
    : count;
}
