import { FINAL_WORDS, readCommonCommand } from '../../core/commonCommands';
import type { Parser, Reading } from '../../core/game';
import { listOf } from '../../core/text/english';
import { aside, prose, refusal, type Passage } from '../../core/text/passage';
import { perform } from '../actions/perform';
import { ARTICLES, stemOf, type Token } from '../language/words';
import type { Command } from '../model/command';
import { Scene } from '../model/scene';
import type { AdventureState } from '../model/state';
import type { World } from '../model/world';
import type { Rulebook } from '../rules/rulebook';
import { Turn } from '../rules/turn';
import { significantTokens, splitClauses } from './clauses';
import { completions } from './completion';
import { loadDictionary } from './dictionary';
import type { Failure, Interpretation, Question } from './interpretation';
import type { Lexicon } from './lexicon';
import { Pronouns } from './pronouns';
import { Scope } from './scope';
import { Sentence } from './sentence';
import { nearestKnown } from './typos';

/** A sentence and what was made of it. */
interface ParseAttempt {
  readonly tokens: readonly Token[];
  readonly result: Interpretation | { readonly kind: 'common'; readonly clause: string };
  readonly mended: readonly Token[];
  /** The short answer or OOPS that completed it. AGAIN repeats only those words, and has to mean the whole. */
  readonly completedBy?: string;
}

const MOST_MENDS = 3;
const ORDINALS = ['first', 'second', 'third', 'fourth', 'fifth'];

const tokensOf = (words: readonly string[]): Token[] => words.map((word) => ({ word, typed: word }));
const textOf = (tokens: readonly Token[]): string => tokens.map(({ word }) => word).join(' ');

/** The conversation with one player: it remembers pronouns, an open question, and the last word not understood. */
export class AdventureParser implements Parser<AdventureState, Command> {
  readonly prepare = loadDictionary;
  private readonly pronouns = new Pronouns();
  private readonly world: World;
  private last: ParseAttempt | undefined;
  private completed: ParseAttempt | undefined;

  constructor(
    private readonly rulebook: Rulebook,
    private readonly lexicon: Lexicon,
  ) {
    this.world = rulebook.world;
  }

  split(line: string): string[] {
    return splitClauses(line, this.lexicon);
  }

  complete(line: string, state: AdventureState): string[] {
    return completions(line, new Scope(new Scene(this.world, state), this.rulebook));
  }

  interrupt(): void {
    this.last = undefined;
  }

  parse(clause: string, state: AdventureState): Reading<Command> {
    const polite = clause
      .replace(/^\s*(?:please\b|(?:oops|whoops)(?=[\s,]+undo))[\s,]*|[\s,]\bplease\W*$/gi, '')
      .replace(/,$/, '');
    if (polite !== clause && readCommonCommand(polite)) {
      this.interrupt();
      return { kind: 'common', clause: polite, passages: [] };
    }
    const scope = new Scope(new Scene(this.world, state), this.rulebook);
    const tokens = significantTokens(clause);
    const said = textOf(tokens);
    let attempt: ParseAttempt;
    if (this.completed?.completedBy === said)
      attempt = { ...this.read(this.completed.tokens, scope), completedBy: said };
    else if (tokens[0]?.word === 'oops') attempt = { ...this.putRight(tokens.slice(1), scope), completedBy: said };
    else attempt = this.answerOrCommand(tokens, scope);
    this.last = attempt;
    this.completed = attempt.result.kind === 'understood' ? attempt : undefined;
    return this.readingOf(attempt, scope.scene);
  }

  private readingOf({ result, mended }: ParseAttempt, scene: Scene): Reading<Command> {
    const passages: Passage[] = mended.map(({ typed, word }) =>
      aside(this.world.wording.of('mended', { typed, word })),
    );
    const corrected = mended.length > 0 ? mended.map(({ typed }) => typed) : undefined;
    switch (result.kind) {
      case 'common':
        return { kind: 'common', clause: result.clause, passages, corrected };
      case 'understood':
        this.pronouns.note(result.command, scene);
        if (result.note) passages.push(aside(result.note));
        return { kind: 'command', command: result.command, passages, corrected };
      case 'question':
        return { kind: 'unclear', outcome: 'question', passages: [...passages, prose(result.text)], corrected };
      case 'failure':
        return { kind: 'unclear', outcome: result.outcome, passages: [...passages, refusal(result.text)], corrected };
    }
  }

  /** An open question takes a short answer, but never a line that is a command of its own. */
  private answerOrCommand(tokens: readonly Token[], scope: Scope): ParseAttempt {
    const { last } = this;
    if (last?.result.kind !== 'question' || tokens.length === 0) return this.read(tokens, scope);
    const question = last.result;
    const answering = (answer: readonly Token[]): ParseAttempt => {
      const lead = question.lead && answer[0].word !== question.lead ? tokensOf([question.lead]) : [];
      const whole = last.tokens.toSpliced(question.span[0], question.span[1] - question.span[0], ...lead, ...answer);
      return { ...this.read(whole, scope), completedBy: textOf(tokens) };
    };
    const words = tokens.map(({ word }) => word);
    const chosen = choose(question, words);
    if (chosen) return answering(tokensOf(chosen));

    const namesEntity = scope
      .find(words)
      .some((noun) => this.world.entity(noun.id) && noun.names.hasHead(stemOf(words[words.length - 1])));
    if (this.lexicon.startsCommand(words[0]) && !namesEntity) return this.read(tokens, scope);
    const answer = answering(tokens);
    const isAnswer = answer.result.kind !== 'failure';
    if (isAnswer && answer.mended.length === 0) return answer;
    const command = this.read(tokens, scope);
    const isCommand =
      command.result.kind !== 'failure' && (!isAnswer || this.lexicon.startsCommand(command.tokens[0].word));
    return isCommand ? command : answer;
  }

