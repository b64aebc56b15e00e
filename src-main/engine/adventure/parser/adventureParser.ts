import { readCommonCommand } from '../../core/commonCommands';
import type { Parser, Reading, Step } from '../../core/game';
import { aside, prose, refusal, type Passage } from '../../core/text/passage';
import { OPEN_QUESTION, FUNCTION_WORDS } from '../language/questions';
import { PREPOSITIONS, stemOf, unquoted, wordsOf, type Token } from '../language/words';
import type { Command } from '../model/command';
import { isEverywhere } from '../model/everywhere';
import { Doorway } from '../model/exit';
import { Entity } from '../model/noun';
import { Scene } from '../model/scene';
import type { AdventureState } from '../model/state';
import { isItem } from '../model/thing';
import type { World } from '../model/world';
import type { Rulebook } from '../rules/rulebook';
import { chainFor, routeFor } from './clauses/chains';
import { ClauseContext, IDLE } from './clauses/clauseContext';
import { splitClauses } from './clauses/clauses';
import { deedOfLoading, deedOfRestarting } from './clauses/deeds';
import { topicsIn } from './clauses/impliedSteps';
import { Line } from './clauses/line';
import { Retries } from './clauses/retries';
import { chosenBy } from './grammar/answers';
import type { Failure, Question } from './grammar/interpretation';
import { LiteralReader } from './grammar/literalReader';
import { commandOf, isRemark, isUnderstood, type ParseAttempt } from './grammar/parseAttempt';
import { ClauseReader } from './guesses/clauseReader';
import { remarkIn } from './guesses/idleLines';
import { checkIntent } from './guesses/intentCheck';
import { lastResort, isImperative } from './guesses/lastResort';
import { lookFor } from './guesses/questionReader';
import { goingToSee } from './guesses/visits';
import { withOwnersForParts } from './scope/bodyParts';
import { completions } from './scope/completion';
import { loadDictionary } from './scope/dictionary';
import { nounsIn } from './scope/gist';
import type { Lexicon } from './scope/lexicon';
import { Pronouns, isPronoun } from './scope/pronouns';
import { Scope } from './scope/scope';
import { significantTokens, textOf, tokenisations, tokensOf } from './scope/tokens';
import { AFTERTHOUGHT, Conversation } from './speech/conversation';
import { withVocatives } from './speech/utterance';

/** `completedBy` is the short answer or OOPS that completed it. AGAIN repeats only those words, and has to mean the whole. */
type Completion = ParseAttempt & { readonly completedBy?: string };

const ORDER = /^(?:ask |tell |\w+ (?:(?:up |down |out |off )?(?:the|my) |(?:him|her|it|them)$))/i;
const PASSED_OVER: Reading<never> = { kind: 'unclear', outcome: 'refused', passages: [], isRemark: true };

/** Reads one player's lines. It remembers pronouns, an open question, and the last word not understood. */
export class AdventureParser implements Parser<AdventureState, Command> {
  readonly prepare = loadDictionary;
  private readonly pronouns = new Pronouns();
  private readonly retries = new Retries();
  private readonly conversation: Conversation;
  private readonly world: World;
  private last: Completion | undefined;
  private context = new ClauseContext(new Line('', []));
  /** The last that did more than look. */
  private lastCommand: Command | undefined;
  private completed: Completion | undefined;

  constructor(
    private readonly rulebook: Rulebook,
    private readonly lexicon: Lexicon,
  ) {
    this.world = rulebook.world;
    this.conversation = new Conversation(rulebook, (word, scene) => this.pronouns.meaning(word, scene));
  }

  split(line: string): string[] {
    const phrase = this.question && wordsOf(line).join(' ');
    const isName = phrase && this.world.entities.some(({ names }) => names.isPrintedAs(phrase));
    this.conversation.beginLine();
    const clauses = isName
      ? [line]
      : withVocatives(line, splitClauses(line, this.lexicon), [...this.rulebook.topics.keys()]);
    const whole = clauses.map((clause, at) => this.retries.meantBy(clause, at > 0));
    this.context = new ClauseContext(new Line(line, whole));
    return whole;
  }

