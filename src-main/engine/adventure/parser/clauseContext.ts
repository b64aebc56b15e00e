import { isStatement } from '../language/statements';
import { stemOf, tokenise, wordSet, wordsOf } from '../language/words';
import type { Command } from '../model/command';
import { isEverywhere } from '../model/everywhere';
import type { Entity, Noun } from '../model/noun';
import { isHolder, isItem } from '../model/thing';
import { codeWithin, passwordIn } from './codes';
import { DryRun } from './dryRun';
import { JourneyReader } from './journeyReader';
import type { Line } from './line';
import type { LiteralReader } from './literalReader';
import type { ParseAttempt } from './parseAttempt';
import type { Scope } from './scope';
import { isFruitless, SecondReading } from './secondReading';
import { significantTokens, textOf } from './tokens';

const SPOKEN = /^(?:wh|how\b|(?:is|are|do|does|did|any)\b)|\b(?:you|your|yours)\b/;
/** What these fail to find is worth a word, because the player will want it later. */
const FETCHING = wordSet('take get pick grab open unlock wear drop give examine x read');
const FLOURISH =
  /^(?:take (?:aim|hold|care|cover|heart|(?:deep )?breath|(?:good )?grip)|get (?:up|ready|out|hold|(?:good )?grip)|leave .*(?:to|in peace|alone|be)|go over|(?:get )?(?:down )?on (?:hands and )?knees|put shoulder|reach (?:in|up|out|down)$|cross (?:fingers|room)|leave \S+$)\b/;