  /** OOPS. */
  private putRight(replacement: readonly Token[], scope: Scope): ParseAttempt {
    const { last } = this;
    const culprit = last?.result.kind === 'failure' ? last.result.culprit : undefined;
    if (last && culprit !== undefined && replacement.length > 0)
      return this.read(last.tokens.toSpliced(culprit, 1, ...replacement), scope);
    const result: Failure = {
      kind: 'failure',
      outcome: 'refused',
      text: this.world.wording.of('nothing-to-mend'),
      culprit,
    };
    return { tokens: last?.tokens ?? [], result, mended: [] };
  }

  /** Reads a sentence, mending typos where only one known word is near and no harm can come of it. */
  private read(tokens: readonly Token[], scope: Scope): ParseAttempt {
    const asTyped: ParseAttempt = { tokens, result: this.interpret(tokens, scope), mended: [] };
    let attempt = asTyped;
    while (attempt.result.kind === 'failure' && attempt.mended.length < MOST_MENDS) {
      const { culprit } = attempt.result;
      const slip = culprit === undefined ? undefined : attempt.tokens[culprit];
      if (culprit === undefined || !slip || this.lexicon.isWord(slip.word)) break;
      const from = attempt;
      const mends = nearestKnown(slip.word, culprit === 0, scope).map((word) => {
        const token = { word, typed: slip.typed };
        const changed = from.tokens.toSpliced(culprit, 1, ...(ARTICLES.has(word) ? [] : [token]));
        return { tokens: changed, result: this.interpret(changed, scope), mended: [...from.mended, token] };
      });
      const sensible = mends.length > 1 ? mends.filter(({ result }) => result.kind !== 'failure') : mends;
      if (sensible.length > 1) return this.suggest(asTyped, sensible);
      if (sensible.length === 0) break;
      [attempt] = sensible;
    }
    return attempt.mended.length > 0 && this.isFinal(attempt, scope.scene) ? this.suggest(asTyped, [attempt]) : attempt;
  }

  private interpret(tokens: readonly Token[], scope: Scope): ParseAttempt['result'] {
    const text = textOf(tokens);
    const first = tokens[0]?.word;
    if (first === 'exit' && tokens.length > 1 && scope.scene.vehicle && !readCommonCommand(text)) {
      return this.interpret([{ ...tokens[0], word: 'leave' }, ...tokens.slice(1)], scope);
    }
    if (first === 'exit' || first === 'quit') {
      if (tokens.length > 1 && !readCommonCommand(text))
        return { kind: 'failure', outcome: 'refused', text: this.world.wording.of('exit-alone') };
    }
    const clause = text === 'q' ? 'exit' : text;
    if (readCommonCommand(clause)) return { kind: 'common', clause };
    if (first && !this.world.verbs.has(first) && readCommonCommand(first)) {
      return {
        kind: 'failure',
        outcome: 'refused',
        text: this.world.wording.of('stands-alone', { command: first.toUpperCase() }),
      };
    }
    return new Sentence(tokens, scope, this.pronouns).interpret();
  }

  private isFinal({ tokens, result }: ParseAttempt, { state }: Scene): boolean {
    if (result.kind === 'common') return FINAL_WORDS.includes(tokens[0].word);
    if (result.kind !== 'understood') return false;
    const step = new Turn(this.rulebook, state);
    perform(step, result.command);
    const strands = step.events.some(
      (event) => event.kind === 'moved' && !this.world.room(event.to).exitTo(event.from),
    );
    return step.state.status !== state.status || strands;
  }

  private suggest(asTyped: ParseAttempt, guesses: readonly ParseAttempt[]): ParseAttempt {
    const failure = asTyped.result as Failure;
    const list = listOf(
      guesses.map(({ tokens }) => textOf(tokens).toUpperCase()),
      'or',
    );
    const text = this.world.wording.of('suggestion', { word: guesses[0].mended[0].typed, list });
    return { ...asTyped, result: { ...failure, text } };
  }
}

/** The words for the option that an answer picks out: "the brass one", "second", "both". */
function choose({ options = [] }: Question, answer: readonly string[]): readonly string[] | undefined {
  const words = answer.filter((word) => word !== 'one');
  if (options.length === 0 || words.length === 0) return undefined;
  if (words.length === 1 && ['both', 'all'].includes(words[0]))
    return options.flatMap((option) => [...option.words, 'and']).slice(0, -1);
  const fitting = options.filter(({ names }) => words.every((word) => names.has(stemOf(word))));
  if (fitting.length === 1) return fitting[0].words;
  return words.length === 1 ? options[ORDINALS.indexOf(words[0])]?.words : undefined;
}
