import { BODY_PARTS } from '../../language/parts';
import { areRelated, isControl, isHarmful } from '../../language/relatedVerbs';
import type { Verb } from '../../language/verbs/verb';
import { PREPOSITIONS, rootOf, stemOf, wordSet, wordsOf } from '../../language/words';
import { Character } from '../../model/characters';
import type { Command } from '../../model/command';
import { isEverywhere } from '../../model/everywhere';
import { Entity, type Noun } from '../../model/noun';
import type { Scene } from '../../model/scene';
import { isItem, Thing } from '../../model/thing';
import type { Rule } from '../../rules/rule';
import type { RuleEntry } from '../../rules/rulebook';
import { isEnglish } from '../scope/dictionary';
import type { LooseSentence } from './looseSentence';

/** What each sign that a sentence means a rule counts for. */
const WEIGHT = {
  named: 1,
  described: 0.6,
  rareVerb: 1.8,
  verb: 1,
  verbInText: 0.8,
  possibleVerb: 0.75,
  vagueVerb: 0.5,
  means: 0.5,
  wordInText: 0.3,
  stranger: -0.5,
} as const;

/** These stand for no other verb: they look, speak, go, or do something to the player. */
const LITERAL = wordSet(`
  examine read search look look-through locate listen smell taste eat drink wear talk ask say order think remember wait
  move go-to back leave enter climb follow sit sleep kiss drop close lock switch-off untie thank apologise goodbye
  extinguish hide defend measure sing`);
/** With a noun unnamed, one of these could mean anything. */
const COMMON = wordSet(
  'put give show pick use open unlock push pull shift turn throw search dig attack touch examine wave',
);
const EVERYDAY = wordSet('take get place set move hit look');
const ADVISING = wordSet('go step take try put give get climb turn pull push use bring find ask');
const VAGUE = wordSet('use tamper switch-on mend make act');
export const MAKING = wordSet('make write cook combine');
const SCANNING = wordSet('swipe scan tap flash');

export const isLiteralVerb = (id: string): boolean => LITERAL.has(id);

/** Whether it says more than PUT or USE would. */
export const isRareVerb = (word: string): boolean => !COMMON.has(word) && !EVERYDAY.has(word);

/** The roots of what a rule says has happened. Advice on what to do next is no part of that. */
export function narrationOf({ consequence }: Rule, scene: Scene): string[] {
  const sentences = (consequence.text.in(scene) ?? '').split(/(?<=[.!?]) /).map(wordsOf);
  const isAdvice = ([first, ...rest]: string[], at: number): boolean =>
    at > 0 && rest.length > 1 && (['now', 'next'].includes(first) || ADVISING.has(first));
  return sentences.flatMap((words, at) => (isAdvice(words, at) ? [] : words.map(rootOf)));
}

/** Everything that a rule names, needs in hand or moves. */
export function participantsOf({ triggers, needs, consequence }: Rule, { world }: Scene): Entity[] {
  const named = triggers.flatMap((trigger) => (trigger.kind === 'command' ? [trigger.noun, trigger.second] : []));
  const moved = consequence.effects.flatMap((effect) => (effect.kind === 'moveEntity' ? effect.entity : []));
  const all = [...named, ...needs.carried.map((id) => world.entity(id)), ...moved];
  return [...new Set(all)].filter((one) => one instanceof Entity);
}

/** How well a sentence describes one rule: by its verb, by what takes part in it, and by the text that it says. */
export class RuleScore {
  readonly value: number;
  private readonly scene: Scene;
  private readonly command: Command;
  private readonly participants: readonly Entity[];
  /** The roots of the rule's text. */
  private readonly told: ReadonlySet<string>;
  /** The words that are not about any participant. */
  private readonly others: readonly string[];

  constructor(
    private readonly sentence: LooseSentence,
    readonly entry: RuleEntry,
  ) {
    const { scope } = sentence;
    this.scene = scope.scene;
    this.command = entry.trigger.command();
    this.participants = participantsOf(entry.rule, this.scene);
    this.told = new Set(narrationOf(entry.rule, this.scene));
    this.others = sentence.content.filter(
      (word) => !this.isParticipant(word) && !this.participants.some((one) => scope.describes(one, word)),
    );
    this.value = this.weigh();
  }

  /** A rule that only answers has to be described in full. */
  get isEnough(): boolean {
    return this.value >= WEIGHT.named + (this.entry.rule.hasEffects ? WEIGHT.possibleVerb : WEIGHT.verb);
  }

  /** Whether it would change something now. */
  get isDue(): boolean {
    return this.entry.rule.isDueIn(this.scene);
  }

