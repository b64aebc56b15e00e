import type { Outcome } from '../../core/game';
import { countOf } from '../../core/text/english';
import { looksPlural, withDefiniteArticle } from '../language/grammar';
import { reportedDeed } from '../language/reportedSpeech';
import { keywordsOf } from '../language/retrieval';
import { fillBlanks, type Blanks } from '../language/wording';
import { wordSet, COURTESIES, rootOf, wordsOf, PREPOSITIONS } from '../language/words';
import type { Command } from '../model/command';
import { isEverywhere } from '../model/everywhere';
import type { Replies } from '../model/text';
import { Thing } from '../model/thing';
import { type World } from '../model/world';
import type { RuleEntry } from '../rules/rulebook';
import type { Turn } from '../rules/turn';
import type { Action, ActionResult } from './action';

function blanksOf({ world, state }: Turn, { verb, word, noun, second, ...command }: Command): Blanks {
  const { goal, title } = world;
  const called = noun && command.called?.get(noun);
  const isPlural = looksPlural(called ?? '');
  const thing = called
    ? { the: withDefiniteArticle(called), pronoun: isPlural ? ('they' as const) : ('it' as const), isPlural }
    : noun;
  const words = command.words?.join(' ').replaceAll(' ,', ',');
  const particle = /^switch-(on|off)$/.exec(verb.id)?.[1];
  const phrasal = particle && command.preposition === particle ? `${word} ${particle}` : word;
  return { thing, other: second, verb: phrasal ?? verb.id, words, goal, title, turns: countOf(state.turn, 'turn') };
}

/** What the author wrote for this verb on its noun, on its recipient, or in this room. */
export function authoredReply(turn: Turn, command: Command): string | undefined {
  const { verb, noun, second } = command;
  const sources: (Replies | undefined)[] = noun
    ? [noun.replies, verb.traits.holds || verb.id === 'use' ? second?.replies : undefined]
    : [turn.room.replies];
  for (const id of verb.family) {
    for (const replies of sources) {
      const reply = turn.recite(replies?.get(id));
      if (reply) return fillBlanks(reply, blanksOf(turn, command));
    }
  }
  return undefined;
}

const AMBIGUOUS = wordSet('plug gnaw chew lift fly hook stick seal bind patch saddle steer hammer stamp');
const JOINING = wordSet('with to on onto in into at against over under through down');
/** What these say of one noun holds whatever the other is. */
const UNPAIRED = wordSet(
  'pick put give show drop search look-through measure think listen smell sit stand swim enter climb',
);

/** What these say holds whatever else was typed. */
const SELF_SUFFICIENT = wordSet(
  'pick give show use open unlock enter climb talk ask say order follow thank apologise goodbye attack bearings',
);
const PERFORMANCES = wordSet('sing shout whistle dance stand');

/** The player's own words for a deed, if they say more than its verb and nouns. A reply to those alone would seem deaf. */
function fullerDeed(
  { clause = '', verb, word, noun, second, others = [] }: Command,
  { verbs }: World,
): string | undefined {
  const typed = wordsOf(clause);
  const isReworded = verb.id === 'use' && !typed.includes('use') && !typed.includes('try');
  const isDeed = !SELF_SUFFICIENT.has(verb.id) && (!verb.traits.passive || PERFORMANCES.has(verb.id));
  const opener = isReworded ? typed.slice(0, 1).find((one) => verbs.has(one)) : isDeed ? word : undefined;
  const deed = opener && others.length === 0 ? reportedDeed(clause, opener) : undefined;
  const rest = wordsOf(deed ?? '').slice(1);
  const isNamed = (root: string): boolean => [noun, second].some((one) => one?.names.words.map(rootOf).includes(root));
  const hasTwoPlaces = !!second && rest.filter((one) => PREPOSITIONS.has(one)).length > 1;
  const isFuller =
    !keywordsOf(rest.filter((one) => !COURTESIES.has(one))).every(isNamed) || rest.slice(0, -1).includes('yourself');
  return hasTwoPlaces || isFuller ? deed : undefined;
}

