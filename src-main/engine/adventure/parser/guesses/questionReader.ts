import { FUNCTION_WORDS } from '../../language/questions';
import { wordSet } from '../../language/words';
import { Character } from '../../model/characters';
import type { Command } from '../../model/command';
import { isEverywhere } from '../../model/everywhere';
import { Doorway } from '../../model/exit';
import type { Noun } from '../../model/noun';
import { speakersIn } from '../../rules/dialogue';
import type { Understood } from '../grammar/interpretation';
import type { LiteralReader } from '../grammar/literalReader';
import { commandOf, type ParseAttempt } from '../grammar/parseAttempt';
import { nounsIn } from '../scope/gist';
import { MentionFinder } from '../scope/mentions';
import type { Scope } from '../scope/scope';
import { JourneyReader } from './journeyReader';

const HOW_TO = /^how (?:to|\S+ (?:i|we)) | way (?:to|of) /;
const PLACE_TO_SEARCH = /\b(?:any|some)(?:thing|one|body)\b.* (in|inside|under|underneath|beneath|behind) /;
const READING = wordSet('say says written');
const SUBJECTS = new Map(Object.entries({ it: 'it', he: 'him', she: 'her', they: 'them' }));

/** A look at its subject, for a clause that only its question mark shows to be a question, and that has no other sense. */
export function lookFor<Attempt extends ParseAttempt>(
  clause: string,
  attempt: Attempt,
  reader: LiteralReader,
  scope: Scope,
): Attempt {
  if (/\byour?\b/i.test(clause)) return attempt;
  const isSupposed = /^would i /i.test(clause);
  const { result, tokens } = attempt;
  const isUnread =
    result.kind === 'failure'
      ? !!result.isSurplus || !!result.lacksVerb || result.outcome === 'unknown-verb'
      : commandOf(attempt)?.verb.id === 'act';
  const question =
    isUnread || isSupposed
      ? new QuestionReader(
          tokens.map(({ word }) => word),
          reader,
          scope,
        )
      : undefined;
  return question?.subject ? { ...attempt, result: question.reading } : attempt;
}

/** For a question of no known shape, a look at what it is about is the best answer that there is. */
export class QuestionReader {
  constructor(
    private readonly words: readonly string[],
    private readonly reader: LiteralReader,
    private readonly scope: Scope,
  ) {}

  /** A thing counts before a person: "What has the bird got in her nest?" */
  get subject(): Noun | undefined {
    // "What coins does the machine take?" is about the machine.
    const isOfLater = ['what', 'which'].includes(this.words[0]) && ['does', 'do', 'did'].includes(this.words[2]);
    const named = nounsIn(this.words.slice(isOfLater ? 2 : 1), this.scope);
    return (
      named.find((noun) => !(noun instanceof Character)) ?? named.at(0) ?? this.pronounSubject ?? this.looseSubject
    );
  }

  get reading(): Understood {
    const { words, scope, subject } = this;
    const { verbs, wording } = scope.scene.world;
    const text = words.join(' ');
    const understood = (command: Command, note?: string): Understood => ({ kind: 'understood', command, note });
    if (HOW_TO.test(text))
      return understood({
        verb: verbs.verb('how-to'),
        noun: subject instanceof Doorway && !words.some((word) => subject.names.hasHead(word)) ? undefined : subject,
        words,
      });
    const [first, ...others] = subject ? [] : this.namesakes;
    if (first) return understood({ verb: verbs.verb('examine'), noun: first, others });
    const sounds = words.filter((word, at) => at === 0 || word.endsWith('ing'));
    const noun = subject ?? new JourneyReader(sounds, scope).describedExit?.doorway;
    if (!noun) return understood({ verb: verbs.verb('question'), words });
    const [, preposition] = PLACE_TO_SEARCH.exec(text) ?? [];
    const verb = verbs.verb(preposition ? 'search' : words.some((word) => READING.has(word)) ? 'read' : 'examine');
    const listed = words.includes('and') ? nounsIn(words, scope).filter((one) => one !== noun) : [];
    if (listed.length > 0) return understood({ verb, noun, others: listed });
    return understood({ verb, noun, preposition }, wording.of('guessed', { name: noun.theFull }));
  }

  /** Several things that one of its words would name. */
  private get namesakes(): Noun[] {
    const { scope } = this;
    return (
      this.words
        .slice(1)
        .map((word) => scope.findAmong(scope.nouns[0], [word]))
        .find(({ length }) => length > 1) ?? []
    );
  }

  /** "Why isn't it pumping?" With someone to ask, it is about what they last said. */
  private get pronounSubject(): Noun | undefined {
    if (speakersIn(this.scope.scene, this.scope.rulebook).length > 0) return undefined;
    const pronoun = this.words
      .slice(1, 5)
      .flatMap((word) => SUBJECTS.get(word) ?? [])
      .at(0);
    return pronoun ? this.reader.meaningOf(pronoun).at(0) : undefined;
  }

  /** By a synonym. */
  private get looseSubject(): Noun | undefined {
    const { words, reader, scope } = this;
    const finder = new MentionFinder(scope, (pronoun) => reader.meaningOf(pronoun), words);
    return words
      .filter((word, at) => at > 0 && word.length > 2 && !FUNCTION_WORDS.has(word))
      .map((word) => finder.mentionIn({ preposition: '', words: [word] }))
      .find(({ reference, nouns }) => reference === 'names' && nouns.length === 1 && !isEverywhere(nouns[0]))?.nouns[0];
  }
}
