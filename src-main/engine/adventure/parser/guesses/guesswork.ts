import { PREPOSITIONS, asOneWord, stemOf, wordSet, type Token } from '../../language/words';
import type { Command } from '../../model/command';
import type { LiteralReader } from '../grammar/literalReader';
import { isAbsence, isCatchAll, isSmallTalk, type ParseAttempt } from '../grammar/parseAttempt';
import { paraphrasesOf } from '../grammar/rewording';
import { isEnglish } from '../scope/dictionary';
import { CLAUSE_STARTS, stretchesOf, nounsIn } from '../scope/gist';
import type { Lexicon } from '../scope/lexicon';
import { isPronoun } from '../scope/pronouns';
import type { Scope } from '../scope/scope';
import { textOf, tokensOf } from '../scope/tokens';
import { controlFor } from './controls';
import { startsJourney, isMannerOfGoing } from './going';
import { spellCommand } from './intentCheck';
import { JourneyReader } from './journeyReader';
import { QuestionReader } from './questionReader';

const MOST_PARAPHRASES = 20;
const QUESTION_WORDS = wordSet(
  'what who why how when where which whose is are am does did will would isnt arent has was were any anything',
);
const QUESTION = new RegExp(
  `^(?:(?:see|check|find out|wonder|know) (?=wh|how))?(?:${[...QUESTION_WORDS].join('|')}|do i) `,
);
/** Among the words that were not understood, one of these shows that they are no mere name. */
const GRAMMAR = wordSet(`${[...QUESTION_WORDS, ...PREPOSITIONS].join(' ')} i it me that so but if ,`);

/** Finds a sense for a sentence that has none as it stands. Each method passes over more of it than the one before. */
export class Guesswork {
  private readonly words: readonly string[];

  constructor(
    private readonly original: ParseAttempt,
    private readonly reader: LiteralReader,
    private readonly scope: Scope,
    private readonly lexicon: Lexicon,
  ) {
    this.words = original.tokens.map(({ word }) => word);
  }

  /** The likeliest reading, or else the failure that says best what is wrong. */
  best(): ParseAttempt {
    const { original, reader, words } = this;
    if (words.length === 0) return original;
    const hasNonsense = original.tokens.slice(1).some(({ word }) => !this.reader.isWord(word));
    const journey = hasNonsense ? undefined : this.asJourney();
    if (journey) return journey;
    if (/^is there (?:\S+ )?way (?:to|of) /.test(words.join(' '))) return this.asQuestion();
    const control = hasNonsense ? undefined : this.asControl();
    if (control) return control;
    const paraphrase = this.paraphrased();
    if (reader.isSound(paraphrase) || hasNonsense) return paraphrase;
    const isQuestion = QUESTION.test(words.join(' '));
    const isLoose = isMuddled(paraphrase) || (isSmallTalk(original) && !isQuestion);
    const isWhereabouts = /^where (?:is|are) /.test(words.join(' ')) && blamed(paraphrase) <= 2;
    if (isWhereabouts) return paraphrase;
    if (isQuestion)
      return isLoose || (!isAbsence(paraphrase) && (this.question.subject ?? this.scope.hasRead(words.slice(-1))))
        ? this.asQuestion()
        : paraphrase;
    return this.asVisit() ?? this.withUnknownVerb() ?? this.gist(isLoose) ?? this.withoutVerb() ?? paraphrase;
  }

  private asControl(): ParseAttempt | undefined {
    const { verbs, wording } = this.scope.scene.world;
    const noun = controlFor(this.words, this.scope);
    const own = verbs.meaningOf(this.words[0]);
    const verb = own && this.scope.rulebook.matching(own.id, { noun }).length > 0 ? own : verbs.verb('use');
    const note = wording.of('understood-as', { command: spellCommand({ verb, noun }) });
    return noun && { ...this.understood({ verb, noun }, note), isGist: true };
  }

  /** "Pop downstairs to the boiler room". */
  private asJourney(): ParseAttempt | undefined {
    const { words, scope } = this;
    const next = words.slice(1).find((word) => !['and', 'to', 'back'].includes(word)) ?? '';
    const isErrand =
      scope.scene.world.verbs.has(next) &&
      !PREPOSITIONS.has(next) &&
      next !== 'see' &&
      !['follow', 'carry'].includes(words[0]) &&
      words[1] !== 'to' &&
      next !== 'where' &&
      !this.scope.rooms.find(words.slice(words.indexOf(next))).rooms.length &&
      !startsJourney(next, scope);
    const journey = new JourneyReader(words, scope);
    if (words[0] === 'take' && /^(?:\S+ ){1,3}(?:leading|going|that (?:leads|goes)) /.test(words.slice(1).join(' '))) {
      const way = journey.namedWay;
      return way && this.understood(way);
    }
    if (words.length < 2 || !startsJourney(words[0], scope) || isErrand) return undefined;
    // "Step down into her" may be said of a boat.
    if (isAbsence(this.original) && !journey.room) {
      const way = words.some(isPronoun) ? journey.namedWay : undefined;
      return way && this.understood(way);
    }
    const { command } = journey;
    return command && this.understood(command);
  }