  private weigh(): number {
    const { sentence, others, command } = this;
    const weights = sentence.verbs.map((word) => this.weightOfVerb(word));
    const verb = Math.max(...weights);
    const isOnlySaid = weights[0] === -Infinity && (verb < WEIGHT.verbInText || sentence.hasVerb('shout'));
    if (isOnlySaid || (sentence.isCommand && verb <= 0)) return 0;
    const named = this.participants.reduce((sum, one) => sum + this.weightOfNoun(one), 0);
    const echoes = others.filter((word) => this.isTold(word) && !sentence.verbs.includes(word)).length;
    if (this.leavesTooMuchUnsaid(verb, named, echoes) || this.isAboutAnother(named) || this.isUndoing) return 0;
    const isMeans =
      echoes > 0 &&
      !command.second &&
      sentence.content.some((word) => sentence.isMeans(word) && this.isParticipant(word));
    const isSure = verb === WEIGHT.rareVerb || this.isSelfEvident;
    const strangers = isSure ? [] : others.filter((word) => !this.isTold(word) && sentence.isObject(word));
    const fromText = Math.min(echoes, 2) * WEIGHT.wordInText + (isMeans ? WEIGHT.means : 0);
    return verb + named + fromText + strangers.length * WEIGHT.stranger;
  }

  /** Which tool to use, and on whom, is the player's to find out. */
  private leavesTooMuchUnsaid(verb: number, named: number, echoes: number): boolean {
    const { sentence } = this;
    const { noun, second } = this.command;
    const unnamed = [noun, second].filter((one) => one instanceof Entity && this.weightOfNoun(one) === 0);
    const isVerbSure = verb >= WEIGHT.verb;
    if (unnamed.some((one) => one instanceof Character) && !['give', 'show', 'buy'].some((id) => sentence.hasVerb(id)))
      return true;
    // "Pour the oil" names the can by what is in it.
    const isByContents =
      (sentence.hasVerb('pour') || sentence.words[0] === 'transfer') &&
      !PREPOSITIONS.has(sentence.words[1]) &&
      !this.isParticipant(sentence.words[1]);
    if (unnamed.some(isItem) && (second ?? !isVerbSure) && !sentence.hasVerb('buy') && !isByContents) return true;
    const isHalfSaid = !!second && unnamed.length > 0 && named < WEIGHT.named + WEIGHT.described;
    const isForProduct = ['buy', ...(this.isDue ? MAKING : [])].some((id) => sentence.hasVerb(id));
    if (
      this.isBare &&
      unnamed.length > 0 &&
      !sentence.hasVerb(this.command.verb.id) &&
      !isForProduct &&
      verb < WEIGHT.rareVerb
    )
      return true;
    return isHalfSaid && !isVerbSure && !(echoes > 0 && sentence.hasVerb('use'));
  }

  /** Whether it names something else as taking part. */
  private isAboutAnother(named: number): boolean {
    const { sentence, scene } = this;
    const nouns = [...scene.world.entities, ...scene.nouns.flat().filter((one) => !isEverywhere(one))];
    if (
      sentence.found.some(
        (one) =>
          (isItem(one) || !one.names.words.some((word) => this.isTold(word))) &&
          !this.participants.some((other) => other === one),
      )
    )
      return true;
    return this.others.some((word) => {
      const isCalled = ({ names }: Noun): boolean => names.hasHead(stemOf(word));
      if (sentence.verbs.includes(word) || sentence.isAside(word)) return false;
      if (scene.nouns[0].some((one) => isItem(one) && isCalled(one))) return true;
      if (!sentence.isObject(word)) return false;
      if (named === 0 && sentence.scope.hasRead([word])) return true;
      return !this.isSelfEvident && !this.isTold(word) && nouns.some(isCalled);
    });
  }

  /** "Take the tray off the hook" is no way of putting the tray to use. */
  private get isUndoing(): boolean {
    const { sentence, scene } = this;
    const source = sentence.words.findIndex((word) => ['from', 'off', 'out'].includes(word));
    const isTaking = ['pick', 'remove', 'pull'].includes(sentence.meaningOf(sentence.words[0])?.id ?? '');
    const isTaken = (one: Entity): boolean =>
      scene.isCarried(one) && sentence.words.slice(1, source).some((word) => sentence.isWordFor(word, one));
    if (source > 0 && isTaking) return this.participants.some(isTaken);
    // Nor is a mug emptied by pouring something into it.
    const { verb, noun } = this.command;
    const target = sentence.words.includes('into') ? sentence.words.slice(sentence.words.indexOf('into')) : [];
    return verb.id === 'pour' && !!noun && target.some((word) => sentence.isWordFor(word, noun));
  }

  /** "Pump the water out", where the pump takes part. */
  private get isSelfEvident(): boolean {
    const [first] = this.sentence.words;
    return this.isParticipant(first) && this.sentence.meaningOf(first) !== undefined;
  }

