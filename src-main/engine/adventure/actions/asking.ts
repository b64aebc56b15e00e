import { QUESTION_WORDS, stockQuestionIn } from '../language/questions';
import { reportedQuestion } from '../language/reportedSpeech';
import { containsPhrase, stemOf, wordSet, wordsOf } from '../language/words';
import type { Command } from '../model/command';
import type { Entity } from '../model/noun';
import { isItem, type Thing } from '../model/thing';
import { isSpeaker } from '../rules/dialogue';
import type { Topic } from '../rules/topic';
import { TopicGuesser } from '../rules/topicGuesser';
import type { Turn } from '../rules/turn';
import { wayAskedBy } from '../rules/wayfinding';
import type { Action, ActionResult } from './action';
import { fire } from './applyingRules';
import { DefaultReply } from './defaultReply';
import { soughtIn, wantedIn } from './denials';
import { answerWithoutTopic } from './noTopic';
import { dialogueWith, offerTopics, Talk, talkTo, topicOf } from './talking';

/** A statement with one of these in it is as good as a question. */
const PLEAS = wordSet('cant cannot need want dont forgot forgotten');
const OFFERING = ['take', 'borrow', 'have', 'use'];

export class Ask implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const { noun, second, words = second?.names.words } = command;
    if (!noun) return new DefaultReply();
    if (!isSpeaker(noun, turn.rulebook)) return new Talk().perform(turn, talkTo(turn, command));
    const named = topicOf(turn, command);
    if (named && command.topic !== undefined) return this.answer(turn, command, noun, named);
    if (!words) return answerWithoutTopic(turn, command, noun);
    const held = this.alreadyCarried(turn, { ...command, words });
    if (held) return turn.tell('already-carried', { thing: held });
    if (this.pointsTheWay(turn, noun, words, named)) return 'done';

    const dialogue = dialogueWith(turn, noun);
    const subject = (soughtIn(command) ?? wantedIn(command))?.split(' ') ?? [];
    const topic = new TopicGuesser(dialogue).topicFor(words, named, subject);
    if (!topic) return answerWithoutTopic(turn, { ...command, words }, noun);
    // However it was chosen, a topic meets the rules under its own name.
    const asking = topic.commandFor(command.verb, noun, dialogue.all.indexOf(topic));
    const isNews = command.isStatement && !words.some((word) => PLEAS.has(word));
    if (isNews && dialogue.isHeard(topic) && !this.changesGame(turn, topic, asking))
      return turn.tell('topic-told', { thing: noun });
    const wantsList = /^\d+$/.test(words.join()) || this.introduce(turn, command, noun, topic, words);
    return { ...asking, wantsList };
  }

  /** By the topic's own effects, or by a rule on asking about it that is now due. */
  private changesGame({ rulebook, scene }: Turn, topic: Topic, asking: Command): boolean {
    return topic.hasEffects || rulebook.hasDueRule(asking.verb.id, asking, scene);
  }

  /** What the player asks for, or asks the way to, if it is in their bag. */
  private alreadyCarried({ world, scene }: Turn, command: Command): Thing | undefined {
    const name = soughtIn(command) ?? (command.preposition === 'for' ? command.words?.join(' ') : wantedIn(command));
    if (/\bhelp\b/i.test(command.clause ?? '')) return undefined;
    // With one key in hand, it may be another that they want.
    const things = world.things.filter(
      ({ names }) => name && (names.isPrintedAs(name) || names.phrase.endsWith(` ${name}`)),
    );
    return things.every((thing) => scene.isCarried(thing)) ? things.at(0) : undefined;
  }

  /**
   * Says so where the answer will be to another question than the player's, or will not get them what they asked for.
   * @returns whether it is one that they have heard
   */
  private introduce(turn: Turn, command: Command, speaker: Entity, topic: Topic, words: readonly string[]): boolean {
    const dialogue = dialogueWith(turn, speaker);
    const isQuoted = dialogue.quotedBy(words) === topic;
    const wanted = command.isStatement ? undefined : wantedIn(command)?.split(' ');
    const isOnOther = !!wanted && !topic.hasEffects && !topic.asksFor(wanted);
    const isWithheld = isOnOther && !isQuoted && !topic.isRequest && this.withholds(turn, topic, wanted);
    if (isWithheld) turn.tell('wish-declined', { thing: speaker, name: wanted.join(' ') });
    if (dialogue.isHeard(topic)) {
      const isNew = QUESTION_WORDS.has(words[0]) && !stockQuestionIn(words) && !isQuoted && !topic.hasEffects;
      if (isNew && !isWithheld) turn.aside('topic-repeated', { thing: speaker });
      return isNew;
    }
    const isPuzzling = (isOnOther && topic.isRequest) || topic.needsItsQuestion(words, turn.scene);
    if (isPuzzling && !isWithheld && dialogue.offered.includes(topic)) {
      const asked = reportedQuestion(command.clause ?? '', speaker.pronoun);
      turn.aside(asked ? 'asking-instead' : 'asking', { thing: speaker, asked, question: dialogue.labelOf(topic) });
    }
    return false;
  }

  /** Whether the name is an item's, and the answer does not say to take it. */
  private withholds({ world, scene }: Turn, topic: Topic, name: readonly string[]): boolean {
    const answer = wordsOf(topic.answer.in(scene) ?? '');
    const isOffered = answer.some(
      (word, at) => OFFERING.includes(word) && containsPhrase(answer.slice(at + 1, at + 2 + name.length), name),
    );
    return (
      !isOffered &&
      world.things.some(
        (one) => isItem(one) && !scene.isCarried(one) && one.names.hasHead(stemOf(name[name.length - 1])),
      )
    );
  }

  private answer(turn: Turn, command: Command, speaker: Entity, topic: Topic): ActionResult {
    const { offered } = dialogueWith(turn, speaker);
    if (topic.rule) fire(turn, topic.rule, command);
    else turn.say(turn.recite(topic.answer));
    turn.events.push({ kind: 'noticed', id: speaker.id });
    const hasChanged = dialogueWith(turn, speaker).offered.some((one, at) => one !== offered[at]);
    offerTopics(turn, speaker, command.wantsList || hasChanged ? 'unheard' : 'none');
    return 'done';
  }

  /** Unless the author has an answer to where, or one that is not put as any other question. */
  private pointsTheWay(turn: Turn, speaker: Entity, words: readonly string[], topic: Topic | undefined): boolean {
    if (speaker.sortIn(turn.state) !== 'person' || dialogueWith(turn, speaker).open.length === 0) return false;
    const dialogue = dialogueWith(turn, speaker);
    const said = words.join(' ');
    const isSpent =
      topic &&
      !topic.hasEffects &&
      dialogue.isHeard(topic) &&
      /\b(?:where|borrow|i have|i take)\b/.test(said) &&
      !dialogue.quotedBy(words);
    if (topic && !isSpent && (!topic.isOtherQuestionThan(words) || !/\b(?:where|way)\b/.test(said))) return false;
    // A topic that has yet to be heard is likely to say more of an item than a pointing finger would.
    const answers = topic && !isSpent ? [] : dialogue.open.map(({ answer }) => answer.in(turn.scene));
    const way = wayAskedBy(words, speaker, turn.scene, wordsOf(answers.join(' ')));
    if (way) turn.tell('points-the-way', { thing: speaker, direction: way.direction, room: way.room.the });
    return way !== undefined;
  }
}