export function stockReply(turn: Turn, command: Command): string {
  const { verb, noun, second, words } = command;
  const { wording } = turn.world;
  const blanks = blanksOf(turn, command);
  const isTailored =
    wording.rewords(verb) || (noun?.sortIn(turn.state) === 'person' && verb.replies.person !== undefined);
  const deed = isTailored ? undefined : fullerDeed(command, turn.world);
  if (deed) return wording.of('tried-in-vain', { deed });
  if (!noun) return wording.ofVerb(verb, words ? ['words', 'alone'] : ['alone'], blanks) || wording.of('rule-idle');
  const sort = noun.sortIn(turn.state);
  if (verb.id === 'say' && command.word === 'promise' && sort === 'person') return wording.of('promise-heard', blanks);
  if (['burn', 'switch-on'].includes(verb.id) && noun instanceof Thing && noun.isShining(turn.scene))
    return wording.of('already-lit', blanks);
  // The stock reply may say that it cannot be done at all, when a rule does it at another time.
  const hasRule = verb.family.some((id) =>
    turn.rulebook.matching(id, command).some(({ rule, trigger }) => rule.hasEffects && !trigger.hasWildcard),
  );
  if (hasRule && !verb.traits.passive && (sort === 'item' || sort === 'scenery')) return wording.of('not-now', blanks);
  const takesTool = ({ rule, trigger }: RuleEntry): boolean =>
    rule.hasEffects && trigger.noun === noun && trigger.preposition === 'with';
  if (
    !second &&
    sort !== 'person' &&
    turn.rulebook.forVerb(verb.id).some(takesTool) &&
    !verb.traits.passive &&
    !['pick', 'use', 'attack'].includes(verb.id)
  )
    return wording.of('needs-tool', blanks);
  const isWanted =
    verb.id === 'show' &&
    turn.rulebook
      .matching('give', command)
      .some(({ rule, trigger }) => rule.hasEffects && !trigger.hasWildcard && rule.needs.holds(turn.scene));
  if (isWanted) return wording.of('would-take', blanks);
  // "Plug" is a word for tying, but a reply about fastening would seem to have misheard it.
  const hasOtherSense =
    command.word !== verb.id && AMBIGUOUS.has(command.word ?? '') && (sort === 'item' || sort === 'scenery');
  if (hasOtherSense && !wording.rewords(verb))
    return wording.of(second && JOINING.has(command.preposition ?? '') ? 'verb-on-pair' : `verb-on-${sort}`, {
      ...blanks,
      preposition: command.preposition ?? 'with',
    });
  const isPair = second && (sort === 'item' || (sort === 'scenery' && !verb.traits.holds));
  const ofPair = isPair && wording.ofVerb(verb, [`to-${second.sortIn(turn.state)}`, 'pair'], blanks);
  if (ofPair) return ofPair;
  // A reply about the first noun alone would seem not to have heard the second.
  const { preposition = '' } = command;
  const isTried =
    second &&
    !isEverywhere(second) &&
    JOINING.has(preposition) &&
    !(UNPAIRED.has(verb.id) && preposition !== 'with') &&
    (sort === 'item' || sort === 'scenery' || (sort === 'person' && !verb.replies.person));
  return isTried ? wording.of('verb-on-pair', { ...blanks, preposition }) : wording.ofVerbOn(verb, sort, blanks);
}

export function answer(turn: Turn, command: Command, reply: string): Outcome {
  if (!command.verb.traits.passive) return turn.refuseWith(reply);
  turn.say(reply);
  return 'done';
}

/** What comes next in a chain is likely to depend on one of these. */
const STEPS = wordSet('pick drop put give enter climb attack use wear remove dial follow order');

/** Whether it is no more than a gesture, such as raising a shield that no rule asks to have raised. */
function isGesture({ rulebook }: Turn, { verb, noun }: Command): boolean {
  const hasRule = verb.family.some((id) =>
    rulebook.forVerb(id).some(({ rule, trigger }) => rule.hasEffects && trigger.noun === noun),
  );
  return !STEPS.has(verb.id) && !hasRule;
}

/** The action of most verbs: a reply that fits the noun, and no change. */
export class DefaultReply implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const outcome = answer(turn, command, authoredReply(turn, command) ?? stockReply(turn, command));
    if (outcome === 'refused' && isGesture(turn, command)) turn.events.push({ kind: 'needless' });
    return outcome;
  }
}
