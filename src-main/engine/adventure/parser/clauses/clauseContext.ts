import { otherSensesOf } from '../../language/otherSenses';
import { OPEN_QUESTION } from '../../language/questions';
import { isStatement } from '../../language/statements';
import { wordSet } from '../../language/words';
import type { Command } from '../../model/command';
import { Entity } from '../../model/noun';
import type { Room } from '../../model/room';
import { isItem } from '../../model/thing';
import { codeWithin, passwordIn, entryIn } from '../grammar/codes';
import type { LiteralReader } from '../grammar/literalReader';
import { commandOf, type ParseAttempt, ADDRESSING } from '../grammar/parseAttempt';
import { DryRun, Yield } from '../guesses/dryRun';
import { startsJourney } from '../guesses/going';
import { gestureIn, isMusing } from '../guesses/idleLines';
import { repeatIn } from '../guesses/repeats';
import { ownRuleFor } from '../guesses/ruleMatcher';
import { isFruitless, SecondReading } from '../guesses/secondReading';
import { nounsIn } from '../scope/gist';
import { isPronoun } from '../scope/pronouns';
import type { Scope } from '../scope/scope';
import { textOf, tokensIn } from '../scope/tokens';
import type { Line } from './line';
import { isFlourish, isPreliminary } from './preliminaries';
import { PreviousClause, WATCHING } from './previousClause';

