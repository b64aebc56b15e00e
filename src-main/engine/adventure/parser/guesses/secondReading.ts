import { DIRECTION_BY_WORD } from '../../language/directions';
import { PREPOSITIONS, unquoted, wordSet, type Token, containsPhrase, wordsOf } from '../../language/words';
import type { Command } from '../../model/command';
import { isEverywhere } from '../../model/everywhere';
import { Doorway } from '../../model/exit';
import { Detail, Entity, type Noun } from '../../model/noun';
import { isItem } from '../../model/thing';
import { operatorFor } from '../../rules/senses';
import type { LiteralReader } from '../grammar/literalReader';
import { commandOf, type ParseAttempt } from '../grammar/parseAttempt';
import { paraphrasesOf } from '../grammar/rewording';
import { nounsIn } from '../scope/gist';
import { isPronoun } from '../scope/pronouns';
import type { Scope } from '../scope/scope';
import { DryRun, Yield } from './dryRun';
import { FrameReader, type FrameReading } from './frameReader';
import { startsJourney, isMannerOfGoing } from './going';
import { JourneyReader } from './journeyReader';
import { LooseSentence } from './looseSentence';
import { ruleDescribedBy, readyRuleFor, ownRuleFor } from './ruleMatcher';

/** These name a way as readily as a thing: "take the sandy trail". */
const TAKING_A_WAY = wordSet('take use try');
const VISITING = wordSet('try start begin visit explore investigate tackle');
const PATHS = wordSet('across through under into along past over to');
const WAYS = wordSet('path trail track road lane stairs steps staircase ladder tunnel passage corridor bridge');
const PLACES = wordSet('in at by near beside under beneath around round on for');
const ABOARD = wordSet('in into on onto aboard');
const EVERYDAY = wordSet('take get pick grab drop open close unlock lock put wear remove');
const PLAIN = wordSet('look examine inventory exits talk ask wait');

/** Whether a reading tells the player nothing that its verb would not say of anything, or was no reading at all. */
export function isFruitless({ result, isGist, tokens }: ParseAttempt, scope: Scope): boolean {
  if (result.kind === 'common') return false;
  if (result.kind === 'failure') return !result.isSuggestion;
  if (result.kind === 'question') return true;
  const { command } = result;
  const { verb, word = '', noun, direction, room } = command;
  // "Finish the footnote" asks for no journal.
  if (verb.id === 'goal' && command.words && nounsIn(command.words, scope).length > 0) return true;
  const isPlain =
    PLAIN.has(verb.id) ||
    (room !== undefined && room !== scope.scene.room) ||
    (verb.id === 'move' && !noun && direction !== undefined && scope.scene.room.exit(direction) !== undefined) ||
    (EVERYDAY.has(word) && !command.preposition && operatorFor(scope.scene, command) !== undefined);
  if (isPlain && !isGist) return false;
  // What an author says of crossing a pit is no answer once there is a way across it.
  const run = new DryRun(command, scope);
  // What an author says of lifting a bale is no answer to lifting it with a winch.
  if (command.second && command.preposition === 'with' && !run.hasEffect && !run.hasRule) return true;
  if (verb.id === 'search' && !noun && tokens.length > 2) return !run.hasRule;
  const words = tokens.map((token) => token.word);
  if (!command.second && words.includes('to') && isMannerOfGoing(words, scope)) return !run.hasEffect;
  return ['cross', 'walk', 'go'].includes(word) && verb.id === 'enter'
    ? !run.hasEffect && !run.hasRule
    : !run.isAnswered;
}

/** Looks again at a clause whose first reading was fruitless, for one that the world has an answer to. */
export class SecondReading {
  private readonly words: readonly string[];
  private framed: [FrameReading | undefined] | undefined;

  constructor(
    private readonly first: ParseAttempt,
    private readonly tokens: readonly Token[],
    private readonly reader: LiteralReader,
    private readonly scope: Scope,
    /** The player's last command. */
    private readonly last: Command | undefined,
  ) {
    this.words = tokens.map(({ word }) => word);
  }