  /** "Let me look in the bedroom", or just "the bedroom next". */
  private asVisit(): ParseAttempt | undefined {
    const journey = new JourneyReader(this.words, this.scope);
    const isVisit = /^(?:look|check|search|explore|try|see|visit|have look|get)\b/.test(this.words.join(' '));
    const room = isVisit ? journey.room : undefined;
    return room && this.understood(journey.goingTo(room));
  }

  /** Breadth first, so that as few words as possible are passed over. Guesses at a noun come last. */
  private paraphrased(): ParseAttempt {
    const { original, reader } = this;
    const { mended } = original;
    if (isAbsence(original)) return original;
    const queue = new Map([[textOf(original.tokens), original]]);
    for (const { tokens } of queue.values()) {
      for (const next of reader.reworded(tokens, paraphrasesOf)) {
        if (queue.has(textOf(next)) || queue.size > MOST_PARAPHRASES || this.dropsNonsense(tokens, next)) continue;
        const attempt = { ...reader.read(next), mended };
        if (!this.startsCommand(attempt) || this.looksAtSubject(attempt)) continue;
        if (isAbsence(attempt) || (reader.isSound(attempt) && attempt.result.kind !== 'question')) return attempt;
        queue.set(textOf(next), attempt);
      }
      const guess = { ...reader.attempt(tokens, true), mended };
      if (
        tokens.length > 1 &&
        reader.isSound(guess) &&
        !isSmallTalk(guess) &&
        !this.looksAtSubject(guess) &&
        (this.startsCommand(guess) || tokens.length < 4)
      )
        return guess;
    }
    const attempts = [...queue.values()];
    // The failure that blames the fewest words has understood the most.
    const [plainest] = attempts.filter((attempt) => blamed(attempt) < Infinity).sort((a, b) => blamed(a) - blamed(b));
    const question = attempts.find(({ result, tokens }) => result.kind === 'question' && tokens.length > 1);
    const { result } = original;
    const hasOwnReply = result.kind === 'understood' && !['question', 'act', 'time'].includes(result.command.verb.id);
    return (hasOwnReply ? undefined : plainest) ?? question ?? original;
  }

  private get question(): QuestionReader {
    return new QuestionReader(this.words, this.reader, this.scope);
  }

  private asQuestion(): ParseAttempt {
    return { ...this.original, result: this.question.reading };
  }

  /** An English verb that the game lacks may still be tried on two things that it knows. */
  private withUnknownVerb(): ParseAttempt | undefined {
    const { tokens, result } = this.original;
    if (result.kind !== 'failure' || result.outcome !== 'unknown-verb' || !isEnglish(tokens[0].word)) return undefined;
    const use = this.reader.attempt([{ ...tokens[0], word: 'use' }, ...tokens.slice(1)], true).result;
    if (use.kind !== 'understood' || !use.command.noun) return undefined;
    if (!use.command.second) {
      const blanks = { word: tokens[0].typed, name: use.command.noun.short.toUpperCase() };
      return {
        ...this.original,
        result: { ...result, text: this.scope.scene.world.wording.of('unknown-verb-on', blanks) },
      };
    }
    const verb = this.scope.scene.world.verbs.verb('improvise');
    return this.understood({ ...use.command, verb, word: tokens[0].word }, use.note);
  }

