import { DIRECTION_BY_WORD } from '../../language/directions';
import { RIDING } from '../../language/goingWords';
import { FUNCTION_WORDS } from '../../language/questions';
import { wordSet, type Token } from '../../language/words';
import { isItem } from '../../model/thing';
import { operatorFor } from '../../rules/senses';
import type { Understood } from '../grammar/interpretation';
import type { LiteralReader } from '../grammar/literalReader';
import { type ParseAttempt } from '../grammar/parseAttempt';
import { nounsIn } from '../scope/gist';
import { isPronoun } from '../scope/pronouns';
import type { Scope } from '../scope/scope';
import { tokensIn } from '../scope/tokens';
import { DryRun } from './dryRun';
import { likeliestExit } from './exitScore';
import { startsJourney, isMannerOfGoing } from './going';
import { checkIntent } from './intentCheck';
import { LooseSentence } from './looseSentence';
import { ruleSharingWordsWith } from './ruleMatcher';

const PARTICLES = wordSet('up down out off');
const ROUTE_PREPOSITIONS = wordSet('to into across over through along towards toward');

/** "Peg the music to the lectern" has a verb, whatever else its first word is. */
export function isImperative([first, second, third]: readonly Token[]): boolean {
  const object = PARTICLES.has(second?.word) ? third : second;
  return !!object?.hasArticle && !first.hasArticle && !FUNCTION_WORDS.has(first.word);
}

/** Whether a reading would fail, get a stock reply, or only describe what the player meant to do something with. */
function comesToNothing({ result, tokens }: ParseAttempt, scope: Scope): boolean {
  if (result.kind === 'failure')
    return !result.isSuggestion && !result.absent && (result.outcome !== 'refused' || !!result.blamedWords);
  if (result.kind !== 'understood' || result.command.room || (result.command.direction && !result.command.noun))
    return false;
  const { verb, noun } = result.command;
  const typed = scope.scene.world.verbs.meaningOf(tokens[0]?.word);
  const isRecast =
    verb.id === 'examine' &&
    (typed ? !typed.traits.passive : RIDING.has(tokens[0].word) || isImperative(tokens)) &&
    tokens.length > 2;
  if (isRecast || (verb.id === 'search' && (!noun || tokens.some(({ word }) => word === 'for'))))
    return !new DryRun(result.command, scope).hasRule;
  // That a door is locked is an answer.
  return (
    verb.id !== 'examine' &&
    (verb.id === 'put' || !operatorFor(scope.scene, result.command)) &&
    !new DryRun(result.command, scope).isAnswered
  );
}

/**
 * For a clause that every closer reading has made nothing of: the rule or the exit that shares most of its words.
 * @param latest what the game has just said
 */
export function lastResort(
  clause: string,
  attempt: ParseAttempt,
  reader: LiteralReader,
  scope: Scope,
  latest: string,
): ParseAttempt | undefined {
  if (/[",]|^\S+$/.test(clause) || !comesToNothing(attempt, scope)) return undefined;
  const result = loosestReading(tokensIn(clause), reader, scope, latest);
  return result && checkIntent(clause, { ...attempt, result, isGist: true }, scope, false);
}

function loosestReading(
  tokens: readonly Token[],
  reader: LiteralReader,
  scope: Scope,
  latest: string,
): Understood | undefined {
  const words = tokens.map(({ word }) => word);
  if (words.length < 2 || !words.slice(1).every((word) => reader.isWord(word))) return undefined;
  const { wording, verbs } = scope.scene.world;
  const antecedents = words.flatMap((word) => (isPronoun(word) ? reader.meaningOf(word) : []));
  const { trigger } = ruleSharingWordsWith(new LooseSentence(words, scope, antecedents, [], false)) ?? {};
  if (trigger && !new DryRun(trigger.command(), scope).isFatal) {
    const note = wording.of('understood-as', { command: trigger.printedText.toUpperCase() });
    return { kind: 'understood', command: trigger.command(), note };
  }
  // "See if something is blocking the spout."
  const noun = /^(?:see|check|find out) (?:if|whether|what|why) /.test(words.join(' '))
    ? nounsIn(words.slice(2), scope).at(-1)
    : undefined;
  if (noun) return { kind: 'understood', command: { verb: verbs.verb('examine'), noun } };
  const exit = isGoing(words, scope) ? likeliestExit(words, scope, latest) : undefined;
  const command = exit && { verb: verbs.verb('enter'), noun: exit.doorway };
  const run = command && new DryRun(command, scope);
  return command && run && (!run.isFinal || run.wins) ? { kind: 'understood', command } : undefined;
}

function isGoing(words: readonly string[], scope: Scope): boolean {
  const hasPath = words
    .slice(1)
    .some((word) => ROUTE_PREPOSITIONS.has(word) || (word.length > 2 && DIRECTION_BY_WORD.has(word)));
  const isHandling =
    ['move', 'leave', 'slide', 'carry'].includes(words[0]) ||
    nounsIn(words.slice(1, 3), scope).some((noun) => isItem(noun) && !noun.properties.aboard);
  return (
    !isHandling &&
    (startsJourney(words[0], scope) ||
      (words[0] === 'find' && words.some((word) => word === 'at' || word === 'in')) ||
      (['see', 'visit'].includes(words[0]) &&
        scope.findAmong(scope.scene.world.characters, words.slice(1)).length > 0) ||
      (hasPath && (isMannerOfGoing(words, scope) || RIDING.has(words[0]))))
  );
}
