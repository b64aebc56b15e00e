// Commands of the program that are also deeds in some worlds.

import { readCommonCommand } from '../../../core/commonCommands';
import { wordsOf } from '../../language/words';
import { isItem } from '../../model/thing';
import { nounsIn } from '../scope/gist';
import type { Pronouns } from '../scope/pronouns';
import type { Scope } from '../scope/scope';

const ABOUT_A_THING = /^load (?:(?:up|in the|the|a|my|some|.+ (?:with|in|into|onto)) |(?:it|them)\b)/i;

/** The same clause under another verb, if its LOAD is about a thing and not about a saved game. */
export function deedOfLoading(clause: string, scope: Scope, pronouns: Pronouns): string | undefined {
  const { rulebook, scene } = scope;
  const [word, ...words] = wordsOf(clause);
  const [noun] = pronouns.meaning(words[0], scene) ?? nounsIn(words, scope);
  const under = (verb: string): string => clause.replace(/load(?: up| in)?/i, verb);
  const own = rulebook.commandEntries.find(
    ({ trigger }) => noun && trigger.noun === noun && trigger.sentence[0] === word,
  );
  const isOwn = own && (own.trigger.second !== undefined) === words.includes(own.trigger.preposition ?? 'with');
  if (isOwn && !readCommonCommand(under(own.trigger.verb.id))) return under(own.trigger.verb.id);
  if (!noun || !ABOUT_A_THING.test(clause)) return undefined;
  const isFilled = rulebook
    .forVerb('put')
    .some(({ trigger }) => trigger.second === noun && trigger.preposition !== 'with');
  return under(isItem(noun) && !isFilled && !words.includes('with') ? 'insert' : 'fill');
}

/** "Play again", with a trumpet at hand that a rule has the playing of. */
export function deedOfRestarting(clause: string, { rulebook, scene }: Scope): string | undefined {
  const [word, adverb] = wordsOf(clause);
  if (adverb !== 'again' || scene.state.status !== 'playing') return undefined;
  const own = rulebook.commandEntries
    .filter(({ trigger }) => trigger.sentence[0] === word)
    .map(({ trigger }) => trigger.command())
    .find(({ noun }) => noun && scene.canReach(noun));
  return own?.noun && `${word} "${own.noun.name}"`;
}
