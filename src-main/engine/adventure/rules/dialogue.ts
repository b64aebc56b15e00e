import { FUNCTION_WORDS, promptIn, stockQuestionIn } from '../language/questions';
import { keywordsOf } from '../language/retrieval';
import { stemOf, wordsOf, wordSet } from '../language/words';
import { Character } from '../model/characters';
import type { Entity, Noun } from '../model/noun';
import type { Scene } from '../model/scene';
import { NOTHING_NOTICED, tellingId, type Variant } from '../model/text';
import { isItem } from '../model/thing';
import type { Rulebook } from './rulebook';
import { WEIGHT, type Topic } from './topic';

/** A name that takes no "the". */
const DEFINITE = /^(?:\p{Lu}|\d|(?:the|an?|my|your|his|her|their)\s)/u;

const AILING = wordSet('leg ankle foot knee arm wrist head back injury injuries wound');
const LEAST_LIKENESS = 0.6;
const WORDS_FOR_EACH_POINT = 4;

export const contentOf = (words: readonly string[]): string[] => words.filter((word) => !FUNCTION_WORDS.has(word));

/** Those here who could be spoken to: the living characters, and the things that have topics. */
export function speakersIn(scene: Scene, rulebook: Rulebook): Entity[] {
  return [...rulebook.topics.keys()].filter((one) => scene.isShown(one) && one.sortIn(scene.state) !== 'body');
}

export function isSpeaker(noun: Noun | undefined, rulebook: Rulebook): noun is Entity {
  return noun instanceof Character || rulebook.topics.has(noun as Entity);
}

/** What one speaker can be asked about in one scene. */
export class Dialogue {
  readonly all: readonly Topic[];

  constructor(
    rulebook: Rulebook,
    readonly speaker: Entity,
    readonly scene: Scene,
    private readonly noticed = NOTHING_NOTICED,
  ) {
    this.all = speaker.sortIn(scene.state) === 'body' ? [] : (rulebook.topics.get(speaker) ?? []);
  }

  get open(): Topic[] {
    return this.all.filter((topic) => topic.isOpen(this.scene));
  }

  /**
   * Those that TALK TO lists, numbered from 1. The ones that wait for another come last, so that the numbers of the
   * rest depend on the state alone.
   */
  get offered(): Topic[] {
    const listed = this.listable.filter((topic) => topic.isOpen(this.scene));
    const hasComeUp = (name: string): boolean =>
      this.all.some((topic) => topic.name === name)
        ? this.all.some((topic) => topic.name === name && topic.answer.variants.some((one) => this.wasSaid(one)))
        : this.scene.state.lastSeen.has(name);
    return [
      ...listed.filter(({ after }) => after.length === 0),
      ...listed.filter(({ after }) => after.some(hasComeUp)),
    ];
  }

  /** A harmless topic that another has led to, and that has yet to be asked. */
  get followUp(): Topic | undefined {
    const isOwn = (name: string): boolean => this.all.some((topic) => topic.name === name);
    return this.offered.find((topic) => topic.after.some(isOwn) && !topic.hasEffects && !this.isHeard(topic));
  }

  /** Whether the player has had the answer that it would get now. */
  isHeard(topic: Topic): boolean {
    const variant = topic.answer.variantIn(this.scene);
    return variant !== undefined && this.wasSaid(variant);
  }

  /** What the player says to choose it. */
  labelOf({ ask, name }: Topic): string {
    const { world } = this.scene;
    if (ask !== undefined) return this.scene.fill(ask);
    const words = wordsOf(name);
    const subject = world.entities.find(({ phrase }) => phrase === words.join(' '));
    if (subject === this.speaker || stockQuestionIn(words) === 'yourself') return world.wording.of('topic-self');
    return world.wording.of('topic-label', { name: subject?.theFull ?? (DEFINITE.test(name) ? name : `the ${name}`) });
  }

  /** The open topic that some words choose: by its number, by what it is about, or as a question for anyone. */
  find(words: readonly string[]): Topic | undefined {
    const numbered = /^\d+$/.test(words.join(' ')) ? this.offered.at(Number(words[0]) - 1) : undefined;
    if (numbered && Number(words[0]) > 0) return numbered;
    const open = this.open.filter((topic) => !topic.isCountermandedBy(words));
    const named = open.find((topic) => wordsOf(topic.name).join() === words.join());
    const quoted = named ?? this.quotedBy(words);
    if (quoted || promptIn(words)) return quoted ?? open.find((topic) => topic.isNamed(words));
    // The speaker's own name is what a question is about only if nothing else is.
    const rest = words.filter((word) => !this.speaker.names.has(stemOf(word)));
    const subject = keywordsOf(rest).length > 0 ? rest : words;
    const [best, weight] = heaviest(open, (topic) => this.weigh(topic, subject));
    if (weight >= WEIGHT.head) return best;
    // One word in common with a long sentence is more likely chance than its subject.
    const isLikely =
      best &&
      !best.isFatal &&
      weight * WORDS_FOR_EACH_POINT >= Math.max(1, keywordsOf(words).length) &&
      !this.namesAnother(words, best);
    // "I have dropped my windlass, can you help?" asks for no general advice.
    const isParticular =
      stockQuestionIn(words) === 'advice' &&
      this.scene.world.things.some(
        (one) => isItem(one) && contentOf(words).some((word) => one.names.hasHead(stemOf(word))),
      );
    return (
      (isParticular ? undefined : this.answering(words, open)) ??
      this.aboutSame(words, open) ??
      (isLikely ? best : undefined)
    );
  }