  get best(): ParseAttempt | undefined {
    const { result } = this.first;
    // How to get an orange down is the puzzle.
    const isPuzzle =
      result.kind === 'failure' && result.isOutOfReach && this.words.length === 2 && EVERYDAY.has(this.words[0]);
    const isGroping = result.kind === 'failure' && this.scope.scene.isDark && this.words.includes('for');
    if (this.words.length < 2 || isPuzzle || isGroping) return undefined;
    const reworded = this.asParaphrase();
    if (reworded) return reworded;
    const { isPlain, first } = this;
    const journey = !isPlain || this.mayNameAWay ? this.asJourney() : undefined;
    const isMisread = first.result.kind === 'failure' && !first.result.absent;
    return (
      (journey ? undefined : this.asEffect()) ??
      (isPlain ? undefined : this.asRule()) ??
      journey ??
      (isPlain ? undefined : this.byMeans) ??
      this.asVisit() ??
      this.asRule(readyRuleFor) ??
      this.asBareVerb() ??
      this.asFrame(Yield.answer) ??
      this.asRule(ownRuleFor) ??
      (isMisread ? this.asFrame(Yield.stock) : undefined)
    );
  }

  /** A reading that does something, unless it takes another verb for one that a rule has an answer to. */
  asEffect(): ParseAttempt | undefined {
    const frame = this.asFrame(Yield.effect);
    const command = frame && commandOf(frame);
    const run = command && new DryRun(command, this.scope);
    const isOtherVerb =
      run && (command.verb.id === 'use' || run.borrowsRule || !this.words.includes(command.word ?? ''));
    const own = isOtherVerb && run.hasRule ? this.asRule(ownRuleFor) : undefined;
    const ownCommand = own && commandOf(own);
    return ownCommand && !new DryRun(ownCommand, this.scope).repeats(run as DryRun) ? own : frame;
  }

  /** @param least what has to come of it */
  asFrame(least: number): ParseAttempt | undefined {
    const { result } = this.first;
    // "Take five coins", where there are three, has been understood.
    if (result.kind === 'failure' && result.outcome === 'refused' && !result.blamedWords && !result.lacksVerb)
      return undefined;
    if (commandOf(this.first)?.noun instanceof Doorway && !this.first.isGist) return undefined;
    const recent = [this.last?.noun, this.last?.second].flatMap((noun) =>
      noun && this.scope.scene.canReach(noun) ? noun : [],
    );
    const [reading] = (this.framed ??= [new FrameReader(this.words, this.reader, this.scope, recent).best]);
    if (!reading || reading.yields < least) return undefined;
    // A guess that passes over what the first reading missed has to do more than answer.
    const isMissed = result.kind === 'failure' && (!!result.absent || !!result.isOutOfReach);
    if (isMissed && reading.yields === Yield.stock) return undefined;
    const note = this.scope.scene.world.wording.of('understood-as', { command: reading.text.toUpperCase() });
    const isEchoed = reading.yields === Yield.stock && reading.command.word === this.words[0];
    return this.understood(reading.command, isEchoed ? undefined : reading.text && note);
  }

  /** Only what would happen in the rule's own words counts, so it is always announced. */
  asRule(match: typeof ownRuleFor = ruleDescribedBy): ParseAttempt | undefined {
    const { words, reader, last } = this;
    const antecedents = words.flatMap((word) =>
      isPronoun(word) || word === 'its' ? reader.meaningOf(word.replace('its', 'it')) : [],
    );
    const { noun, second } = commandOf(this.first) ?? {};
    const found = [noun, second].filter((one) => one instanceof Entity);
    const other = words.includes('it') && [last?.noun, last?.second].find((one) => one && !antecedents.includes(one));
    return (
      this.withRule(match, antecedents, found) ??
      (other && antecedents.length > 0 ? this.withRule(match, [other], []) : undefined)
    );
  }

