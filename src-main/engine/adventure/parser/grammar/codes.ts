import { figuresIn, readOrdinal } from '../../language/numbers';
import { OPEN_QUESTION } from '../../language/questions';
import { containsPhrase, wordSet, wordsOf, stemOf } from '../../language/words';
import type { Command } from '../../model/command';
import { Entity } from '../../model/noun';
import { Dialogue, speakersIn } from '../../rules/dialogue';
import { Rulebook } from '../../rules/rulebook';
import type { CommandTrigger } from '../../rules/trigger';
import type { Scope } from '../scope/scope';
import type { ParseAttempt } from './parseAttempt';

const GIVING_A_CODE =
  /^(?:type|write|enter|input|key|punch|tap|press|dial|set|turn|put|try|use|open|unlock|password|code|combination)$/;
const HANDLING = wordSet('look locate examine search pick drop eat drink open close go-to move');
const SPEAKING = wordSet('say ask talk order shout question confide think yes exclaim act');

/**
 * The DIAL or SAY that a sentence amounts to if it gives a number or a password in some other way: "punch in 4 7 1 2",
 * "type swordfish on the keypad", or just the code by itself.
 */
export function codeIn(words: readonly string[], { rulebook, scene }: Scope): Command | undefined {
  const { verbs } = scene.world;
  const figures = words.filter((word) => /^\d+$/.test(word));
  const spoken = words.filter((word) => figuresIn([word]) !== '' || word === 'oh');
  // "Put one coin in the slot" has a number in it, but gives no code.
  const isSpoken =
    spoken.length > 2 ||
    (spoken.length > 0 &&
      (words[0] === 'dial' ||
        (/^(?:punch|key|tap)$/.test(words[0]) && words[1] === spoken[0] && words.includes('into')) ||
        /\b(?:to|type|enter|in)$/.test(words.slice(0, words.indexOf(spoken[0])).join(' '))));
  const digits = figures.length === 0 && isSpoken ? spoken : figures;
  const code = figures.length > 0 ? figures.join('') : figuresIn(digits);
  const isCode = GIVING_A_CODE.test(words[0]);
  const dialling = rulebook.forVerb('dial');
  if (
    digits.length > 0 &&
    dialling.length > 0 &&
    (isCode ||
      (code.length > 1 && digits.length === words.length) ||
      (code.length > 2 && (words.includes('code') || words.includes('combination'))))
  ) {
    const noun = scene.nouns[0].find((entity) => dialling.some(({ trigger }) => trigger.noun === entity));
    return { verb: verbs.verb('dial'), noun, words: [code] };
  }
  const isPassword = rulebook
    .forVerb('say')
    .some(
      ({ trigger: { noun, words: password = [] } }) =>
        !noun && password.length > 0 && containsPhrase(words, password) && (isCode || password.length === words.length),
    );
  return isPassword ? { verb: verbs.verb('say'), words } : undefined;
}

/** The DIAL that a sentence with a long number in it amounts to, where a rule here has an answer to numbers. */
export function codeWithin(clauses: readonly string[], { rulebook, scene }: Scope): Command | undefined {
  const code = withFigures(
    clauses
      .join(' ')
      .replace(/\b(\w+) floor\b/i, (floor, word: string) => (readOrdinal(word) ? `floor ${readOrdinal(word)}` : floor)),
  )
    .match(/\b\d{3,}\b|(?<=\b(?:to|at|on|number|channel|floor|code|frequency|to \w+) )\d+\b/g)
    ?.at(-1);
  const last = clauses[clauses.length - 1];
  if (!code || OPEN_QUESTION.test(last) || /^(?:ask|tell|look|examine)/i.test(last)) return undefined;
  const commands = [undefined, ...scene.nouns[0]].map((noun) => ({
    verb: scene.world.verbs.verb('dial'),
    noun,
    words: [code],
  }));
  return commands.find((command) => Rulebook.choose(rulebook.matching('dial', command), scene));
}