  /** The first stretch of the sentence that is a command with something to do it to. It is always announced. */
  private gist(mayStartAnywhere: boolean): ParseAttempt | undefined {
    const { original, reader, scope, words } = this;
    const { verbs, wording } = scope.scene.world;
    const isVerb = (word: string, at: number): boolean =>
      word.length > 1 &&
      !original.tokens[at].hasArticle &&
      verbs.usagesOf(word).some(({ verb }) => !isCatchAll(verb.id)) &&
      (at === 0 || (!scope.namesakesOf(word).length && word !== 'back'));
    for (const [start, end] of stretchesOf(words, isVerb)) {
      const isWhole = end === words.length;
      const isClause =
        (start === 0 || CLAUSE_STARTS.has(words[start - 1])) && (isWhole || CLAUSE_STARTS.has(words[end]));
      if (!isClause && (!isWhole || !mayStartAnywhere || (start > 0 && ['ask', 'tell'].includes(words[0])))) continue;
      // "That lever looks useful, so pull it."
      const subject = nounsIn(words.slice(0, start), scope).at(0);
      const tokens = original.tokens
        .slice(start, end)
        .map((token) =>
          subject && token.word === 'it' ? { word: asOneWord(subject.name), typed: subject.name } : token,
        );
      const journey =
        start > 0 &&
        isWhole &&
        startsJourney(words[start], scope) &&
        new JourneyReader(words.slice(start), scope).command;
      const plain = reader.read(tokens);
      const attempt = reader.isSound(plain) ? plain : reader.attempt(tokens, true);
      const { result } = attempt;
      if (result.kind !== 'understood' || isSmallTalk(attempt)) {
        if (journey) return this.understood(journey);
        continue;
      }
      const { noun, direction, room } = result.command;
      const isAssumed = result.command.verb.traits.assumes && nounsIn(words.slice(start, end), scope).length === 0;
      if (isAssumed || !(noun ?? room ?? (result.command.verb.id === 'move' && direction))) continue;
      const note = wording.of('understood-as', { command: spell(tokens) });
      return { ...original, tokens, result: { ...result, note }, isGist: true };
    }
    return undefined;
  }

  /** The I of "what do I need" is not there to be looked at. */
  private looksAtSubject({ result }: ParseAttempt): boolean {
    const isSelf = result.kind === 'understood' && result.command.noun?.sortIn(this.scope.scene.state) === 'self';
    return isSelf && !this.words.some((word) => word === 'me' || word === 'myself');
  }

  private startsCommand({ tokens: [first] }: ParseAttempt): boolean {
    return !!first && (this.lexicon.startsCommand(first.word) || /(?:ing|ed)$/.test(first.word));
  }

  /** "Sword in the stand!", or a remark about something, which earns a look at it. */
  private withoutVerb(): ParseAttempt | undefined {
    const { original, reader, scope, words } = this;
    if (original.result.kind !== 'failure') return undefined;
    const { room } = new JourneyReader(words, scope);
    if (
      room?.names.has(stemOf(words[0])) &&
      !this.lexicon.startsCommand(words[0]) &&
      words.length > 1 &&
      !scope.rooms.find(words).rooms.length
    )
      return this.understood(new JourneyReader(words, scope).goingTo(room));
    if (!original.result.lacksVerb || isMannerOfGoing(words, scope)) return undefined;
    const verb = words.includes('to') ? 'give' : 'put';
    const { result } = reader.attempt([...tokensOf([verb]), ...original.tokens]);
    if (
      result.kind === 'understood' &&
      result.command.second &&
      result.command.noun &&
      scope.scene.isCarried(result.command.noun)
    )
      return this.understood(
        result.command,
        scope.scene.world.wording.of('understood-as', { command: `${verb.toUpperCase()} ${spell(original.tokens)}` }),
      );
    const noun = nounsIn(words, scope).at(0) ?? scope.scene.exits.find(({ to }) => to === room?.id)?.doorway;
    const note = scope.scene.world.wording.of('guessed', { name: noun?.theFull });
    return (
      noun && { ...this.understood({ verb: scope.scene.world.verbs.verb('examine'), noun }, note), isRemark: true }
    );
  }

  /** What is no word at all is reported, and never passed over. */
  private dropsNonsense(before: readonly Token[], after: readonly Token[]): boolean {
    return before.slice(1).some((token) => !after.includes(token) && !this.reader.isWord(token.word));
  }

  private understood(command: Command, note?: string): ParseAttempt {
    return { ...this.original, result: { kind: 'understood', command, note } };
  }
}

export function spell(tokens: readonly Token[]): string {
  return textOf(tokens).replaceAll('_', ' ').replace(/"| ,/g, '').toUpperCase();
}

function blamed({ result }: ParseAttempt): number {
  return (result.kind === 'failure' && result.blamedWords?.length) || Infinity;
}

/** Whether it went wrong for more than a thing that is not here. */
function isMuddled(attempt: ParseAttempt): boolean {
  const { result } = attempt;
  if (result.kind !== 'failure') return true;
  if (result.absent) return false;
  return (
    !!result.isSurplus ||
    blamed(attempt) > 2 ||
    !!result.blamedWords?.some((word, at) => GRAMMAR.has(word) && (at > 0 || word !== 'that'))
  );
}
