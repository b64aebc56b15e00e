import { FUNCTION_WORDS } from '../language/questions';
import { areRelated, isControl, isHarmful } from '../language/relatedVerbs';
import { SAME_THINGS } from '../language/thesaurus';
import type { Verb } from '../language/verbs/verb';
import { PREPOSITIONS, rootOf, rootsOf, stemOf, wordSet, wordsOf } from '../language/words';
import { Character } from '../model/characters';
import type { Command } from '../model/command';
import { isEverywhere } from '../model/everywhere';
import { Entity, type Noun } from '../model/noun';
import type { Scene } from '../model/scene';
import { isItem, Thing } from '../model/thing';
import type { Rule } from '../rules/rule';
import { Rulebook, type RuleEntry } from '../rules/rulebook';
import { isEnglish } from './dictionary';
import { NEGATIONS } from './gist';
import type { Scope } from './scope';
import { bestBy } from './suitability';

/** What each sign that a sentence means a rule counts for. */
const WEIGHT = {
  named: 1,
  described: 0.6,
  verb: 1,
  rareVerb: 1.8,
  verbInText: 0.8,
  unknownVerb: 0.75,
  vagueVerb: 0.5,
  instrument: 0.5,
  wordInText: 0.3,
  stranger: -0.5,
  enough: 1.75,
} as const;

/** These stand for no other verb: they look, speak, go, or do something to the player. */
const LITERAL = wordSet(`
  examine read search look look-through locate listen smell taste eat drink wear talk ask say order think remember wait
  move go-to back leave enter climb follow sit sleep kiss drop close lock switch-off untie thank apologise goodbye`);
/** With a noun unnamed, one of these could mean anything. */
const COMMON = wordSet('put give show pick use open unlock push pull shift turn throw search dig attack touch examine');
const VAGUE = wordSet('use tamper switch-on mend make act');
const NO_DEEDS = wordSet('need want still this that these those there they he she it when if before after maybe im');
const SCANNING = wordSet('swipe scan tap flash');
const VERB_LEADS = wordSet('to and start begin try keep it');
/** What follows one of these is a purpose or a reason, and takes no part. */
const ASIDES = wordSet('for so like as until because before while where');
const MEANS = wordSet('with using on over');
const PLACING = wordSet('in into on onto to at with under over against inside');

export interface RuleMatch {
  readonly command: Command;
  /** As a player would type it. */
  readonly text: string;
}

/** Everything that a rule names, needs in hand or moves. */
export function participantsOf({ triggers, needs, consequence }: Rule, { world }: Scene): Entity[] {
  const named = triggers.flatMap((trigger) => (trigger.kind === 'command' ? [trigger.noun, trigger.second] : []));
  const moved = consequence.effects.flatMap((effect) => (effect.kind === 'moveEntity' ? effect.entity : []));
  const all = [...named, ...needs.carried.map((id) => world.entity(id)), ...moved];
  return [...new Set(all)].filter((one) => one instanceof Entity);
}

/**
 * Finds the rule that a sentence describes in other words than its trigger's. It weighs the sentence, in whatever order
 * its words come, against each rule that could apply here: its verbs, what takes part in it, and the text that it says.
 */
export class RuleMatcher {
  private readonly scene: Scene;
  private readonly content: readonly string[];

  constructor(
    private readonly words: readonly string[],
    private readonly scope: Scope,
    /** What the sentence's pronouns stand for. */
    private readonly antecedents: readonly Noun[],
    /** What it has been found to name. A word for one of these is no word for another thing. */
    private readonly found: readonly Noun[],
  ) {
    this.scene = scope.scene;
    this.content = words.filter((word) => word.length > 2 && !FUNCTION_WORDS.has(word) && !PREPOSITIONS.has(word));
  }

  /** The clear winner, if there is one. */
  get best(): RuleMatch | undefined {
    const { rulebook } = this.scope;
    if (this.words.some((word) => NEGATIONS.has(word)) || NO_DEEDS.has(this.words[0])) return undefined;
    const scored = rulebook.commandEntries
      .filter((entry) => this.isOpen(entry))
      .map((entry) => ({ entry, score: this.scoreOf(entry) }))
      .filter(({ entry, score }) => score >= (entry.rule.hasEffects ? WEIGHT.enough : WEIGHT.named + WEIGHT.verb));
    const [first, ...rivals] = bestBy(
      scored,
      ({ entry, score }) => score + Number(entry.rule.hasEffects && entry.rule.needs.holds(this.scene)) / 10,
    );
    if (!first || rivals.some(({ entry }) => entry.rule !== first.entry.rule)) return undefined;
    return { command: first.entry.trigger.command(), text: first.entry.trigger.printedText };
  }

