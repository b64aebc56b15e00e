import type { Outcome } from '../../core/game';
import { areRelated, isHarmful } from '../language/relatedVerbs';
import type { Verb } from '../language/verbs/verb';
import { wordSet } from '../language/words';
import { Character } from '../model/characters';
import type { Command } from '../model/command';
import type { Noun } from '../model/noun';
import { isHolder, isItem, Thing } from '../model/thing';
import type { Turn } from '../rules/turn';
import { authoredReply } from './defaultReply';
import { guessesFor, tryGuesses, type Guess } from './using';

/** With a thing and a place for it, each of these is a way of putting it there. */
export const PLACING_WORDS = wordSet(`
  jam ram force shove push press poke squeeze squash thrust stick plug screw hammer tap knock bung block plunge sink
  drop pop chuck toss tip dunk dip immerse submerge stir mix plant bury hook pin fasten fix mount stand sit rest feed
  return post send thread work wiggle roll slide lower apply dump deposit stab drive cook boil melt`);
const PLACES = wordSet('in into inside on onto upon over down up through');
/** These part two things, or only look at them, and so never stand for a rule that brings them together. */
const NEVER_JOINING = wordSet(`
  use examine read search look look-through locate ask talk order say untie measure think wait go-to move enter
  leave climb eat drink`);
/** These say nothing of how a thing is to be worked. */
const VAGUE = wordSet('tamper switch-on');

const usesForce = (verb: string): boolean => isHarmful(verb) || verb === 'pry';

/** The command that another amounts to, given its objects: to jam a cake into a spout is to put it there. */
export function commandMeantBy(turn: Turn, command: Command): Command | undefined {
  const { verb, word = '', noun, second, preposition = '' } = command;
  const { verbs } = turn.world;
  if (!isItem(noun) || !second || verb.id === 'put' || verb.id === 'give') return undefined;
  const pouring = { verb: verbs.verb('pour'), noun: second, second: noun, preposition: 'into' };
  if (verb.id === 'fill' && turn.rulebook.matching('pour', pouring).length > 0) return pouring;
  const isKey = second instanceof Thing && second.traits.key === noun.id && second.is('locked', turn.state);
  if (isKey && !usesForce(verb.id) && !['drop', 'throw', 'examine', 'unlock'].includes(verb.id))
    return { verb: verbs.verb('unlock'), noun: second, second: noun };
  if (
    second instanceof Character &&
    preposition === 'to' &&
    !verb.traits.passive &&
    (verb.id === 'kick' || !usesForce(verb.id))
  )
    return verb.id === 'show' || verb.id === 'use' ? undefined : { ...command, verb: verbs.verb('give') };
  const isFastened = verb.id === 'tie' && isHolder(second) && preposition !== 'to';
  return (PLACING_WORDS.has(word) || isFastened) && PLACES.has(preposition)
    ? { ...command, verb: verbs.verb('put') }
    : undefined;
}

/** "Light a match", where a rule lights the lamp with it. */
function guessesWithTool({ rulebook, scene }: Turn, verb: Verb, tool: Noun): Guess[] {
  if (!isItem(tool) || !['burn', 'shoot', 'dig', 'pour', 'water'].includes(verb.id)) return [];
  return rulebook
    .forVerb(verb.id)
    .filter(
      ({ rule, trigger: { noun, second } }) =>
        noun instanceof Thing && noun !== tool && scene.canReach(noun) && (second === tool || rule.needsCarried(tool)),
    )
    .map((entry) => ({ entry, command: entry.trigger.command(), tool }));
}

/**
 * Fires the rule that the author wrote for these nouns under another verb, and says so. A blow stands only for a blow,
 * and nothing that merely shows a thing gives it away.
 */
export function applyLikeliestRule(turn: Turn, command: Command): Outcome | undefined {
  const { verb, noun, second, preposition = '' } = command;
  if (!noun || NEVER_JOINING.has(verb.id)) return undefined;
  if (!second && !VAGUE.has(verb.id) && authoredReply(turn, command)) return undefined;
  const needsTool = verb.id === 'pick' || verb.id === 'remove';
  if (needsTool ? !['with', 'using'].includes(preposition) : ['from', 'off', 'out', 'behind'].includes(preposition))
    return undefined;
  const isBlow = ({ verb: { id }, word, second: target }: Command): boolean =>
    (usesForce(id) && !(word === 'light' && target)) ||
    (id === 'throw' && target instanceof Character && target.pronoun !== 'it');
  const isAlike = ({ command: meant }: Guess): boolean =>
    meant.verb.id === 'use' ||
    (verb.id === 'remove' && noun.sortIn(turn.state) === 'scenery') ||
    (['break', 'attack', 'cut'].includes(verb.id) && meant.verb.id === 'open' && meant.second !== undefined) ||
    (isBlow(meant) === isBlow(command) && (verb.id !== 'show' || meant.verb.traits.passive === true));
  const guesses = second
    ? [
        ...guessesFor(turn, noun, second),
        ...guessesFor(turn, second, noun),
        ...guessesFor(turn, second, undefined, noun),
      ]
    : [
        ...guessesFor(turn, noun).filter(
          ({ command: meant }) => VAGUE.has(verb.id) || areRelated(verb.id, meant.verb.id, noun.names),
        ),
        ...guessesWithTool(turn, verb, noun),
      ];
  for (const guess of guesses.filter((one) => !one.entry.trigger.hasWildcard && isAlike(one))) {
    const trial = turn.trial();
    const outcome = tryGuesses(trial, [guess]);
    if (!outcome || (!trial.hasChanged && authoredReply(turn, command))) continue;
    if (trial.hasChanged) turn.aside('understood-as', { command: guess.entry.trigger.printedText.toUpperCase() });
    turn.adopt(trial);
    return outcome;
  }
  return undefined;
}
