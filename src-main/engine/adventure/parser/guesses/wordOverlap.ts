import { areRelated, isHarmful } from '../../language/relatedVerbs';
import { keywordsOf } from '../../language/retrieval';
import type { Verb } from '../../language/verbs/verb';
import { rootOf, wordSet, wordsOf } from '../../language/words';
import { Character } from '../../model/characters';
import type { Command } from '../../model/command';
import type { Entity, Noun } from '../../model/noun';
import type { Scene } from '../../model/scene';
import { isItem, Thing } from '../../model/thing';
import type { RuleEntry } from '../../rules/rulebook';
import type { CommandTrigger } from '../../rules/trigger';
import type { LooseSentence } from './looseSentence';
import { isLiteralVerb, isRareVerb, participantsOf, narrationOf } from './ruleScore';

const LEAST_SHARED = 2;
const LEAST_COVERAGE = 0.6;
const PLACING = wordSet('against across over onto into under');
const PARTING = wordSet('from off out away by near beside behind');
const MEANS = wordSet('with using on over by');

/** The loosest match of a sentence to a rule: by the words that they share, in whatever order. */
export class WordOverlap {
  private readonly scene: Scene;
  private readonly command: Command;
  private readonly triggers: readonly CommandTrigger[];
  private readonly participants: readonly Entity[];
  /** The roots of the rule's text, of the goal if it wins, and of its fixtures' texts, which may say what they are for. */
  private readonly told: readonly string[];
  private readonly verb: Verb | undefined;
  /** The keywords after the verb. */
  private readonly content: readonly string[];

  constructor(
    private readonly sentence: LooseSentence,
    readonly entry: RuleEntry,
  ) {
    const { rule, trigger } = entry;
    const { scene } = sentence.scope;
    this.scene = scene;
    this.command = trigger.command();
    this.triggers = rule.triggers.filter((one) => one.kind === 'command');
    this.participants = participantsOf(rule, scene);
    const goal = rule.consequence.ending?.result === 'won' ? scene.world.goal : '';
    const fixtures = this.triggers.map(({ noun }) => (noun instanceof Thing && noun.fixed ? noun.text.in(scene) : ''));
    this.told = [...narrationOf(rule, scene), ...wordsOf([goal, ...fixtures].join(' ')).map(rootOf)];
    this.verb = sentence.meaningOf(sentence.words[0]);
    this.content = sentence.words.slice(1).filter((word) => keywordsOf([word]).length > 0);
  }

  /** How many of the sentence's words the rule has. None, unless it has most of them and nothing speaks against it. */
  get count(): number {
    const { content, isWhole } = this;
    const hasVerb =
      this.isSameVerb ||
      this.isNarrated ||
      this.isMeans ||
      content.some((word) => this.isTrigger(word) && this.isParticipant(word));
    const mayBeMeant = hasVerb || isWhole || this.isPlaced || content.some((word) => this.isTrigger(word));
    if (!mayBeMeant || this.isContrary || this.leavesTooMuchUnsaid || this.isAboutAnother) return 0;
    const shared = content.filter(
      (word) => isWhole || this.isParticipant(word) || this.isTrigger(word) || this.isTold(word),
    );
    const count = shared.length + Number(hasVerb || isWhole);
    return count >= Math.max(LEAST_SHARED, (content.length + 1) * LEAST_COVERAGE) ? count : 0;
  }

  private get isSameVerb(): boolean {
    const { verb, command, triggers } = this;
    const { words } = this.sentence;
    // "Jack up the coach."
    if (this.isTrigger(words[0]) || (!verb && command.noun?.names.hasHead(words[0]))) return true;
    if (!verb) return false;
    // "Look in the fountain for the trowel", which a search of its basin turns up.
    if (verb.traits.passive && command.verb.id === 'search' && words.includes('in') && words.includes('for'))
      return true;
    const isRelated = (own: Verb): boolean =>
      this.names(command.noun) && areRelated(verb.id, own.id, command.noun.names);
    return isRareVerb(verb.id) && triggers.some((one) => one.verb === verb || isRelated(one.verb));
  }

  /** "Open the shutter", of a crank that is said to open it. */
  private get isNarrated(): boolean {
    const [word] = this.sentence.words;
    return this.isTold(word) && (isRareVerb(word) || word === 'open');
  }

  /** "Call the shuttle on the radio" is to use the radio. */
  private get isMeans(): boolean {
    const { words } = this.sentence;
    const isMeans = (word: string, at: number): boolean =>
      at > 2 && MEANS.has(words[at - 1]) && this.isParticipant(word);
    return this.command.verb.id === 'use' && isRareVerb(words[0]) && words.some(isMeans);
  }

  /** "Lean the plank against the wall", which is where the rule for pushing it says that it ends up. */
  private get isPlaced(): boolean {
    const { words } = this.sentence;
    const place = words.findLast((word, at) => PLACING.has(words[at - 1]) && !this.isParticipant(word));
    return !!place && this.isTold(place) && this.names(this.command.noun) && this.entry.rule.isDueIn(this.scene);
  }

  /** "Put it back in the gap on the shelf" has the whole of a trigger, and more. */
  private get isWhole(): boolean {
    const { verb, noun, second } = this.command;
    return (
      verb === this.verb &&
      this.names(noun) &&
      this.names(second) &&
      !this.sentence.words.some((word) => PARTING.has(word))
    );
  }

  /** Under another verb, a look or a blow means what it says, and so do a bare verb and noun. */
  private get isContrary(): boolean {
    const id = this.verb?.id ?? '';
    const isBare =
      this.content.length === 1 && this.participants.some((one) => this.scene.canReach(one) && this.names(one));
    return (
      !this.isSameVerb &&
      (isBare ||
        (isLiteralVerb(id) && !(id === 'sit' && this.isPlaced)) ||
        isHarmful(id) ||
        isHarmful(this.command.verb.id))
    );
  }

  /** Which tool to use, and on whom, is the player's to find out. */
  private get leavesTooMuchUnsaid(): boolean {
    const { noun, second } = this.command;
    const goesWithoutSaying = (one: Noun): boolean =>
      this.isSameVerb && this.scene.isCarried(one) && one === (second ?? noun);
    return [noun, second].some(
      (one) => (one instanceof Character || (isItem(one) && !goesWithoutSaying(one))) && !this.sentence.names(one),
    );
  }

  private get isAboutAnother(): boolean {
    return this.content.some(
      (word) => !this.isParticipant(word) && !this.isTrigger(word) && this.sentence.scope.isWordForEntity(word),
    );
  }

  private names(noun: Noun | undefined): noun is Noun {
    return !!noun && this.sentence.names(noun);
  }

  /** Whether it is the author's own verb for the rule. */
  private isTrigger(word: string): boolean {
    const { words } = this.sentence;
    // To pretend to ring a bell is not to ring it.
    const isInfinitive = words[words.indexOf(word) - 1] === 'to';
    return isRareVerb(word) && !isInfinitive && this.triggers.some(({ sentence }) => sentence[0] === word);
  }

  private isParticipant(word: string): boolean {
    return this.participants.some((one) => this.sentence.isWordFor(word, one));
  }

  private isTold(word: string): boolean {
    return this.told.includes(rootOf(word));
  }
}