  complete(line: string, state: AdventureState): string[] {
    return completions(line, this.scopeIn(state));
  }

  interrupt(): void {
    this.last = undefined;
  }

  takesAsAnswer(clause: string, state: AdventureState): boolean {
    const { question } = this;
    const words = wordsOf(clause);
    if (!question) return words.length > 2 && this.conversation.isTopic(clause, this.scopeIn(state).scene);
    const isNamed = this.scopeIn(state)
      .namesakesOf(words.join(' '))
      .some((noun) => !(noun instanceof Doorway) && !isEverywhere(noun));
    if (words.length === 0) return false;
    return isNamed || !!question.options?.some(({ names }) => words.every((word) => names.has(stemOf(word))));
  }

  deedIn(clause: string, state: AdventureState): string | undefined {
    const scope = this.scopeIn(state);
    const deed = /^load\b/i.test(clause)
      ? deedOfLoading(clause, scope, this.pronouns)
      : deedOfRestarting(clause, scope);
    return deed && this.context.line.reword(clause, deed);
  }

  goesOn(state: AdventureState): boolean {
    this.context.line.endChain();
    const refused = this.last && commandOf(this.last);
    const scope = this.scopeIn(state);
    const isAnswered = !!refused || (this.last?.result.kind === 'failure' && this.last.result.isOutOfReach === true);
    return (
      isAnswered && this.context.standsWithout(refused, new LiteralReader(scope, this.lexicon, this.pronouns), scope)
    );
  }

  observe(step: Step<AdventureState>): void {
    this.pronouns.noteReply(step);
    this.retries.noteOutcome(step.outcome);
  }

  parse(clause: string, state: AdventureState): Reading<Command> {
    const polite = clause
      .replace(/^\s*(?:please\b|now(?= load )|(?:oops|whoops)(?=[\s,]+undo))[\s,]*|[\s,]\bplease\W*$/gi, '')
      .replace(/,$/, '');
    if (polite !== clause && readCommonCommand(polite) && !this.takesAsAnswer(clause, state)) {
      this.interrupt();
      return { kind: 'common', clause: polite, passages: [] };
    }
    const scope = this.scopeIn(state);
    const { context, pronouns } = this;
    const { line } = context;
    line.moveTo(clause);
    const reader = new ClauseReader(scope, this.lexicon, pronouns);
    const likeliest = goingToSee(clause, this.readLikeliest(clause, reader, scope), scope);
    const first = line.isQuestion ? lookFor(clause, likeliest, reader.literal, scope) : likeliest;
    const chain = chainFor(clause, first, scope, pronouns, context);
    if (chain) {
      this.remember(clause, undefined, undefined, scope);
      this.noteSubjectOf(clause, scope);
      return chain;
    }
    // The answer to a question means what it says.
    if (first.completedBy !== undefined) return this.asCommand(clause, first, scope);

    const isSpoken = (): boolean => this.conversation.claims(clause, scope.scene);
    const second = context.reconsider({
      text: clause,
      first,
      reader: reader.literal,
      scope,
      last: this.lastCommand,
      isSpoken,
    });
    if (second === IDLE) return this.passOver(clause, scope);
    const meant = second && commandOf(second);
    const route = meant && routeFor(clause, meant, scope);
    if (route) return route;

    const checked = checkIntent(clause, second ?? first, scope, line.isQuestion);
    const loosest = (): ParseAttempt | undefined =>
      line.isQuestion ? undefined : lastResort(clause, checked, reader.literal, scope, pronouns.latestReply);
    const order = isImperative(checked.tokens) ? loosest() : undefined;
    const speech = (second ?? order) ? undefined : this.speechIn(clause, checked, scope);
    if (speech === AFTERTHOUGHT) return PASSED_OVER;
    if (speech) return this.asSpeech(clause, { tokens: checked.tokens, result: speech, mended: [] }, scope);
    return this.asCommand(clause, order ?? remarkIn(clause, checked, scope) ?? loosest() ?? checked, scope);
  }

