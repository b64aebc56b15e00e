import { listOf } from '../../core/text/english';
import { stockQuestionIn } from '../language/questions';
import type { ReplyId } from '../language/stockReplies';
import type { Command } from '../model/command';
import type { Entity, Noun } from '../model/noun';
import { Dialogue, isSpeaker } from '../rules/dialogue';
import { Request } from '../rules/request';
import type { Topic } from '../rules/topic';
import type { Turn } from '../rules/turn';
import type { Action, ActionResult } from './action';
import { applyRules, unlessFatal } from './applyingRules';
import { authoredReply, DefaultReply, stockReply } from './defaultReply';
import { Enter } from './walking';
import { exitsMeantBy } from './ways';

export function dialogueWith(turn: Turn, speaker: Entity): Dialogue {
  return new Dialogue(turn.rulebook, speaker, turn.scene, turn.allNoticed);
}

/** The plain TALK TO of an ASK. */
export function talkTo({ world }: Turn, command: Command): Command {
  return { ...command, verb: world.verbs.verb('talk'), words: undefined, second: undefined };
}

/** The open topic that an ASK chooses. */
export function topicOf(turn: Turn, { noun, second, words = second?.names.words, topic }: Command): Topic | undefined {
  if (!isSpeaker(noun, turn.rulebook)) return undefined;
  const dialogue = dialogueWith(turn, noun);
  if (topic === undefined) return words && dialogue.find(words);
  return dialogue.open.find((open) => open === dialogue.all[topic]);
}

/** Keeps up the conversation with someone who is still there, and lists by number what the player can say. */
export function offerTopics(
  turn: Turn,
  noun: Noun | undefined,
  which: 'all' | 'unheard' | 'none' = 'all',
  heading: ReplyId = which === 'all' ? 'topics-offered' : 'topics-left',
): void {
  if (!isSpeaker(noun, turn.rulebook) || turn.isOver || !turn.scene.canReach(noun)) return;
  const { wording } = turn.world;
  const dialogue = dialogueWith(turn, noun);
  const lines = dialogue.offered.flatMap((topic, at) => {
    const line = `${at + 1}. ${dialogue.labelOf(topic)}`;
    if (!dialogue.isHeard(topic)) return line;
    return which === 'all' ? `${line} ${wording.of('topic-heard')}` : [];
  });
  turn.events.push({ kind: 'addressed', speaker: noun.id });
  if (lines.length > 0 && which !== 'none')
    turn.passages.push({ style: 'topics', text: [wording.of(heading, { thing: noun }), ...lines].join('\n') });
}

export class Talk implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const { noun } = command;
    const authored = authoredReply(turn, command);
    const dialogue = isSpeaker(noun, turn.rulebook) && !authored ? dialogueWith(turn, noun) : undefined;
    if (dialogue?.offered.length) return 'done';
    const list = listOf(dialogue?.open.map(({ name }) => `"${name}"`) ?? [], 'or');
    turn.say(
      authored ?? (list ? turn.world.wording.of('topics-known', { thing: noun, list }) : stockReply(turn, command)),
    );
    return 'done';
  }
}

/** A request comes to a rule if it can, then to a topic, and last to a refusal. */
export class Order implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const { noun, words } = command;
    const talk = { verb: turn.world.verbs.verb('talk'), noun };
    const talks =
      !isSpeaker(noun, turn.rulebook) && (noun?.replies.has('talk') || turn.rulebook.matching('talk', talk).length > 0);
    if (talks && !authoredReply(turn, command)) return talk;
    if (!words || !isSpeaker(noun, turn.rulebook) || noun.sortIn(turn.state) === 'body') return new Follow();
    const request = new Request(turn.rulebook, noun, words, turn.scene);
    if (request.isToFollow && turn.scene.followers.some((one) => one === noun)) return new Follow();
    const meant = request.command;
    if (meant && meant.verb.id !== 'pick') {
      const [entry] = turn.rulebook.matching(meant.verb.id, meant);
      const outcome = unlessFatal(turn, entry.trigger.text(), (trial) => applyRules(trial, meant, [meant.verb.id]));
      if (outcome) return outcome;
    }
    const ask = { verb: turn.world.verbs.verb('ask'), noun, words };
    const topic = topicOf(turn, ask);
    // A topic that only shares a noun with the request is worth hearing once.
    const isGranted =
      topic &&
      (topic.hasEffects ||
        !dialogueWith(turn, noun).isHeard(topic) ||
        request.isForThing ||
        topic.weightOf(words.slice(0, 1)) > 0);
    const isEarly = !topic && request.isForThing && dialogueWith(turn, noun).isClosedTo(words);
    const isOnlyTalk = topic && !topic.hasEffects && !request.isForThing && !topic.asksFor(words.slice(0, 1));
    if (isGranted && isOnlyTalk && topic.ask !== undefined && !topic.isRequest)
      turn.tell('request-declined', { thing: noun });
    if (isGranted || isEarly || stockQuestionIn(words) === 'advice') return ask;
    if (meant?.verb.id === 'pick') return meant;
    turn.refuseWith(authoredReply(turn, command) ?? stockReply(turn, command));
    offerTopics(turn, noun, 'unheard');
    return 'refused';
  }
}

/** FOLLOW, and an order to follow. */
export class Follow implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const isAWay = command.verb.id === 'follow' && command.noun && exitsMeantBy(turn, command.noun).length > 0;
    if (isAWay) return new Enter();
    const follower = turn.scene.followers.find((character) => character === command.noun);
    if (!follower && command.word === 'come' && command.noun?.sortIn(turn.state) === 'person')
      return { verb: turn.world.verbs.verb('order'), noun: command.noun, words: ['leave', 'with', 'me'] };
    return follower ? turn.tell('already-following', { thing: follower }) : new DefaultReply();
  }
}