  /** The open topic whose own words these are, or nearly. One that loses the game has to be quoted exactly. */
  quotedBy(words: readonly string[]): Topic | undefined {
    const [best, likeness] = heaviest(this.open, (topic) =>
      topic.isCountermandedBy(words) ? 0 : topic.likenessOf(words),
    );
    return likeness >= (best?.isFatal ? 1 : LEAST_LIKENESS) ? best : undefined;
  }

  /** Whether the words are about a topic that cannot be raised as things stand, and has not been. */
  isClosedTo(words: readonly string[]): boolean {
    const isSpent = ({ answer }: Topic): boolean => answer.variants.some((one) => this.wasSaid(one));
    return this.all.some(
      (topic) => !topic.isOpen(this.scene) && !isSpent(topic) && topic.weightOf(words) >= WEIGHT.head,
    );
  }

  /** Whether one of the words is what an open topic is called. */
  isAbout(words: readonly string[]): boolean {
    return this.open.some((topic) => topic.weightOf(keywordsOf(words)) >= WEIGHT.head);
  }

  /** Whether a topic has these words for a name, or has every one of them among its names. */
  hasTopicNamed(words: readonly string[]): boolean {
    const stems = contentOf(words).map(stemOf);
    return this.open.some(
      (topic) => topic.isNamed(words) || (stems.length > 1 && stems.every((stem) => topic.names.has(stem))),
    );
  }

  /** Words that choose this very topic, to follow "ask someone". */
  wordsFor(topic: Topic): string {
    const isPlain = (words: string[]): boolean => !words.includes('and') && !words.includes('then');
    const name = topic.names.spellings
      .map(wordsOf)
      .find((words) => isPlain(words) && this.find(words)?.names === topic.names);
    return name ? `about ${name.join(' ')}` : String(this.offered.indexOf(topic) + 1);
  }

  /** Where the author has put no topic into words, all are offered but those that a greeting keeps secret. */
  private get listable(): readonly Topic[] {
    const worded = this.all.filter(({ ask }) => ask !== undefined);
    if (worded.length > 0) return worded;
    return this.speaker.replies.has('talk') ? this.all.filter(({ hasEffects }) => !hasEffects) : this.all;
  }

  /** Between topics that the words name alike, the answer that has more of them decides. */
  private weigh(topic: Topic, words: readonly string[]): number {
    const weight = topic.weightOf(words);
    if (weight === 0) return 0;
    const told = keywordsOf(wordsOf(topic.answer.in(this.scene) ?? ''));
    return weight + keywordsOf(words).filter((root) => told.includes(root)).length * WEIGHT.answer;
  }

  /** "The lamp" is a thing of its own, and not the lamp room key. */
  private namesAnother(words: readonly string[], topic: Topic): boolean {
    const shared = contentOf(words).filter((word) => topic.weightOf([word]) > 0);
    const isThing = (word: string): boolean => this.scene.world.things.some(({ names }) => names.hasHead(stemOf(word)));
    return shared.length === 1 && isThing(shared[0]) && keywordsOf(wordsOf(topic.ask ?? topic.name)).length > 1;
  }

  private wasSaid(variant: Variant): boolean {
    return this.noticed.has(tellingId(variant, 0));
  }

  /** "Who are you?" is the topic "yourself", or else the one that has the speaker's name. */
  answering(words: readonly string[], open: readonly Topic[]): Topic | undefined {
    const { names } = this.speaker;
    const name = /^(?:are you|is s?he|you must be|you are|youre) /.test(words.join(' ')) ? contentOf(words) : words;
    const isOwnName = name.length > 0 && names.fit(name.join(' '), name.map(stemOf)) > 0;
    const isAilment = words.some((word, at) => ['his', 'her'].includes(words[at - 1]) && AILING.has(word));
    const question = stockQuestionIn(words) ?? (isOwnName ? 'yourself' : isAilment ? 'trouble' : undefined);
    if (!question) return undefined;
    const isIt = (spelling: string): boolean =>
      stockQuestionIn(wordsOf(spelling)) === question ||
      (question === 'yourself' && names.spellings.includes(spelling));
    return (
      open.find((topic) => topic.isNamed([question])) ??
      open.find((topic) => topic.names.spellings.some(isIt) || (topic.ask !== undefined && isIt(topic.ask))) ??
      (question === 'advice' ? this.answering(['trouble'], open) : undefined)
    );
  }

  /** A topic goes by every name of the thing, character or room that it is named for. */
  private aboutSame(words: readonly string[], open: readonly Topic[]): Topic | undefined {
    const { entities, rooms } = this.scene.world;
    const stems = contentOf(words).map(stemOf);
    const meant = [...entities, ...rooms].filter(({ names }) => stems.some((stem) => names.hasHead(stem)));
    const ownNames = meant.flatMap(({ names }) => names.spellings.slice(0, 2).map(wordsOf));
    const allNames = meant.flatMap(({ names }) => names.spellings.map(wordsOf));
    const isAbout = (topic: Topic): boolean => allNames.some((name) => wordsOf(topic.name).join() === name.join());
    // What changes the game is never set off by so loose a likeness.
    const harmless = open.filter(({ hasEffects }) => !hasEffects);
    return open.find(isAbout) ?? harmless.find((topic) => ownNames.some((name) => topic.isNamed(name)));
  }
}

/** The first of those with the most weight, if any has some. */
export function heaviest<Item>(items: readonly Item[], weigh: (item: Item) => number): [Item | undefined, number] {
  let [best, most]: [Item | undefined, number] = [undefined, 0];
  for (const item of items) {
    const weight = weigh(item);
    if (weight > most) [best, most] = [item, weight];
  }
  return [best, most];
}