  /** Whether the first reading passed over no word. */
  private get isWhole(): boolean {
    const { first, words } = this;
    return (
      !!commandOf(first) && !first.isGist && unquoted(first.tokens.map(({ word }) => word)).length === words.length
    );
  }

  /** A verb and one noun mean what they say, and a question back is a fair answer to them. */
  private get isPlain(): boolean {
    const { first, words, scope } = this;
    if (first.result.kind === 'question') return !words.slice(1).some((word) => PREPOSITIONS.has(word));
    const { noun, second = noun, words: said } = commandOf(first) ?? {};
    if (!this.isWhole || !noun || isEverywhere(noun) || second !== noun || said) return false;
    // "Pump the water out" is about the pump, and "steer by the star" about no steering of it.
    return !(noun instanceof Detail && scope.isName([words[0]])) && words[1] !== 'by';
  }

  /** "Follow the footprints", "walk over the bridge". */
  private get mayNameAWay(): boolean {
    const { verb, noun } = commandOf(this.first) ?? {};
    const hasPath = this.words.slice(1).some((word) => PATHS.has(word) || DIRECTION_BY_WORD.has(word));
    const isWay = this.words.some((word) => WAYS.has(word)) && TAKING_A_WAY.has(this.words[0]);
    return (
      hasPath || (noun instanceof Detail && (isWay || ['enter', 'climb', 'follow', 'go-to'].includes(verb?.id ?? '')))
    );
  }

  private withRule(
    match: typeof ownRuleFor,
    antecedents: readonly Noun[],
    found: readonly Noun[],
  ): ParseAttempt | undefined {
    const { words, scope } = this;
    const { trigger } = match(new LooseSentence(words, scope, antecedents, found, this.isWhole)) ?? {};
    const run = trigger && new DryRun(trigger.command(), scope);
    const { result } = this.first;
    const absent = result.kind === 'failure' ? result.absent : undefined;
    // That the rack is in another room is a better answer than what the oven would say.
    if (!trigger || !run || run.isFatal || (absent && !isItem(absent) && !run.hasEffect)) return undefined;
    const note = scope.scene.world.wording.of('understood-as', { command: trigger.printedText.toUpperCase() });
    return this.understood(trigger.command(), note);
  }

  private asParaphrase(): ParseAttempt | undefined {
    const { first, reader, scope } = this;
    if (first.result.kind === 'failure' && !first.result.absent) return undefined;
    return reader
      .reworded(this.tokens, paraphrasesOf)
      .flatMap((tokens) => [reader.read(tokens), reader.attempt(tokens, true)])
      .find(({ result }) => {
        const run = result.kind === 'understood' && new DryRun(result.command, scope);
        return run && run.hasEffect && !run.isFatal;
      });
  }

  /** "Dig under the split rock", "sit still in the hollow": the rule is on the verb alone, and the rest only says where. */
  private asBareVerb(): ParseAttempt | undefined {
    const { scope } = this;
    const words = this.words.filter((word) => word !== 'myself');
    const verb = scope.scene.world.verbs.meaningOf(words[0]);
    const place = words.findIndex((word) => PLACES.has(word));
    // "Dance the way to the clover", which is far off.
    const isAboutFar =
      this.first.result.kind === 'failure' &&
      !!this.first.result.absent &&
      words.includes('to') &&
      !isItem(this.first.result.absent);
    // "Weave the dawn", as the goal has it.
    const isGoal = this.first.result.kind === 'failure' && containsPhrase(wordsOf(scope.scene.world.goal), words);
    const isOnlyWhere =
      isAboutFar || isGoal || (place > 0 && place < 3 && nounsIn(words.slice(1, place), scope).length === 0);
    if (
      !verb ||
      !isOnlyWhere ||
      PLAIN.has(verb.id) ||
      verb.id === 'search' ||
      verb.traits.holds ||
      ['pick', 'drop', 'use'].includes(verb.id)
    )
      return undefined;
    // "Play for her", with the trumpet in hand.
    const held = words[place] === 'for' ? scope.scene.bag : [];
    const [command, ...rivals] = [undefined, ...held]
      .map((noun) => ({ verb, word: words[0], noun }))
      .filter((one) => {
        const run = new DryRun(one, scope);
        return (run.hasRuleWithEffects || (run.isThwarted && !one.noun)) && run.firesOwnRule && !run.isFatal;
      });
    return command && (!command.noun || rivals.length === 0) ? this.understood(command) : undefined;
  }

