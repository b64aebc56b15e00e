// The last look at a reading. Whatever found it may have passed over the words that deny it, doubt it or only describe.

import { wordSet, wordsOf, stemOf } from '../../language/words';
import type { Command } from '../../model/command';
import { Doorway } from '../../model/exit';
import type { Noun } from '../../model/noun';
import { commandOf, type ParseAttempt } from '../grammar/parseAttempt';
import { nounsIn } from '../scope/gist';
import type { Scope } from '../scope/scope';
import { DryRun } from './dryRun';

const DENIAL =
  /^(?:do not|dont|never|refuse to|decline to) (?!forget|mind)|^(?:move|steer|keep|stay) (?:away from|clear of) |^(?!why )\S+ (?:is not|isnt|is wrong)\b/;
const EXCLUSION = /\b(?:all|everything|any(?:thing|where|one|body))\b.* (?:but|except|apart from) (.+)/;
const DESCRIPTION = /^(?:the|that|this|these|those) (?:\S+ ){1,3}(?:is|are|looks?|seems?) (?:\S+ ){0,2}\S+$/i;
const INQUIRY = /^(?:has|was|were|is|are|did) (?!i |we |it time)/;
const DOUBT = /^(?:should|shall|can|could|may|would|do|dare) (?:i|we)\b|\b(?:wonder|if|unless|without)\b/;
const CONDITION =
  /^(?:should|shall i|what if|what (?:happens|would happen)|maybe|perhaps|i might)\b|\b(?:if|unless|later|when|once i|after i)\b/;
const EXCEPTING = wordSet('but except apart');
const HEDGES = wordSet('later when maybe perhaps wonder if unless without but except is are');

/** Holds back a command that would do something which the clause did not ask for. */
export function checkIntent(clause: string, attempt: ParseAttempt, scope: Scope, isQuestion: boolean): ParseAttempt {
  const command = commandOf(attempt);
  if (!command || (!isQuestion && !/ \S+ /.test(clause))) return attempt;
  const { verbs, wording } = scope.scene.world;
  const words = wordsOf(clause);
  // The WITHOUT of the Knight Without Fear casts no doubt.
  const own = [command.noun, command.second].flatMap((noun) => (noun ? wordsOf(noun.name) : []));
  const text = words.map((word) => (own.includes(word) && HEDGES.has(word) ? '_' : word)).join(' ');
  const instead = (other: Command): ParseAttempt => ({ ...attempt, result: { kind: 'understood', command: other } });
  if (DENIAL.test(text) && !(command.verb.id === 'say' && command.words?.includes(words[0])))
    return instead({ verb: verbs.verb('yes') });
  const refusal = (reply: string): ParseAttempt => ({
    ...attempt,
    result: { kind: 'failure', outcome: 'refused', text: reply, isHeldBack: true },
  });
  const named = otherRecipientIn(words, command, scope);
  if (named) return refusal(wording.of('unknown-noun', { words: named }));
  if (
    isExcluded(command, text, scope, !attempt.tokens.some(({ word }) => EXCEPTING.has(word)) || attempt.isGist === true)
  )
    return refusal(command.noun ? wording.of('nothing-left', { verb: words[0] }) : wording.of('which-way'));

  const isDescription =
    (DESCRIPTION.test(clause) || (INQUIRY.test(text) && !command.verb.traits.passive)) &&
    !command.words &&
    !command.second;
  if (!isDescription && !isQuestion && !DOUBT.test(text) && !CONDITION.test(text)) return attempt;
  const run = new DryRun(command, scope);
  const subject = command.direction ? scope.scene.room.exit(command.direction)?.doorway : nounsIn(words, scope).at(0);
  if (isDescription && run.hasEffect)
    return { ...instead({ verb: verbs.verb('examine'), noun: subject }), isRemark: true };
  const isGrave =
    run.isFatal || ((/\bwithout\b/.test(text) || (CONDITION.test(text) && !command.words)) && run.isFinal);
  return isGrave ? refusal(wording.of('meant-in-earnest', { command: spellCommand(command) })) : attempt;
}

/** Whoever it is to be given to, if the reading has put someone who is here in their place. */
function otherRecipientIn(
  words: readonly string[],
  { verb, noun, second }: Command,
  { scene }: Scope,
): string | undefined {
  const word = words[words.lastIndexOf('to') + 1];
  if (!['give', 'show'].includes(verb.id) || !second || !words.includes('to') || word === undefined) return undefined;
  const isCalled = (one: Noun | undefined): boolean => !!one?.names.has(stemOf(word));
  return !isCalled(second) && !isCalled(noun) && scene.world.characters.some(isCalled) ? word : undefined;
}

/** "Go anywhere but west". */
function isExcluded({ noun, others = [], direction }: Command, text: string, scope: Scope, isGuess: boolean): boolean {
  const excluded = EXCLUSION.exec(text)?.[1].split(' ') ?? [];
  if (excluded.length === 0) return false;
  const parts = excluded
    .join(' ')
    .split(' and ')
    .map((part) => part.split(' '));
  const kept = [...parts.flatMap((part) => scope.findAll(part)), ...nounsIn(excluded, scope)];
  // A reading that has passed over the exceptions would drop them too.
  const isNamed = !!noun && (isGuess || [noun, ...others].some((one) => kept.includes(one)));
  return isNamed || (direction !== undefined && excluded.includes(direction));
}

/** The plain command to type. */
export function spellCommand({ verb, word = verb.id, noun, preposition = 'with', second, direction }: Command): string {
  if (noun instanceof Doorway && verb.id === 'enter') return `GO ${noun.exit.direction.toUpperCase()}`;
  return [verb.id === 'move' ? 'go' : word, noun?.short, second && `${preposition} ${second.short}`, direction]
    .filter(Boolean)
    .join(' ')
    .toUpperCase();
}
