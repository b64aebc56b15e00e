import { promptIn, QUESTION_WORDS, stockQuestionIn } from '../language/questions';
import { reportedQuestion } from '../language/reportedSpeech';
import { keywordsOf } from '../language/retrieval';
import { wordSet, wordsOf, stemOf } from '../language/words';
import type { Command } from '../model/command';
import type { Entity } from '../model/noun';
import { isItem } from '../model/thing';
import { isSpeaker } from '../rules/dialogue';
import type { Topic } from '../rules/topic';
import { TopicGuesser } from '../rules/topicGuesser';
import type { Turn } from '../rules/turn';
import { wayAskedBy } from '../rules/wayfinding';
import type { Action, ActionResult } from './action';
import { fire } from './applyingRules';
import { authoredReply, DefaultReply } from './defaultReply';
import { denialOf, wantedIn, soughtIn, priceOf } from './denials';
import { dialogueWith, offerTopics, Talk, topicOf } from './talking';

/** A statement with one of these in it is as good as a question. */
const PLEAS = wordSet('cant cannot need want dont forgot forgotten');

const talkTo = ({ world }: Turn, command: Command): Command => ({
  ...command,
  verb: world.verbs.verb('talk'),
  words: undefined,
  second: undefined,
});

export class Ask implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const { noun, second, words = second?.names.words } = command;
    if (!noun) return new DefaultReply();
    if (!isSpeaker(noun, turn.rulebook)) return new Talk().perform(turn, talkTo(turn, command));
    const sought =
      command.topic === undefined
        ? (soughtIn(command) ?? (command.preposition === 'for' ? words?.join(' ') : undefined))
        : undefined;
    const held = turn.scene.bag.find(
      ({ names }) => sought && (names.isPrintedAs(sought) || names.phrase.endsWith(` ${sought}`)),
    );
    if (held) return turn.tell('already-carried', { thing: held });
    const named = topicOf(turn, command);
    if (named && command.topic !== undefined) return this.answer(turn, command, noun, named);
    if (words && this.pointsTheWay(turn, noun, words, named)) return 'done';
    const likeliest = words ? this.topicFor(turn, noun, words, named) : named;
    // To borrow a crowbar is not to borrow a corkscrew.
    const subject = (soughtIn(command) ?? wantedIn(command))?.split(' ') ?? [];
    const isOnOther = keywordsOf(subject).length > 0 && !likeliest?.touchesOn(subject, turn.scene);
    const topic = isOnOther && (likeliest?.isRequest || likeliest?.hasEffects) ? undefined : likeliest;
    if (!topic) return this.answerNothing(turn, { ...command, words }, noun);

    const dialogue = dialogueWith(turn, noun);
    const isNews = command.isStatement && !words?.some((word) => PLEAS.has(word));
    if (isNews && !topic.hasEffects && dialogue.isHeard(topic)) return turn.tell('topic-told', { thing: noun });
    const wantsList =
      /^\d+$/.test(words?.join() ?? '') || (!!words && this.introduce(turn, command, noun, topic, words));
    // However it was chosen, a topic meets the rules under its own name.
    return { ...topic.commandFor(command.verb, noun, dialogue.all.indexOf(topic)), wantsList };
  }

  /**
   * Says so where the answer will be to another question than the player's, or will not get them what they asked for.
   * @returns whether it is one that they have heard
   */
  private introduce(turn: Turn, command: Command, speaker: Entity, topic: Topic, words: readonly string[]): boolean {
    const dialogue = dialogueWith(turn, speaker);
    const isQuoted = dialogue.quotedBy(words) === topic;
    const wanted = command.isStatement ? undefined : wantedIn(command);
    const isWithheld = !!wanted && !isQuoted && this.withholds(topic, wanted.split(' '), turn);
    if (isWithheld) turn.tell('wish-declined', { thing: speaker, name: wanted });
    if (dialogue.isHeard(topic)) {
      const isNew = QUESTION_WORDS.has(words[0]) && !stockQuestionIn(words) && !isQuoted && !topic.hasEffects;
      if (isNew && !isWithheld) turn.aside('topic-repeated', { thing: speaker });
      return isNew;
    }
    const isForOther = !!wanted && topic.isRequest && !topic.hasEffects && !topic.asksFor(wanted.split(' '));
    if (!isWithheld && dialogue.offered.includes(topic) && (isForOther || topic.needsItsQuestion(words, turn.scene))) {
      const asked = reportedQuestion(command.clause ?? '', speaker.pronoun);
      turn.aside(asked ? 'asking-instead' : 'asking', { thing: speaker, asked, question: dialogue.labelOf(topic) });
    }
    return false;
  }

  /** Whether a topic neither gives an item nor is about it. */
  private withholds(topic: Topic, name: readonly string[], { world, scene }: Turn): boolean {
    const isThing = world.things.some((one) => isItem(one) && one.names.hasHead(stemOf(name[name.length - 1])));
    const isOffered = new RegExp(`\\b(?:take|borrow|have|use) (?:\\S+ )?${name.join(' ')}\\b`).test(
      wordsOf(topic.answer.in(scene) ?? '').join(' '),
    );
    return isThing && !isOffered && !topic.hasEffects && !topic.isRequest && !topic.asksFor(name);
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

  /** @param named the one that the words choose outright */
  private topicFor(turn: Turn, speaker: Entity, words: readonly string[], named: Topic | undefined): Topic | undefined {
    const dialogue = dialogueWith(turn, speaker);
    const guesser = new TopicGuesser(dialogue);
    if (named && guesser.isStale(named, words)) return guesser.unheardOn(words);
    if (named) return guesser.fresherThan(named, words) ?? named;
    const prompt = promptIn(words);
    if (prompt) return prompt === 'more' ? dialogue.followUp : undefined;
    const question = stockQuestionIn(words);
    const isOwn = question && question !== 'advice' && !words.includes('should') && !words.includes('help');
    return isOwn || dialogue.isClosedTo(words) ? undefined : guesser.nearestTo(words);
  }

  private answerNothing(turn: Turn, command: Command, speaker: Entity): ActionResult {
    const { words } = command;
    if (words && promptIn(words)) {
      turn.tell('topic-over', { thing: speaker });
      offerTopics(turn, speaker, 'unheard');
      return 'done';
    }
    const price = words && priceOf(turn, words);
    if (price) return price;
    const dialogue = dialogueWith(turn, speaker);
    const hasOffers = dialogue.offered.length > 0;
    const talk = talkTo(turn, command);
    const question = words && stockQuestionIn(words);
    const isMute =
      dialogue.open.length === 0 && dialogue.all.every((topic) => !topic.hasEffects && !dialogue.isHeard(topic));
    const isEarly =
      words &&
      (isMute ? dialogue.all.length > 0 && !speaker.replies.has('ask') : hasOffers && dialogue.isClosedTo(words));
    // An author's one reply for both TALK and ASK is a greeting, which answers no question.
    const reply = speaker.replies.get('ask');
    const isGreeting = hasOffers && reply?.in(turn.scene) === speaker.replies.get('talk')?.in(turn.scene);
    const unknown = words && !question && !isGreeting && !isEarly ? turn.recite(reply) : undefined;
    // A question that could be put to anyone is met by a greeting, where there is one or it is short.
    const isForGreeting = question && (!hasOffers || !!authoredReply(turn, talk) || words.length <= 4);
    const denial = (): string =>
      denialOf(
        command,
        speaker,
        turn.scene,
        dialogue.offered.some((topic) => !dialogue.isHeard(topic)),
      );
    const isPlainNo = !!unknown && !!wantedIn(command);
    if (isPlainNo) turn.say(denial());
    // An author's one reply to every unknown topic could be taken for an answer.
    else if (unknown && (hasOffers || words?.[0] === 'where') && !/^\d+$/.test(words?.join() ?? ''))
      turn.aside('topic-lacking', { thing: speaker });
    if (hasOffers && words && /^\d+$/.test(words.join())) turn.refuse('topic-number', { number: words[0] });
    else if (unknown) turn.say(unknown);
    else if (question && question !== 'advice' && !/ (?:need|want)/.test(words.join(' ')) && !authoredReply(turn, talk))
      turn.say(speaker.text.in(turn.scene));
    else if (isEarly && !isForGreeting) turn.tell('topic-closed', { thing: speaker });
    else if (words && !isForGreeting && dialogue.all.length > 0) turn.say(denial());
    else new Talk().perform(turn, talk);
    offerTopics(turn, speaker, 'all', unknown ? 'topics-instead' : undefined);
    return 'done';
  }
}