  /** Whether its own command would set it off now, or be told what is lacking. */
  private isOpen({ rule, trigger }: RuleEntry): boolean {
    const { scene, rulebook } = this.scope;
    if (trigger.hasWildcard || trigger.words) return false;
    const command = trigger.command();
    if ([command.noun, command.second].some((noun) => noun && !scene.canReach(noun))) return false;
    if (
      !rule.needs.holds(scene) &&
      !(command.noun && this.words.some((word) => this.names(word, command.noun as Noun)))
    )
      return false;
    return Rulebook.choose(rulebook.matching(trigger.verb.id, command), scene)?.rule === rule;
  }

  private scoreOf(entry: RuleEntry): number {
    const { rule, trigger } = entry;
    const { scene, content } = this;
    const participants = participantsOf(rule, scene);
    const told = new Set(wordsOf(rule.consequence.text.in(scene) ?? '').map(rootOf));
    const weights = new Map(participants.map((one) => [one, this.weightOf(one, participants)]));
    const others = content.filter(
      (word) => !participants.some((one) => this.names(word, one) || this.scope.describes(one, word)),
    );
    const strangers = others.filter((word) => !told.has(rootOf(word)) && this.isObject(word));
    const verb = Math.max(...this.verbs.map((word) => this.verbWeightOf(word, entry, participants, told)));
    const { noun, second } = trigger.command();
    const unnamed = [noun, second].filter((one) => one instanceof Entity && !weights.get(one));
    const named = [...weights.values()].reduce((sum, weight) => sum + weight, 0);
    // "Pump the water out".
    const isSelfEvident = participants.some((one) => this.names(this.words[0], one)) && !!this.meaningOf(this.words[0]);
    const isForSomeone =
      unnamed.some((one) => one instanceof Character) && !['give', 'show'].some((id) => this.has(id));
    const echoes = others.filter((word) => told.has(rootOf(word)) && !this.verbs.includes(word)).length;
    // "Call home on the radio."
    const isInstrument =
      !!noun && !second && this.words.some((word, at) => MEANS.has(this.words[at - 1]) && this.names(word, noun));
    const isHalfSaid = !!second && unnamed.length > 0 && named < WEIGHT.named + WEIGHT.described;
    // Which tool to use is the player's to find out.
    const isByContents = verb >= WEIGHT.verb && this.has('pour') && others.includes(this.words[1]);
    const lacksTool = (!!second || verb < WEIGHT.verb) && unnamed.some(isItem) && !this.has('buy') && !isByContents;
    const isElsewhere = named === 0 && others.some((word) => this.isObject(word) && this.scope.hasRead([word]));
    if (
      isForSomeone ||
      lacksTool ||
      isElsewhere ||
      (isHalfSaid && verb < WEIGHT.verb && !(echoes > 0 && this.has('use'))) ||
      others.some((word) => this.isRival(word, told, isSelfEvident))
    )
      return 0;
    return (
      verb +
      named +
      (isInstrument && echoes > 0 ? WEIGHT.instrument : 0) +
      Math.min(echoes, 2) * WEIGHT.wordInText +
      (verb === WEIGHT.rareVerb || isSelfEvident ? 0 : strangers.length * WEIGHT.stranger)
    );
  }

  private weightOf(one: Entity, participants: readonly Entity[]): number {
    if (this.antecedents.includes(one) || this.content.some((word) => this.names(word, one))) return WEIGHT.named;
    const isFree = (word: string): boolean =>
      word !== this.words[0] &&
      !participants.some((other) => this.names(word, other) || (other !== one && other.names.has(stemOf(word))));
    const isSaidOf = (word: string): boolean => one.names.has(stemOf(word)) || this.scope.describes(one, word);
    return this.content.some((word) => isFree(word) && isSaidOf(word)) ? WEIGHT.described : 0;
  }

