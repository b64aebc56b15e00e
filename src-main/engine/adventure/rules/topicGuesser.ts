import { isSlipFor } from '../language/likeness';
import { stockQuestionIn, broadQuestionIn, promptIn } from '../language/questions';
import { keywordsOf, retrieve } from '../language/retrieval';
import { rootOf, stemOf, wordsOf } from '../language/words';
import type { Entity } from '../model/noun';
import type { Scene } from '../model/scene';
import { isItem } from '../model/thing';
import { contentOf, type Dialogue, heaviest } from './dialogue';
import { WEIGHT, type Topic } from './topic';

/** Finds a topic for words that choose none outright, from what has and has not been heard. */
export class TopicGuesser {
  private readonly speaker: Entity;
  private readonly scene: Scene;

  constructor(private readonly dialogue: Dialogue) {
    this.speaker = dialogue.speaker;
    this.scene = dialogue.scene;
  }

  /**
   * @param named the one that the words choose outright
   * @param subject what they ask for, or ask the whereabouts of
   */
  topicFor(words: readonly string[], named: Topic | undefined, subject: readonly string[]): Topic | undefined {
    const topic = named ? this.inPlaceOf(named, words) : this.guess(words);
    // To borrow a crowbar is not to borrow a corkscrew.
    const isOnOther = keywordsOf(subject).length > 0 && !topic?.touchesOn(subject, this.scene);
    return isOnOther && (topic?.isRequest || topic?.hasEffects) ? undefined : topic;
  }

  private inPlaceOf(named: Topic, words: readonly string[]): Topic | undefined {
    return this.isStale(named, words) ? this.unheardOn(words) : (this.fresherThan(named, words) ?? named);
  }

  private guess(words: readonly string[]): Topic | undefined {
    const prompt = promptIn(words);
    if (prompt) return prompt === 'more' ? this.dialogue.followUp : undefined;
    const question = stockQuestionIn(words);
    const isOwn = question && question !== 'advice' && !words.includes('should') && !words.includes('help');
    if (isOwn)
      return / (?:need|want)/.test(words.join(' '))
        ? this.unheard.find((topic) => topic.isGeneral && !topic.hasEffects && /^what /i.test(topic.ask ?? ''))
        : undefined;
    return this.dialogue.isClosedTo(words) ? undefined : this.nearestTo(words);
  }

  /**
   * For a question that chooses no topic: the harmless one whose name it misspells, or that it takes a word from the
   * answer to. A word from the speaker's own description asks what they are up to.
   */
  private nearestTo(words: readonly string[]): Topic | undefined {
    const { speaker, scene, unheard } = this;
    const harmless = this.dialogue.open.filter(({ hasEffects }) => !hasEffects);
    const content = contentOf(words).filter((word) => !speaker.names.has(stemOf(word)));
    const sharedWith = (text = ''): number => {
      const roots = new Set(wordsOf(text).map(rootOf));
      return content.filter((word) => roots.has(rootOf(word))).length;
    };
    const misspelt = harmless.find(({ names }) =>
      names.words.some((name) => content.some((word) => isSlipFor(word, name))),
    );
    const heard = harmless.filter((topic) => this.dialogue.isHeard(topic));
    const [mentioning, shared] = heaviest(heard, ({ answer }) => sharedWith(answer.in(scene)));
    const nearest =
      misspelt ??
      (shared * 2 >= content.length && (shared > 1 || words[0] !== 'how') && !['who', 'where'].includes(words[0])
        ? mentioning
        : undefined) ??
      unheard.find((topic) => topic.isAskedWithPronoun(words) || topic.isAskedWithin(words)) ??
      unheard.find((topic) => words[0] === 'why' && topic.likenessOf(words) > 0) ??
      this.unheardOn(words) ??
      (words[0] === 'permission' ? unheard.find(({ ask = '' }) => /^(?:may|can) i /i.test(ask)) : undefined);
    if (nearest) return nearest;
    const isOwnDoing = words.includes('you') && sharedWith(speaker.here.in(scene)) > 0;
    return isOwnDoing ? this.dialogue.answering(['trouble'], this.dialogue.open) : this.broadlyAnswering(words);
  }