  /** A bare verb and noun mean what they say. */
  private get isBare(): boolean {
    const nouns = [...this.participants, ...this.sentence.found];
    return this.sentence.words.slice(1).every((word) => nouns.some(({ names }) => names.has(stemOf(word))));
  }

  private weightOfNoun(noun: Entity): number {
    const { sentence } = this;
    if (sentence.names(noun)) return WEIGHT.named;
    // "With the water" is the can that has it.
    const isContents = (word: string): boolean =>
      sentence.isMeans(word) && this.isTold(word) && this.others.includes(word);
    if (noun === this.command.noun && isItem(noun) && this.scene.isCarried(noun) && sentence.content.some(isContents))
      return WEIGHT.described;
    const isTaken = (word: string): boolean =>
      word === sentence.words[0] ||
      BODY_PARTS.has(word) ||
      this.isParticipant(word) ||
      this.scene.nouns[0].some(({ names }) => names.hasHead(stemOf(word))) ||
      this.participants.some((other) => other !== noun && other.names.has(stemOf(word)));
    const isSaidOfIt = (word: string): boolean => noun.names.has(stemOf(word)) || sentence.scope.describes(noun, word);
    return sentence.content.some((word) => !isTaken(word) && isSaidOfIt(word)) ? WEIGHT.described : 0;
  }

  private weightOfVerb(word: string): number {
    const verb = this.sentence.meaningOf(word);
    const asSynonym = this.weightAsSynonym(word, verb);
    if (asSynonym !== undefined) return asSynonym;
    if (this.isContrary(word, verb)) return -Infinity;
    if (word === 'hold') return 0;
    if (this.isTold(word) && !COMMON.has(word)) return WEIGHT.verbInText;
    const { words, scope } = this.sentence;
    if (!verb && !this.command.second && isEnglish(word) && !scope.knows(word)) return WEIGHT.possibleVerb;
    if (verb && VAGUE.has(verb.id)) return WEIGHT.vagueVerb;
    // "Steer by the star".
    const isFigurative = verb
      ? !COMMON.has(verb.id) && words.slice(1).some((one) => PREPOSITIONS.has(one))
      : !this.isBare;
    if (isFigurative && this.isDue && word === words[0]) return WEIGHT.possibleVerb;
    return verb ? 0 : WEIGHT.vagueVerb;
  }

  /** Nothing, unless there is some reason to take it for the trigger's verb. */
  private weightAsSynonym(word: string, verb: Verb | undefined): number | undefined {
    const { sentence, scene } = this;
    const { verb: own, noun, second } = this.command;
    const id = verb?.id ?? '';
    if (word === this.entry.trigger.sentence[0] && isRareVerb(word)) return WEIGHT.rareVerb;
    if (SCANNING.has(word) && second instanceof Thing && ['show', 'use', 'put'].includes(own.id)) return WEIGHT.verb;
    if (verb?.family.includes(own.id) || (noun && areRelated(id, own.id, noun.names)))
      return COMMON.has(id) || verb !== own ? WEIGHT.verb : WEIGHT.rareVerb;
    if (this.isParticipant(word)) return WEIGHT.verb;
    // "Cycle the airlock", where there is a cycle button.
    if (noun && isControl(noun.names) && noun.names.has(stemOf(word))) return WEIGHT.rareVerb;
    const isPayment = !!noun && sentence.isWordFor('money', noun);
    if (id === 'buy' && own.traits.holds && own.id !== 'throw' && isPayment) return WEIGHT.rareVerb;
    const isForProduct = this.participants.some((one) => !scene.canReach(one) && sentence.names(one));
    if (!isForProduct || !(['pick', 'buy'].includes(id) || MAKING.has(id))) return undefined;
    return id === 'pick' ? 0 : WEIGHT.verb;
  }

  /** Whether it cannot stand for the trigger's verb, whatever else the sentence says. */
  private isContrary(word: string, verb: Verb | undefined): boolean {
    const { words } = this.sentence;
    const { verb: own, noun, second } = this.command;
    const id = verb?.id ?? '';
    // "Run the flag up" goes nowhere.
    const isTransitive = ['move', 'leave'].includes(id) && isItem(noun) && this.sentence.isWordFor(words[1], noun);
    if ((LITERAL.has(id) && !isTransitive) || verb?.traits.outOfWorld) return true;
    if (id === 'shout' && word !== 'call') return true;
    if (isHarmful(own.id)) return [noun, second].some((one) => one instanceof Character);
    if (isHarmful(id) && !this.isTold(word)) return true;
    if (id === 'show' && !own.traits.passive && word === 'show') return true;
    return second instanceof Character && (id === 'show' || (id === 'throw' && words.includes('at')));
  }

  private isParticipant(word: string): boolean {
    return this.participants.some((one) => this.sentence.isWordFor(word, one));
  }

  private isTold(word: string): boolean {
    return this.told.has(rootOf(word));
  }
}