const SPOKEN = new RegExp(
  `${OPEN_QUESTION.source}|^(?:is|are|do (?:i|we|they)|does|did|any)\\b|\\b(?:you|your|yours)\\b`,
  'i',
);
const GOING = wordSet('move back leave enter climb go-to');
const HARMLESS = wordSet('examine read search pick wear');
const GOING_IN = /^(?:(?:go|step|walk|head|get) (?:on )?in(?:side)?|enter|(?:unlock|open) (?:it|the door))$/i;
const GLANCE = /^(?:have|take) a .*(?:look|peek)$/i;
/** "Sorry Sam, I'm going to turn your heater off." */
const ANNOUNCEMENT = /^[^,]{1,30}, ((?:i['’]m going to|i need to|i have to|i must|let me) .+)/i;

/** A clause that needs no answer of its own. */
export const IDLE = 'idle';

type Reconsidered = ParseAttempt | typeof IDLE | undefined;

/** One clause, with its first reading and the means to read it again. */
export interface Clause {
  readonly text: string;
  readonly first: ParseAttempt;
  readonly reader: LiteralReader;
  readonly scope: Scope;
  /** The player's last command, on this line or an earlier one. */
  readonly last: Command | undefined;
  /** Whether a conversation claims it. */
  readonly isSpoken: () => boolean;
}

/** Reads each clause of a line in the light of the rest. */
export class ClauseContext {
  /** Whether the next clause has been carried out together with the last. */
  private isNextSpent = false;
  private previous: PreviousClause | undefined;
  private startingRoom: Room | undefined;

  constructor(readonly line: Line) {}

  get previousCommand(): Command | undefined {
    return this.previous?.command;
  }

  note(command: Command | undefined, scope: Scope): void {
    this.startingRoom ??= scope.scene.room;
    this.previous = command && new PreviousClause(command, scope);
  }

  /** Whether the next clause does not depend on a command that has been refused: "open the locker and read the plaque". */
  standsWithout(refused: Command | undefined, reader: LiteralReader, scope: Scope): boolean {
    const { sequel, later } = this.line;
    // A reason asks for nothing, so it is not left undone.
    if (!sequel) return later.length === 1 && /^(?!wh|how)(?:\S+ ){1,3}(?:is|are|was|were|has) /i.test(later[0]);
    const tokens = tokensIn(sequel);
    const isGoing = GOING.has(refused?.verb.id ?? '');
    // An author's refusal, or a locked door, may be asking for the very thing that comes next.
    const isHeeded = isGoing || (!!refused && new DryRun(refused, scope).hasRule);
    if (isHeeded && solves(sequel, reader, scope)) return true;
    if (isGoing) return false;
    if (this.isNextSpent || /^(?:ask|talk|tell|say|thank)\b/.test(textOf(tokens))) return true;
    const { verb, noun } = commandOf(reader.read(tokens)) ?? {};
    // "Pick up the phone and dial 505."
    if (refused?.verb.id === 'pick' && !isItem(refused.noun) && verb?.id === 'dial') return true;
    if (!verb) return WATCHING.test(textOf(tokens)) || /^(?:search|examine|read) (?!it\b|them\b)/.test(textOf(tokens));
    const isLook = !!refused && verb.traits.passive === true && !['open', 'unlock'].includes(refused.verb.id);
    const isAnother = noun !== undefined && (isLook || (noun !== refused?.noun && noun !== refused?.second));
    return isAnother && HARMLESS.has(verb.id) && (!!refused || !tokens.some(({ word }) => isPronoun(word)));
  }

  /** @returns nothing if the first reading stands */
  reconsider(clause: Clause): Reconsidered {
    const { text, first, scope } = clause;
    const { isNextSpent: isSpent, line } = this;
    this.isNextSpent = false;
    if (isSpent || (line.earlier.length > 0 && /^(?:since|because|seeing|as|in case) /i.test(text))) return IDLE;
    const isReason = this.isReason(clause);
    // A reason for a command gives no password, whatever word it has.
    if (isReason && /^so /i.test(line.later[0])) return IDLE;
    const previous = line.isSequel ? this.previous : undefined;
    const meant =
      passwordIn(text, first, scope) ??
      entryIn(text, scope) ??
      repeatIn(line.earlier.length === 0 && /^then /i.test(line.text) ? `then ${text}` : text, clause.last, scope) ??
      this.announcedIn(clause) ??
      this.inspectionIn(clause);
    if (meant) return withCommand(first, meant);
    if (isReason || previous?.hasDone(text, first, scope) || this.hasGoneIn(clause)) return IDLE;
    const isBareDirection = first.tokens.length === 1 && commandOf(first)?.direction !== undefined;
    if (isBareDirection || text.includes('"') || isMusing(text)) return undefined;

    const isBarren = isFruitless(first, scope);
    // "The note says 1922, so try that."
    const pointsToCode = /\b(?:that|it)\b/.test(text) && line.earlier.some((one) => /\d{3}/.test(one));
    const mayBeCode = isBarren || pointsToCode || first.isGist;
    const code = mayBeCode ? codeWithin([...(pointsToCode ? line.earlier : []), text], scope) : undefined;
    if (code) return withCommand(first, code);
    if (isBarren) return clause.isSpoken() ? undefined : this.readAgain(clause, previous);
    return isGuess(clause) ? this.betterThanGuess(clause) : undefined;
  }

  /** A guess that would only be answered gives way to a reading that does something. */
  private betterThanGuess({ text, first, reader, scope, last, isSpoken }: Clause): ParseAttempt | undefined {
    const guess = commandOf(first);
    if (SPOKEN.test(text) || isSpoken() || (guess && new DryRun(guess, scope).hasEffect)) return undefined;
    const reading = new SecondReading(first, tokensIn(text), reader, scope, last);
    return reading.asEffect() ?? (guess && new DryRun(guess, scope).hasRule ? undefined : reading.asRule(ownRuleFor));
  }

  private announcedIn({ text, reader, scope }: Clause): Command | undefined {
    const [, intention] = ANNOUNCEMENT.exec(text) ?? [];
    const command = intention ? commandOf(reader.read(tokensIn(intention))) : undefined;
    const run = command && new DryRun(command, scope);
    return run?.hasEffect && !run.isFinal ? command : undefined;
  }

  /** "Open the book and have a look" is about the book, and "go in and have a look" about the room. */
  private inspectionIn({ text, first, reader, scope }: Clause): Command | undefined {
    if (commandOf(first)?.verb.id !== 'look' || !GLANCE.test(text) || this.line.earlier.length === 0) return undefined;
    const hasMoved = this.previous !== undefined && this.previous.scope.scene.room !== scope.scene.room;
    const noun = hasMoved ? undefined : (this.previousCommand?.noun ?? reader.meaningOf('it').at(0));
    return noun && scope.scene.canReach(noun) ? { verb: scope.scene.world.verbs.verb('examine'), noun } : undefined;
  }

  /** "Go to the kiosk, unlock the door and go in", when the walk has done all that. */
  private hasGoneIn({ text, first, scope }: Clause): boolean {
    const { room, state, world } = scope.scene;
    if (!GOING_IN.test(text) || !this.startingRoom || this.startingRoom === room) return false;
    const command = commandOf(first);
    const run = command && new DryRun(command, scope);
    const cameByDoor = !!state.trail && world.room(state.trail.room).exitTo(room.id)?.door !== undefined;
    return cameByDoor && (!run?.hasEffect || run.scene.room.id === state.trail?.room);
  }

  /** "It is freezing, so put on the coat." */
  private isReason({ text, first, scope, isSpoken }: Clause): boolean {
    const { later, isQuestion } = this.line;
    if (later.length === 0 || isQuestion) return false;
    const leadsOn =
      /^so /i.test(later[0]) && (first.isGist === true || first.isRemark === true || isFruitless(first, scope));
    return (isStatement(text) || leadsOn) && !isSpoken();
  }

  private readAgain(clause: Clause, previous: PreviousClause | undefined): Reconsidered {
    const { first, reader, scope } = clause;
    const tokens = tokensIn(clause.text);
    const text = textOf(tokens);
    const reading = new SecondReading(first, tokens, reader, scope, clause.last);
    if (tokens.length === 0) return undefined;
    const completed =
      first.result.kind === 'question' && tokens.length === 1 && previous?.completing(tokens[0].word, scope);
    if (completed) return withCommand(first, completed);
    // "Find the well, down the path from the yard" is one journey.
    if (previous?.hasMoved && /^go .+ from /.test(text)) return IDLE;
    // "Go to the points and see what is jamming them."
    const named = tokens.flatMap(({ word }) => (isPronoun(word) ? reader.meaningOf(word) : nounsIn([word], scope)));
    const watched = previous?.hasMoved ? named.at(0) : previous?.unansweredNoun;
    if (watched && WATCHING.test(text))
      return withCommand(first, { verb: scope.scene.world.verbs.verb('examine'), noun: watched });
    if (previous?.mayHaveDone(text, first, scope)) {
      const { best } = reading;
      const command = best && commandOf(best);
      const isAnother =
        !WATCHING.test(text) && command?.noun instanceof Entity && !previous.involved(command.noun, scope);
      return command && (isAnother || new DryRun(command, scope).hasEffect) ? best : IDLE;
    }
    if (SPOKEN.test(text) || (this.line.isQuestion && /^(?:do|has|have|was|were) /i.test(clause.text)))
      return undefined;
    // "Take the ring to the warden and swap it for the film", when he has taken it at sight.
    if (previous?.hasSolved && /^\S+ (?:it|them)\b/.test(text) && !startsJourney(tokens[0].word, scope)) {
      const { best } = reading;
      const command = best && commandOf(best);
      if (!command || !new DryRun(command, scope).hasRule) return IDLE;
    }
    // In a terse command every word counts, but a whole sentence may have one that the dictionary lacks.
    if (!tokens.slice(1).every(({ word }) => reader.isWord(word)))
      return /\b(?:the|an?|my|some) /i.test(clause.text) ? reading.asFrame(Yield.answer) : undefined;
    if (!reader.isWord(tokens[0].word)) return reading.asFrame(Yield.answer);
    const { sequel } = this.line;
    if (sequel && isFlourish(text))
      return (isFruitless(reader.read(tokensIn(sequel)), scope) ? this.withSequel(clause) : undefined) ?? IDLE;
    const gesture = gestureIn(clause.text, scope);
    const meant = (gesture ? reading.asFrame(Yield.effect) : reading.best) ?? this.withSequel(clause);
    return meant ?? (isPreliminary(text, first, this.line, scope) ? IDLE : gesture && withCommand(first, gesture));
  }

  /** "Hold the jug under the spout and pump" is one deed. */
  private withSequel({ text, first, reader, scope }: Clause): ParseAttempt | undefined {
    const { sequel } = this.line;
    if (
      !sequel ||
      (first.result.kind === 'failure' && first.result.isOutOfReach) ||
      GOING.has(commandOf(first)?.verb.id ?? '') ||
      /^(?:see|hope|find out|check if)\b/.test(sequel) ||
      (commandOf(first)?.verb.traits.passive && !isFlourish(text))
    )
      return undefined;
    const next = commandOf(reader.read(tokensIn(sequel)));
    if (next?.second && new DryRun(next, scope).hasRuleWithEffects) return undefined;
    const both = new SecondReading(
      first,
      tokensIn(`${text} and ${/ (?:the|some|an?) /.test(text) ? sequel.replace(/ (?:it|them)\b/, '') : sequel}`),
      reader,
      scope,
      undefined,
    ).asRule();
    this.isNextSpent = both !== undefined;
    return both;
  }
}

/** Whether the first reading is a guess, or has made a look of what was asked in other words. */
function isGuess({ text, first, scope }: Clause): boolean {
  const verb = commandOf(first)?.verb;
  if (first.isGist || first.isRemark) return true;
  // "Saddle the mare", with a saddle in hand.
  if (commandOf(first)?.noun && scope.scene.bag.some(({ names }) => names.hasHead(first.tokens[0].word))) return true;
  if (!verb?.traits.passive || first.tokens.length < 2 || ADDRESSING.includes(verb.id)) return false;
  const [{ word }] = first.tokens;
  // "Crown the queen" has been taken for a name, and "scoop some water out of the trough" for a search.
  const isRecast =
    scope.isName([word]) ||
    otherSensesOf(word).includes('clean') ||
    scope.scene.world.verbs.meaningOf(word)?.id === 'pick';
  // "Check the armchair for change."
  return isRecast || / for |^use /i.test(text);
}

function withCommand(attempt: ParseAttempt, command: Command): ParseAttempt {
  return { ...attempt, result: { kind: 'understood', command }, isGist: false, isRemark: false };
}

/** Whether a clause would set off a rule as things stand, so that it needed nothing done before it. */
function solves(clause: string, reader: LiteralReader, scope: Scope): boolean {
  const tokens = tokensIn(clause);
  const first = reader.read(tokens);
  const command = isFruitless(first, scope)
    ? (codeWithin([clause], scope) ??
      commandOf(new SecondReading(first, tokens, reader, scope, undefined).best ?? first))
    : commandOf(first);
  const run = command && new DryRun(command, scope);
  return !!run && run.hasRuleWithEffects && run.yields === Yield.effect && !run.isFatal && !command.direction;
}