/** "Sorry Sam, I'm going to turn your heater off." */
const ANNOUNCEMENT = /^[^,]{1,30}, ((?:i['’]m going to|i need to|i have to|i must|let me) .+)/i;
const WORKING = wordSet('turn push pull shift use switch-on wind throw pick put tamper raise enter show give');
const SPELLING_OUT = wordSet('turn wind fill pry switch-on burn give');
export const WATCHING = /^(?:see|watch|hope|look for|find out|check if|wait for|wait and|check$|look$)/;

/** Reads each clause of a line in the light of the rest, where it comes to nothing by itself. */
export class ClauseContext {
  /** Whether this clause was taken together with the one before. */
  isSpent = false;
  private previous: { readonly command: Command; readonly scope: Scope } | undefined;

  constructor(readonly line: Line) {}

  get lastCommand(): Command | undefined {
    return this.previous?.command;
  }

  note(command: Command | undefined, scope: Scope): void {
    this.previous = command && { command, scope };
  }

  /** @returns a better reading if there is one, or `idle` for a clause that needs no answer of its own */
  reconsider(
    clause: string,
    first: ParseAttempt,
    reader: LiteralReader,
    scope: Scope,
    isSpoken: () => boolean,
  ): ParseAttempt | 'idle' | undefined {
    const { line, isSpent } = this;
    this.isSpent = false;
    if (isSpent) return 'idle';
    const understood = (command: Command): ParseAttempt => ({
      ...first,
      result: { kind: 'understood', command },
      isGist: false,
      isRemark: false,
    });
    const password = passwordIn(clause, first, scope);
    if (password) return understood(password);
    const [, intention] = ANNOUNCEMENT.exec(clause) ?? [];
    const announced = intention ? reader.read(significantTokens(tokenise(intention))) : undefined;
    const run = announced?.result.kind === 'understood' && new DryRun(announced.result.command, scope);
    if (run && run.hasEffect && !run.isFinal) return announced;
    const inspection = line.isSequel ? this.asInspection(clause, first, scope) : undefined;
    if (inspection) return understood(inspection);
    const hasOthers = line.later.length + line.earlier.length > 0;
    const isReason =
      isStatement(clause) || (/^so /i.test(line.later[0] ?? '') && (first.isGist || isFruitless(first, scope)));
    if (line.later.length > 0 && !line.isQuestion && isReason && !isSpoken()) return 'idle';
    if (line.isSequel && this.isSpelledOut(clause, first, scope)) return 'idle';
    if (
      line.isSequel &&
      /^see wh/i.test(clause) &&
      first.result.kind === 'understood' &&
      first.result.command.verb.traits.outOfWorld
    )
      return 'idle';
    const isVague = hasOthers && /\b(?:that|it)\b/.test(clause) && line.earlier.some((one) => /\d{3}/.test(one));
    if (clause.includes('"') || !(isVague || first.isGist || isFruitless(first, scope))) return undefined;
    const code = codeWithin(isVague ? [...line.earlier, clause] : [clause], scope);
    if (code) return understood(code);
    if (!isFruitless(first, scope) || isSpoken()) return undefined;

    const tokens = significantTokens(tokenise(clause));
    if (line.isSequel && this.isPartOfLast(first, textOf(tokens), scope)) {
      const next = new SecondReading(first, tokens, reader, scope).best;
      return next?.result.kind === 'understood' && new DryRun(next.result.command, scope).hasEffect ? next : 'idle';
    }
    if (SPOKEN.test(textOf(tokens)) || tokens.length === 0 || !tokens.every(({ word }) => reader.isWord(word)))
      return undefined;
    if (line.sequel && FLOURISH.test(textOf(tokens))) return this.withSequel(clause, first, reader, scope) ?? 'idle';
    const second = new SecondReading(first, tokens, reader, scope).best;
    return (
      second ??
      this.withSequel(clause, first, reader, scope) ??
      (this.isPreliminary(first, textOf(tokens), scope) ? 'idle' : undefined)
    );
  }

  /** "Open the book and have a look" is about the book. */
  private asInspection(clause: string, { result }: ParseAttempt, { scene }: Scope): Command | undefined {
    const { noun } = this.previous?.command ?? {};
    const isGlance =
      result.kind === 'understood' &&
      result.command.verb.id === 'look' &&
      /^(?:have|take) a .*(?:look|peek)$/i.test(clause);
    const isAtHand = noun && this.previous?.scope.scene.room === scene.room && scene.canReach(noun);
    return isGlance && isAtHand ? { verb: scene.world.verbs.verb('examine'), noun } : undefined;
  }

  /** "Hold the jug under the spout and pump" is one deed. */
  private withSequel(
    clause: string,
    first: ParseAttempt,
    reader: LiteralReader,
    scope: Scope,
  ): ParseAttempt | undefined {
    const { sequel } = this.line;
    if (!sequel || (first.result.kind === 'understood' && first.result.command.verb.traits.passive)) return undefined;
    const both = new SecondReading(
      first,
      significantTokens(tokenise(`${clause} and ${sequel}`)),
      reader,
      scope,
    ).asRule();
    this.isSpent = both !== undefined;
    return both;
  }

  /** "Fit the crank and turn it", where the one rule has both, and would now say that it is done already. */
  private isSpelledOut(clause: string, { result }: ParseAttempt, scope: Scope): boolean {
    const { previous } = this;
    if (!previous || (result.kind !== 'understood' && !(result.kind === 'failure' && result.absent))) return false;
    const noun = result.kind === 'understood' ? result.command.noun : result.absent;
    const { noun: first, second } = previous.command;
    const isSame =
      noun !== undefined &&
      [first, second].some((one) => one && (one === noun || scope.usedUpIn(one).includes(noun as Entity)));
    if (
      isSame &&
      previous.command.verb.id === 'open' &&
      result.kind === 'understood' &&
      result.command.verb.id === 'search'
    )
      return isHolder(noun) && new DryRun(previous.command, previous.scope).hasEffect;
    if (isSame && result.kind === 'understood' && result.command.verb.id === 'order')
      return (
        !new DryRun(result.command, scope).hasEffect && new DryRun(previous.command, previous.scope).hasRuleWithEffects
      );
    if (!isSame || /\bagain\b/.test(clause) || (result.kind === 'understood' && result.command.verb.traits.passive))
      return false;
    const isWorking = result.kind !== 'understood' || SPELLING_OUT.has(result.command.verb.id);
    return (
      isWorking &&
      (result.kind !== 'understood' || !new DryRun(result.command, scope).hasEffect) &&
      new DryRun(previous.command, previous.scope).hasRuleWithEffects
    );
  }

  /** The "turn it" of "put the key in the lock and turn it", which the rule has told of already. */
  private isPartOfLast({ result }: ParseAttempt, text: string, { scene }: Scope): boolean {
    const { previous } = this;
    if (!previous) return false;
    if (WATCHING.test(text)) return true;
    const { noun, second } = previous.command;
    const isOther = (one: Noun): boolean =>
      one !== noun &&
      one !== second &&
      wordsOf(text)
        .slice(1)
        .some((word) => one.names.hasHead(stemOf(word)));
    const run = new DryRun(previous.command, previous.scope);
    if (run.hasRuleWithEffects && run.tellsOf(text.split(' ')[0])) return true;
    if (result.kind === 'understood' && !WORKING.has(result.command.verb.id)) return false;
    const isGoing = JourneyReader.isStartedBy(text.split(' ')[0], previous.scope);
    return !isGoing && !scene.world.entities.some(isOther) && run.hasRuleWithEffects;
  }

  /** "Roll up my sleeves and", "grab the wheel and", "Typical." */
  private isPreliminary({ result }: ParseAttempt, text: string, scope: Scope): boolean {
    const { line } = this;
    const { scene } = scope;
    const words = text.split(' ');
    if (line.later.length === 0) return false;
    if (result.kind === 'failure' && result.outcome === 'unknown-verb' && words.length === 1) return true;
    if (result.kind === 'question') return words.length < (line.sequel ? 3 : 2);
    if (!line.sequel) return false;
    if (result.kind === 'understood') {
      const { verb, noun } = result.command;
      const isGrip =
        ['pick', 'pull', 'touch', 'raise', 'open'].includes(verb.id) &&
        (!noun || !isItem(noun) || scene.isCarried(noun));
      return (
        (isGrip && !!noun && (isItem(noun) || / (?:it|them)\b|^\S+$/.test(line.sequel))) ||
        (!!noun && isEverywhere(noun))
      );
    }
    const isKnown = (word: string): boolean =>
      [...scene.world.entities, ...scene.world.rooms].some(({ names }) => names.hasHead(stemOf(word)));
    const isGoing = JourneyReader.isStartedBy(words[0], scope);
    return result.kind === 'failure' && !FETCHING.has(words[0]) && !isGoing && !words.slice(1).some(isKnown);
  }
}