/** With a number that is spelled out at its end in figures: "to channel twenty-three". */
function withFigures(text: string): string {
  const words = wordsOf(text).filter((word) => word !== 'oclock');
  const start = words.findLastIndex((word) => figuresIn([word]) === '') + 1;
  return words[start] === 'one' && words[start - 1] !== 'to'
    ? text
    : [...words.slice(0, start), figuresIn(words.slice(start))].join(' ');
}

/** The LOOK UP that a search amounts to if it has a word that something here has an entry for: "find the card for Smith". */
export function entryIn(clause: string, { rulebook, scene }: Scope): Command | undefined {
  const entries = rulebook.forVerb('read');
  if (entries.length === 0 || !/\b(?:search|find|look|check|see|flick|leaf|go through)\b/i.test(clause))
    return undefined;
  const words = wordsOf(clause);
  const isAwaited = ({ noun, words: entry = [] }: CommandTrigger): boolean =>
    noun instanceof Entity &&
    scene.canReach(noun) &&
    entry.length > 0 &&
    containsPhrase(words, entry) &&
    !scene.nouns.flat().some(({ names }) => names.hasHead(stemOf(entry[0])));
  return entries.find(({ trigger }) => isAwaited(trigger))?.trigger.command();
}

/** The SAY that anything spoken amounts to if it has a word that a rule is waiting to hear: "Is it the sun?" */
export function passwordIn(
  clause: string,
  { result, isGist }: ParseAttempt,
  { rulebook, scene }: Scope,
): Command | undefined {
  const entries = rulebook.forVerb('say');
  if (entries.length === 0 || result.kind === 'common') return undefined;
  if (
    result.kind === 'understood' &&
    result.command.verb.id === 'say' &&
    rulebook.matching('say', result.command).some(({ trigger }) => trigger.words?.length)
  )
    return undefined;
  const words = wordsOf(clause);
  const meaning = scene.world.verbs.meaningOf(words[0])?.id;
  const isSpoken =
    meaning === undefined ||
    words.length === 1 ||
    SPEAKING.has(meaning) ||
    (result.kind === 'failure' && !HANDLING.has(meaning)) ||
    /^(?:the|an?|i think|i guess|how about|what about) /i.test(clause);
  const isDeed =
    result.kind === 'understood' &&
    !isGist &&
    !/^(?:the|an?) /i.test(clause) &&
    (words.length > 1 || result.command.noun !== undefined || result.command.direction !== undefined) &&
    !SPEAKING.has(result.command.verb.id) &&
    result.command.verb.id !== 'examine';
  const isQuestion = words.includes('about')
    ? words[0] === 'ask' || (OPEN_QUESTION.test(clause) && words[1] !== 'about')
    : OPEN_QUESTION.test(clause);
  if (!isSpoken || isDeed || isQuestion || /\banything but\b/i.test(clause)) return undefined;
  // "Hob, may I borrow a ladder?" accuses no Hob.
  const isVocative = (password: readonly string[]): boolean =>
    words.length > password.length + 2 &&
    scene.characters.some(({ names }) => names.has(stemOf(password[0]))) &&
    [...clause.split(',').map(wordsOf), meaning === 'ask' ? words.slice(1, password.length + 1) : []].some(
      (part) => part.join() === password.join(),
    );
  const isCalledOut = meaning === 'shout';
  const awaited = entries.find(
    ({ rule, trigger }) =>
      !!trigger.words?.length &&
      containsPhrase(words, trigger.words) &&
      !trigger.hasWildcard &&
      !isVocative(trigger.words) &&
      !rule.losesGame &&
      (rule.needs.holds(scene) || (isCalledOut && !!rule.otherwise)) &&
      (!(trigger.noun instanceof Entity) || scene.canReach(trigger.noun)),
  );
  const isTopic = (): boolean =>
    speakersIn(scene, rulebook).some((one) => new Dialogue(rulebook, one, scene).find(words)?.hasEffects);
  return awaited && !isTopic() ? awaited.trigger.command() : undefined;
}