  /** "Let's try the office", "start with the registry". */
  private asVisit(): ParseAttempt | undefined {
    const { words, scope } = this;
    const journey = new JourneyReader(words, scope);
    const room = VISITING.has(words[0]) && !nounsIn(words, scope).some(isItem) ? journey.room : undefined;
    return room && this.understood(journey.goingTo(room));
  }

  private get byMeans(): ParseAttempt | undefined {
    const command = new JourneyReader(this.words, this.scope).byMeans;
    return command && this.understood(command);
  }

  private asJourney(): ParseAttempt | undefined {
    const { words, scope } = this;
    const journey = new JourneyReader(words, scope);
    const isGoing = startsJourney(words[0], scope) || isMannerOfGoing(words, scope);
    if (this.isHandling || !(isGoing || this.mayTakeAWay)) return undefined;
    const isThere = commandOf(this.first)?.room === scope.scene.room;
    if (isThere && !words.includes('into')) return undefined;
    const boarding = isGoing ? this.boarding : undefined;
    if (boarding) return this.understood(boarding);
    const command = isGoing && !isThere ? journey.command : journey.namedWay;
    if (!command) return undefined;
    const run = new DryRun(command, scope);
    const hasWay =
      !!(command.noun ?? command.room) || scope.scene.exits.some(({ direction }) => direction === command.direction);
    return (!run.isFinal || run.wins) && (run.hasEffect || hasWay) ? this.understood(command) : undefined;
  }

  /** Whether a verb that could be one of going is done to a thing: "leave the cup on the tray", "move the logs". */
  private get isHandling(): boolean {
    const { words } = this;
    const { verb, noun, second } = commandOf(this.first) ?? {};
    const hasPath = words.some((word) => PREPOSITIONS.has(word) || DIRECTION_BY_WORD.has(word));
    if (['leave', 'move'].includes(words[0]) && !hasPath)
      return words[0] === 'move' || this.first.result.kind !== 'failure';
    return verb?.id === 'pick'
      ? !!second && words.includes('from')
      : !!verb?.traits.holds &&
          (isItem(noun) || !['take', 'slip', 'drop'].includes(words[0])) &&
          !words.includes('myself');
  }

  /** "Take the sandy trail", unless it names a thing that could be taken or is elsewhere. */
  private get mayTakeAWay(): boolean {
    const { words, scope } = this;
    const { scene } = scope;
    const isHandled = (noun: Noun): boolean => isItem(noun) || (noun instanceof Entity && words[0] !== 'take');
    return (
      TAKING_A_WAY.has(words[0]) &&
      !nounsIn(words, scope).some(isHandled) &&
      scope.findAmong(scene.world.entities, words.slice(1)).every((one) => scene.canReach(one))
    );
  }

  /** "Scramble into the boat". */
  private get boarding(): Command | undefined {
    const { words, scope } = this;
    const { world, vehicle } = scope.scene;
    if (vehicle || !words.some((word) => ABOARD.has(word))) return undefined;
    const noun = nounsIn(words, scope).find((one) => world.vehicles.some((other) => other === one));
    return noun && { verb: world.verbs.verb('enter'), noun };
  }

  private understood(command: Command, note?: string): ParseAttempt {
    return { tokens: this.tokens, mended: [], result: { kind: 'understood', command, note } };
  }
}
