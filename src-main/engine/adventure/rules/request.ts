import { FUNCTION_WORDS } from '../language/questions';
import { isHarmful } from '../language/relatedVerbs';
import { containsPhrase, stemOf, wordsOf } from '../language/words';
import type { Command } from '../model/command';
import type { Entity } from '../model/noun';
import type { Scene } from '../model/scene';
import { isItem } from '../model/thing';
import { Rulebook, type RuleEntry } from './rulebook';

/** To ask for one of these is to ask for the thing, and never to offer it. */
const HANDING_OVER = ['give', 'drop'];

const SHUTTING = ['close', 'lock'];

/** Something that the player asks a speaker to do: the "polish the tray" of "ask the butler to polish the tray". */
export class Request {
  /** The ids of the verbs that its first word may be. */
  private readonly verbs: readonly string[];
  /** The things at hand that it names. */
  private readonly things: readonly Entity[];

  constructor(
    private readonly rulebook: Rulebook,
    private readonly speaker: Entity,
    private readonly words: readonly string[],
    private readonly scene: Scene,
  ) {
    const { entities, verbs } = scene.world;
    const usages = verbs.usagesOf(words[0]).filter(({ shape }) => shape.fillings(words, 1).length > 0);
    this.verbs = [...new Set(usages.map(({ verb }) => verb.id))];
    const stems = words.slice(1).flatMap((word) => (FUNCTION_WORDS.has(word) ? [] : stemOf(word)));
    const fitOf = ({ names }: Entity): number => stems.filter((stem) => names.has(stem)).length;
    this.things = entities
      .filter((one) => one !== speaker && stems.some((stem) => one.names.hasHead(stem)) && scene.canReach(one))
      .sort((a, b) => fitOf(b) - fitOf(a));
  }

  get isToFollow(): boolean {
    return this.verbs.includes('follow');
  }

  /** "Lend me a torch" and "tell me the code" ask for what they name. */
  get isForThing(): boolean {
    return ['me', 'us'].includes(this.words[1]);
  }

  /** The command of the player's own that it amounts to, if a rule answers one. */
  get command(): Command | undefined {
    const { rulebook, speaker, scene, words } = this;
    const entries = rulebook.commandEntries.filter((entry) => !entry.trigger.hasWildcard && this.isMeant(entry));
    const applying = entries.filter((entry) => Rulebook.choose([entry], scene));
    const offer = applying.find(({ trigger }) => trigger.second === speaker && trigger.verb.id === 'give');
    const entry = applying.find(({ trigger }) => this.verbs.includes(trigger.verb.id)) ?? offer ?? applying.at(0);
    if (entry) return entry.trigger.command();
    const kept = this.things.find((thing) => scene.keeperOf(thing) === speaker);
    const isForMe = this.verbs.some((id) => HANDING_OVER.includes(id)) || words.includes('me');
    return kept && isForMe ? { verb: scene.world.verbs.verb('pick'), noun: kept } : undefined;
  }

  private isMeant({ trigger, rule }: RuleEntry): boolean {
    const { speaker, things, verbs, words } = this;
    const { verb, noun, second } = trigger;
    const isNamed = (slot: unknown): boolean => things.includes(slot as Entity);
    if (trigger.words) {
      if (noun !== speaker) return false;
      return verb.id === 'ask'
        ? containsPhrase(words, trigger.words)
        : verb.id === 'order' && this.rewords(trigger.words);
    }
    if (second === speaker) {
      const isOffer = ['give', 'show'].includes(verb.id) && !verbs.some((id) => HANDING_OVER.includes(id));
      return isNamed(noun) && isItem(noun as Entity) && (isOffer || (verbs.includes(verb.id) && !words.includes('me')));
    }
    // "Sit in the pan" is "put butler in pan", and "wake up" is "wake butler".
    if (noun === speaker) return second ? verb.id === 'put' && isNamed(second) : this.isReflexive(verb.id);
    // The player's own deed is the speaker's only where the rule tells of them.
    const tellsOfSpeaker = (): boolean =>
      rule.consequence.text.variants.some(({ say }) => wordsOf(say).includes(wordsOf(speaker.the).at(-1) ?? '')) ||
      rule.triggers.some((other) => other.kind === 'command' && [other.noun, other.second].includes(speaker));
    return verbs.includes(verb.id) && isNamed(noun) && (!second || isNamed(second)) && tellsOfSpeaker();
  }

  /** Whether it is an author's own request in other words: "unbolt the iron gate" for "open gate". */
  private rewords([verb, ...rest]: readonly string[]): boolean {
    const { world } = this.scene;
    const stems = this.words.map(stemOf);
    const meaningsOf = (word: string): string[] => world.verbs.meaningOf(word)?.family ?? [word];
    const isNamed = (stem: string): boolean =>
      stems.includes(stem) ||
      world.entities.some(({ names }) => names.hasHead(stem) && stems.some((one) => names.hasHead(one)));
    const own = world.verbs.meaningOf(this.words[0]);
    const isSameDeed =
      meaningsOf(this.words[0]).includes(meaningsOf(verb)[0]) ||
      (rest.length > 0 && !own?.traits.passive && !isHarmful(own?.id) && !HANDING_OVER.includes(own?.id ?? ''));
    const isOpposite = SHUTTING.includes(own?.id ?? '') !== SHUTTING.includes(meaningsOf(verb)[0]);
    return (
      isSameDeed &&
      !isOpposite &&
      this.words[0] !== 'dont' &&
      rest.every((word) => FUNCTION_WORDS.has(word) || isNamed(stemOf(word)))
    );
  }

  /** Nobody is attacked for having been told to fight. */
  private isReflexive(verb: string): boolean {
    const usages = this.scene.world.verbs.usagesOf(this.words[0]);
    return ['wake', 'shift'].includes(verb) && this.things.length === 0 && usages.some((one) => one.verb.id === verb);
  }
}