  /** Less than nothing, for a verb that cannot stand for the trigger's. */
  private verbWeightOf(word: string, { rule, trigger }: RuleEntry, participants: Entity[], told: Set<string>): number {
    const isApplicable = rule.hasEffects && rule.needs.holds(this.scene);
    const { noun } = trigger.command();
    const verb = this.meaningOf(word);
    if (word === trigger.sentence[0] && !COMMON.has(trigger.verb.id)) return WEIGHT.rareVerb;
    if (SCANNING.has(word) && trigger.second instanceof Thing && ['show', 'use', 'put'].includes(trigger.verb.id))
      return WEIGHT.verb;
    const id = verb?.id ?? '';
    if (verb?.family.includes(trigger.verb.id) || (noun && areRelated(id, trigger.verb.id, noun.names)))
      return COMMON.has(id) || verb !== trigger.verb ? WEIGHT.verb : WEIGHT.rareVerb;
    if (participants.some((one) => this.names(word, one))) return WEIGHT.verb;
    // "Cycle the airlock", where there is a cycle button.
    if (noun && isControl(noun.names) && noun.names.has(stemOf(word))) return WEIGHT.rareVerb;
    const isPaying =
      id === 'buy' &&
      trigger.verb.traits.holds &&
      (this.content.slice(1).some((one) => told.has(rootOf(one))) || (!!noun && this.names('money', noun)));
    if (isPaying && trigger.verb.id !== 'throw') return WEIGHT.rareVerb;
    const product = participants.find((one) => !this.scene.canReach(one) && this.weightOf(one, []) === WEIGHT.named);
    if (product && (id === 'pick' || id === 'buy' || id === 'make')) return id === 'pick' ? 0 : WEIGHT.verb;
    if (
      (LITERAL.has(id) &&
        !(['move', 'leave'].includes(id) && !!noun && isItem(noun) && this.names(this.words[1], noun))) ||
      verb?.traits.outOfWorld ||
      (isHarmful(id) && !isHarmful(trigger.verb.id) && !told.has(rootOf(word)))
    )
      return -Infinity;
    if ((id === 'show' || (id === 'throw' && this.words.includes('at'))) && trigger.second instanceof Character)
      return -Infinity;
    if (isHarmful(trigger.verb.id) && [noun, trigger.second].some((one) => one instanceof Character)) return -Infinity;
    if (id === 'raise' && word === 'hold') return 0;
    if (told.has(rootOf(word)) && !COMMON.has(word)) return WEIGHT.verbInText;
    if (!verb && !trigger.second && isEnglish(word) && !this.scope.knows(word)) return WEIGHT.unknownVerb;
    // A bare verb and noun mean what they say. With more words, the verb is more likely a figure of speech.
    const isFigurative =
      this.words.length > (noun?.names.words.filter((one) => this.words.includes(one)).length ?? 0) + 1 &&
      id !== 'pick';
    if (isFigurative && isApplicable && word === this.words[0] && !VAGUE.has(id)) return WEIGHT.unknownVerb;
    return !verb || VAGUE.has(id) ? WEIGHT.vagueVerb : 0;
  }

  /** The first word, and any later one that stands where a verb would. */
  private get verbs(): string[] {
    return this.words.filter(
      (word, at) =>
        at === 0 ||
        (VERB_LEADS.has(this.words[at - 1]) &&
          this.meaningOf(word) &&
          (this.words[at - 1] !== 'to' || !this.scope.isName([word]))),
    );
  }

  private meaningOf(word: string): Verb | undefined {
    const { verbs } = this.scene.world;
    return [word, ...rootsOf(word)].map((root) => verbs.meaningOf(root)).find(Boolean);
  }

  private has(verb: string): boolean {
    return this.verbs.some((word) => this.meaningOf(word)?.id === verb);
  }

  private names(word: string, noun: Noun): boolean {
    if (!this.found.includes(noun) && this.found.some(({ names }) => names.hasHead(stemOf(word)))) return false;
    const root = rootOf(word);
    const stems = [stemOf(word), root, ...SAME_THINGS.of(root)];
    return [noun, ...this.scope.usedUpIn(noun)].some(({ names }) => stems.some((stem) => names.hasHead(stem)));
  }

  /** Whether it stands where something that takes part would. */
  private isObject(word: string): boolean {
    const at = this.words.indexOf(word);
    return at > 0 && !this.verbs.includes(word) && !this.isAside(at) && (at === 1 || PLACING.has(this.words[at - 1]));
  }

  private isAside(at: number): boolean {
    return this.words.slice(0, at).some((word) => ASIDES.has(word));
  }

  /** A sentence that names something else as taking part is about something else. */
  private isRival(word: string, told: Set<string>, isSelfEvident: boolean): boolean {
    const { scene } = this;
    const isCalled = ({ names }: Noun): boolean => names.hasHead(stemOf(word));
    if (this.verbs.includes(word) || this.isAside(this.words.indexOf(word))) return false;
    if (scene.nouns[0].some((one) => isItem(one) && isCalled(one))) return true;
    const nouns = [...scene.world.entities, ...scene.nouns.flat().filter((one) => !isEverywhere(one))];
    return !isSelfEvident && this.isObject(word) && !told.has(rootOf(word)) && nouns.some(isCalled);
  }
}