  private asCommand(clause: string, attempt: Completion, scope: Scope): Reading<Command> {
    const command = commandOf(attempt);
    this.remember(clause, command, attempt, scope);
    const reading = this.readingOf(attempt, clause, scope);
    // "Shoe the mare" is an order, whatever has been made of it.
    const isOrder = ORDER.test(clause) && !FUNCTION_WORDS.has(attempt.tokens[0]?.word);
    const isAnswered = command && (this.hasRule(command) || OPEN_QUESTION.test(clause));
    return !isRemark(attempt) || isOrder || isAnswered ? reading : { ...this.passOver(clause, scope), ...reading };
  }

  private asSpeech(clause: string, attempt: ParseAttempt, scope: Scope): Reading<Command> {
    const topics = topicsIn(attempt, scope);
    if (topics) return { kind: 'chain', clauses: topics, passages: [] };
    const command = commandOf(attempt);
    // The conversation takes the answer to its own question.
    this.remember(clause, command, undefined, scope);
    const reading = this.readingOf(attempt, clause, scope);
    const isSmall =
      command && !this.hasRule(command) && this.conversation.isSmall(command, clause, scope.scene, this.context.line);
    return isSmall ? { ...reading, isRemark: true } : reading;
  }

  /** @param attempt what a short answer or OOPS may go on from */
  private remember(clause: string, command: Command | undefined, attempt: Completion | undefined, scope: Scope): void {
    this.context.note(command, scope);
    this.retries.note(clause, command);
    if (command && !command.verb.traits.passive) this.lastCommand = command;
    this.last = attempt;
    this.completed = command && attempt;
  }

  private speechIn(
    clause: string,
    { result, isGist, isRemark }: ParseAttempt,
    { scene }: Scope,
  ): ReturnType<Conversation['interpret']> {
    if (result.kind === 'common') return this.conversation.offerOfHelp(clause, scene);
    if (result.kind === 'failure' && result.isHeldBack) return undefined;
    return this.conversation.interpret(clause, result, scene, isGist === true || isRemark === true, this.context.line);
  }

  private passOver(clause: string, scope: Scope): Reading<never> {
    this.noteSubjectOf(clause, scope);
    return PASSED_OVER;
  }

  /** What a remark or an errand was about may be the IT of the next clause. */
  private noteSubjectOf(clause: string, scope: Scope): void {
    const words = wordsOf(clause);
    const [subject] = isPronoun(words[1])
      ? []
      : [
          ...nounsIn(words, scope),
          ...words.flatMap((word) =>
            scope.findRemembered([word]).filter((one) => isItem(one) && one.names.hasHead(stemOf(word))),
          ),
        ];
    if (subject) this.pronouns.noteSubject(subject, scope.scene);
  }

  private hasRule(command: Command): boolean {
    return this.rulebook.matching(command.verb.id, command).length > 0;
  }

  private get question(): Question | undefined {
    return this.last?.result.kind === 'question' ? this.last.result : undefined;
  }

  private scopeIn(state: AdventureState): Scope {
    return new Scope(new Scene(this.world, state), this.rulebook);
  }

  /** As an answer, if it is one, and else as a command. */
  private readLikeliest(clause: string, reader: ClauseReader, scope: Scope): Completion {
    const plain = withOwnersForParts(clause, scope, () => this.conversation.foremostIn(scope.scene));
    const ways = tokenisations(plain, this.lexicon, scope, this.question !== undefined).map(significantTokens);
    const said = textOf(ways[0]);
    if (this.completed?.completedBy === said) return { ...reader.read(this.completed.tokens), completedBy: said };
    const answers = ways.flatMap((tokens) => this.asAnswer(tokens, reader, scope) ?? []);
    const answer = answers.find(isUnderstood) ?? (answers.length === ways.length ? answers[0] : undefined);
    return answer ? { ...answer, completedBy: said } : reader.readAny(ways);
  }

