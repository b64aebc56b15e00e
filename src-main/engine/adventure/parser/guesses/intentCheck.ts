// The last look at a reading. Whatever found it may have passed over the words that deny it, doubt it or only describe.

import { wordSet, wordsOf } from '../../language/words';
import type { Command } from '../../model/command';
import { commandOf, type ParseAttempt } from '../grammar/parseAttempt';
import { nounsIn } from '../scope/gist';
import type { Scope } from '../scope/scope';
import { DryRun } from './dryRun';

const DENIAL = /^(?:do not|dont|never) (?!forget|mind)|^(?!why )\S+ (?:is not|isnt|is wrong)\b/;
const EXCLUSION = /\b(?:all|everything|any(?:thing|where|one|body))\b.* (?:but|except|apart from) (.+)/;
const DESCRIPTION = /^(?:the|that|this|these|those) (?:\S+ ){1,3}(?:is|are|looks?|seems?) (?:\S+ ){0,2}\S+$/i;
const INQUIRY = /^(?:has|was|were|is|are|did) (?!i |we |it time)/;
const DOUBT = /^(?:should|shall|can|could|may|would|do|dare) (?:i|we)\b|\b(?:wonder|if|unless|without)\b/;
const HEDGES = wordSet('wonder if unless without but except is are');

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
  if (isExcluded(command, text, scope))
    return refusal(command.noun ? wording.of('nothing-left', { verb: words[0] }) : wording.of('which-way'));

  const isDescription =
    (DESCRIPTION.test(clause) || (INQUIRY.test(text) && !command.verb.traits.passive)) &&
    !command.words &&
    !command.second;
  if (!isDescription && !isQuestion && !DOUBT.test(text)) return attempt;
  const run = new DryRun(command, scope);
  const subject = command.direction ? scope.scene.room.exit(command.direction)?.doorway : nounsIn(words, scope).at(0);
  if (isDescription && run.hasEffect)
    return { ...instead({ verb: verbs.verb('examine'), noun: subject }), isRemark: true };
  const isGrave = run.isFatal || (/\bwithout\b/.test(text) && run.isFinal);
  return isGrave ? refusal(wording.of('meant-in-earnest', { command: spell(command) })) : attempt;
}

/** "Go anywhere but west". */
function isExcluded({ noun, others = [], direction }: Command, text: string, scope: Scope): boolean {
  const excluded = EXCLUSION.exec(text)?.[1].split(' ') ?? [];
  if (excluded.length === 0 || others.length > 0) return false;
  const isNamed = !!noun && scope.findAll(excluded).includes(noun);
  return isNamed || (direction !== undefined && excluded.includes(direction));
}

function spell({ verb, word = verb.id, noun, preposition = 'with', second, direction }: Command): string {
  return [word, noun?.short, second && `${preposition} ${second.short}`, direction]
    .filter(Boolean)
    .join(' ')
    .toUpperCase();
}