  /** Whether a topic that has been heard has only a loose likeness to a new question, which it would not answer. */
  private isStale(topic: Topic, words: readonly string[]): boolean {
    const { dialogue } = this;
    if (topic.hasEffects || !dialogue.isHeard(topic) || dialogue.quotedBy(words) || stockQuestionIn(words))
      return false;
    const keywords = keywordsOf(words).filter((root) => !this.speaker.names.has(root));
    const told = keywordsOf(wordsOf(`${topic.name} ${topic.ask ?? ''} ${topic.answer.in(this.scene) ?? ''}`));
    return (
      keywords.length > 0 &&
      (topic.weightOf(words) < WEIGHT.head || words[0] === 'where') &&
      !keywords.some((root) => told.includes(root))
    );
  }

  /** One that has more to say on a new question than the topic that it names, which has been heard. */
  private fresherThan(topic: Topic, words: readonly string[]): Topic | undefined {
    const { dialogue } = this;
    const isSpent = !topic.hasEffects && dialogue.isHeard(topic) && words.length > 1 && !dialogue.quotedBy(words);
    const fresher = isSpent && !topic.isNamed(words) ? this.unheardOn(words) : undefined;
    return fresher?.hasEffects ? undefined : fresher;
  }

  /** The offered topic, not yet heard, that has most to say about some words. */
  private unheardOn(words: readonly string[]): Topic | undefined {
    const content = contentOf(words).filter((word) => !this.speaker.names.hasHead(stemOf(word)));
    return retrieve(
      keywordsOf(content),
      this.unheard.filter((topic) => !topic.isCountermandedBy(words)),
      ({ answer, ask = '' }) => `${ask} ${answer.in(this.scene) ?? ''}`,
    );
  }

  /** What YES chooses, after an answer that ends in a question. */
  acceptanceOf(topic: Topic): Topic | undefined {
    const answer = topic.answer.in(this.scene) ?? '';
    if (!/\?\W*$/.test(answer)) return undefined;
    const others = this.dialogue.offered.filter((other) => other !== topic && !other.isFatal);
    return (
      others.find(({ after }) => after.includes(topic.name)) ??
      retrieve(keywordsOf(wordsOf(topic.name)), others, ({ ask, name }) => ask ?? name)
    );
  }

  private get unheard(): Topic[] {
    return this.dialogue.offered.filter((topic) => !topic.isFatal && !this.dialogue.isHeard(topic));
  }

  /** "Why have we stopped?" asks what the trouble is, and a question on the game's own goal asks for advice. */
  private broadlyAnswering(words: readonly string[]): Topic | undefined {
    const { world } = this.scene;
    const named = world.entities.filter(
      (one) => one !== this.speaker && contentOf(words).some((word) => one.names.hasHead(stemOf(word))),
    );
    const goal = keywordsOf(wordsOf(`${world.goal} ${world.blurb} ${world.opening}`));
    const isOnGoal =
      words.includes('about') && keywordsOf(words.slice(words.indexOf('about'))).some((root) => goal.includes(root));
    const stock = stockQuestionIn(words);
    const question =
      (stock === 'yourself' ? undefined : stock) ?? broadQuestionIn(words) ?? (isOnGoal ? 'advice' : undefined);
    const isOffGoal = (one: Entity): boolean =>
      isItem(one) &&
      this.scene.keeperOf(one) !== this.speaker &&
      !(words[0] === 'how' && goal.some((root) => one.names.hasHead(root)));
    if (!question || named.some(isOffGoal)) return undefined;
    const sort =
      question === 'advice' ? /^how |\b(?:way|should|must)\b|\bi do\b|\bdone\b/i : /happen|matter|wrong|going on/i;
    const isGeneral = !!stock || isOnGoal || words.includes('wrong') || /\b(?:pass|past)$/.test(words.join(' '));
    // To ask how to stop the bell is not to ask what to do about the dark.
    const isOnSubject = (topic: Topic): boolean =>
      topic.isGeneral ||
      (keywordsOf(words).every((root) => goal.includes(root)) &&
        (keywordsOf(words).length < 2 || /^(?:how|what) /i.test(topic.ask ?? '')));
    const harmless = this.unheard.filter((topic) => !topic.hasEffects && (isGeneral || isOnSubject(topic)));
    return (
      this.dialogue.answering([question], harmless) ??
      harmless.find(({ ask = '' }) => sort.test(ask)) ??
      (isGeneral && (question === 'advice' || words.includes('help')) ? harmless.at(0) : undefined)
    );
  }
}