  private readingOf({ result, mended }: ParseAttempt, clause: string, scope: Scope): Reading<Command> {
    const { scene } = scope;
    const passages: Passage[] = mended.map(({ typed, word }) =>
      aside(this.world.wording.of('mended', { typed, word })),
    );
    const corrected = mended.length > 0 ? mended.map(({ typed }) => typed) : undefined;
    switch (result.kind) {
      case 'common':
        return { kind: 'common', clause: result.clause, passages, corrected };
      case 'understood':
        this.pronouns.note(result.command, scene, nounsIn(result.command.words ?? [], scope));
        this.conversation.note(result.command);
        if (result.note) passages.push(aside(result.note));
        return {
          kind: 'command',
          command: { ...result.command, clause: this.context.line.typedFor(clause) },
          passages,
          corrected,
        };
      case 'question':
        return { kind: 'unclear', outcome: 'question', passages: [...passages, prose(result.text)], corrected };
      case 'failure':
        if (result.absent) this.pronouns.noteSubject(result.absent, scene);
        passages.push(refusal(result.text));
        return { kind: 'unclear', outcome: result.outcome, passages, corrected, isNeedless: result.isNeedless };
    }
  }

  /** An open question takes a short answer, but never a line that is a command of its own. */
  private asAnswer(tokens: readonly Token[], reader: ClauseReader, scope: Scope): ParseAttempt | undefined {
    const { last, question } = this;
    if (
      tokens[0]?.word === 'oops' &&
      (last?.result.kind === 'failure' || !this.world.verbs.has(tokens[tokens[1]?.word === ',' ? 2 : 1]?.word))
    )
      return this.putRight(tokens.slice(1), reader);
    if (!last || !question || tokens.length === 0) return undefined;
    const answering = (answer: readonly Token[]): ParseAttempt => {
      const [start, end] = question.span;
      const lead = question.lead && !PREPOSITIONS.has(answer[0].word) ? tokensOf([question.lead]) : [];
      return reader.read(last.tokens.toSpliced(start, end - start, ...lead, ...answer));
    };
    const words = tokens.map(({ word }) => word);
    const chosen = chosenBy(words, question);
    if (chosen) return answering(tokensOf(chosen));

    const head = stemOf(unquoted(words).at(-1) ?? '');
    const isName = scope
      .find(words)
      .some((noun) => noun instanceof Entity && noun.names.hasHead(head) && noun.names.has(stemOf(unquoted(words)[0])));
    const isPlacing = question.lead && words.length > 1 && PREPOSITIONS.has(words[0]) && words[0] !== 'open';
    if (this.lexicon.startsCommand(words[0]) && !isName && !isPlacing) return undefined;
    const answer = answering(tokens);
    const isAnswer = answer.result.kind !== 'failure' && !answer.isGist;
    if (isAnswer && answer.mended.length === 0) return answer;
    const command = reader.read(tokens);
    const isCommand =
      command.result.kind !== 'failure' && (!isAnswer || this.lexicon.startsCommand(command.tokens[0].word));
    return isCommand ? undefined : answer;
  }

  /** OOPS. */
  private putRight(replacement: readonly Token[], reader: ClauseReader): ParseAttempt {
    const { last } = this;
    const culprit = last?.result.kind === 'failure' ? last.result.culprit : undefined;
    if (last && culprit !== undefined && replacement.length > 0)
      return reader.read(last.tokens.toSpliced(culprit, 1, ...replacement));
    const result: Failure = {
      kind: 'failure',
      outcome: 'refused',
      text: this.world.wording.of('nothing-to-mend'),
      culprit,
    };
    return { tokens: last?.tokens ?? [], result, mended: [] };
  }
}
