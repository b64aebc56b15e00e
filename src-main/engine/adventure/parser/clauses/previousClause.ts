import { stemOf, wordSet, wordsOf } from '../../language/words';
import { Character } from '../../model/characters';
import type { Command } from '../../model/command';
import type { Noun } from '../../model/noun';
import { isHolder } from '../../model/thing';
import { commandOf, type ParseAttempt } from '../grammar/parseAttempt';
import { DryRun } from '../guesses/dryRun';
import { startsJourney, isMannerOfGoing } from '../guesses/going';
import { MAKING } from '../guesses/ruleScore';
import type { Scope } from '../scope/scope';

export const WATCHING =
  /^(?:see(?! (?!what|if|whether|how|where|who|why|which)\w)|watch|hope|find out|check if|wait for|wait and|check$|look$)/;
const SEEKING = /^(?:feel|look|hunt|search) (?:around |about )?for /i;
/** A rule's text is likely to have told of one of these without naming it. */
const WORKING = wordSet('turn push pull shift use switch-on wind throw pick put tamper raise enter show give buy');
/** An author often has one rule for these and the step before, whose second firing says that it is done already. */
const FINISHING = wordSet('turn wind fill pry switch-on burn give pour order');

/** What the first half of a sentence did, which may be all that its second half asks for. */
export class PreviousClause {
  private cachedRun: DryRun | undefined;

  constructor(
    readonly command: Command,
    /** As things stood before it. */
    readonly scope: Scope,
  ) {}

  /** "Fit the crank and turn it", even where the world has an answer to the second half by itself. */
  hasDone(clause: string, attempt: ParseAttempt, scope: Scope): boolean {
    const command = commandOf(attempt);
    if (command?.verb.traits.outOfWorld) return /^see wh/i.test(clause) && this.run.isAnswered;
    const run = command && new DryRun(command, scope);
    // "Put the cup in the machine and press the button", where one rule has both.
    if (run && command.verb !== this.command.verb && run.repeats(this.run)) return true;
    if (SEEKING.test(clause) && this.run.hasRuleWithEffects && this.run.turnsUpSomething) return true;
    if (this.isOwed(command)) return false;
    const noun = attempt.result.kind === 'failure' ? attempt.result.absent : command?.noun;
    // "Search the box and take the boots", which the search has put in the bag.
    if (
      command?.verb.id === 'pick' &&
      noun &&
      scope.scene.isCarried(noun) &&
      !this.scope.scene.isCarried(noun) &&
      !command.others?.length
    )
      return true;
    if (!noun || !this.involved(noun, scope) || /\bagain\b/.test(clause)) return false;
    if (this.command.verb.id === 'open' && command?.verb.id === 'search') return isHolder(noun) && this.run.hasEffect;
    const isLeftOver = !run || (FINISHING.has(command.verb.id) && !run.hasEffect && !run.isThwarted);
    return isLeftOver && this.run.hasRuleWithEffects;
  }

  /** The same for a clause that is fruitless by itself: the "turn it" of "put the key in the lock and turn it". */
  mayHaveDone(text: string, attempt: ParseAttempt, scope: Scope): boolean {
    if (WATCHING.test(text)) return true;
    if (!this.run.hasRuleWithEffects) return false;
    const [verb, ...rest] = wordsOf(text);
    if (/^(?:take|bring|carry) .+ to /.test(text) || this.isOwed(commandOf(attempt))) return false;
    if (
      (this.run.narrates(verb) && !rest.includes('to')) ||
      (attempt.result.kind === 'failure' && attempt.result.isNeedless)
    )
      return true;
    const { noun, second } = this.command;
    const isOther = (one: Noun): boolean =>
      one !== noun && one !== second && !this.run.involves(one) && rest.some((word) => one.names.hasHead(stemOf(word)));
    const command = commandOf(attempt);
    // "Put the pod in the machine and make a coffee."
    if (MAKING.has(command?.verb.id ?? '') && this.run.turnsUpSomething) return true;
    return (
      WORKING.has((command?.verb ?? scope.scene.world.verbs.meaningOf(verb))?.id ?? 'use') &&
      !startsJourney(verb, scope) &&
      !isMannerOfGoing([verb, ...rest], scope) &&
      !scope.scene.world.entities.some(isOther)
    );
  }

  /** The bare verb of "add the tea and stir", done to what the first half had to do with. */
  completing(word: string, scope: Scope): Command | undefined {
    const verb = scope.scene.world.verbs.meaningOf(word);
    return [this.command.second, this.command.noun]
      .flatMap((noun) => (verb && noun && scope.scene.canReach(noun) ? { verb, word, noun } : []))
      .find((command) => {
        const run = new DryRun(command, scope);
        return run.hasRule && !run.isFatal && !run.repeats(this.run);
      });
  }

  /** What is said or shown to someone gets their answer, unless the first half has had something from them. */
  private isOwed(command: Command | undefined): boolean {
    const isAddressed =
      ['order', 'show'].includes(command?.verb.id ?? '') &&
      [command?.noun, command?.second].some((one) => one instanceof Character);
    return (
      isAddressed &&
      !this.run.turnsUpSomething &&
      !this.run.narrates(command?.words?.[0] ?? '') &&
      !(command?.second && command.second === this.command.second)
    );
  }

  get hasMoved(): boolean {
    return this.run.leavesRoom;
  }

  /** What it was done to, if nothing came of that. */
  get unansweredNoun(): Noun | undefined {
    return this.run.isAnswered ? undefined : this.command.noun;
  }

  get hasSolved(): boolean {
    return this.run.hasRuleWithEffects;
  }

  private get run(): DryRun {
    return (this.cachedRun ??= new DryRun(this.command, this.scope));
  }

  involved(noun: Noun, scope: Scope): boolean {
    const named = [this.command.noun, this.command.second].flatMap((one) => (one ? [one, ...scope.usedUpIn(one)] : []));
    return named.includes(noun) || (scope.scene.isCarried(noun) && !this.scope.scene.canReach(noun));
  }
}
