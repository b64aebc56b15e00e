import { listOf } from '../../core/text/english';
import { Character } from '../model/characters';
import type { Command } from '../model/command';
import type { Noun } from '../model/noun';
import { Dialogue, type Topic } from '../rules/topic';
import type { Turn } from '../rules/turn';
import type { Action, ActionResult } from './action';
import { fire } from './applyingRules';
import { authoredReply, DefaultReply, stockReply } from './defaultReply';
import { Enter, exitsNamedBy } from './walking';

/** The open topic that an ASK chooses. */
export function topicOf(
  { rulebook, scene }: Turn,
  { noun, second, words = second?.names.words, topic }: Command,
): Topic | undefined {
  if (!(noun instanceof Character)) return undefined;
  const dialogue = new Dialogue(rulebook, noun, scene);
  if (topic === undefined) return words && dialogue.find(words);
  return dialogue.open.find((open) => open === dialogue.all[topic]);
}

/** Lists, with their numbers, what the player can say to someone who is still there. */
export function offerTopics(turn: Turn, noun: Noun | undefined): void {
  if (!(noun instanceof Character) || turn.isOver || !turn.scene.canReach(noun)) return;
  const { offered } = new Dialogue(turn.rulebook, noun, turn.scene);
  if (offered.length === 0) return;
  const lines = offered.map(({ ask = '' }, at) => `${at + 1}. ${turn.scene.fill(ask)}`);
  turn.say([turn.world.wording.of('topics-offered', { thing: noun }), ...lines].join('\n'));
}

export class Ask implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const { noun, second, words = second?.names.words } = command;
    if (!noun) return new DefaultReply();
    const topics = noun instanceof Character ? new Dialogue(turn.rulebook, noun, turn.scene).all : [];
    const topic = topicOf(turn, command);
    // However it was chosen, a topic with effects meets the rules under its own name.
    if (topic?.rule && command.topic === undefined) return topic.commandFor(command.verb, noun, topics.indexOf(topic));
    if (topic) {
      if (topic.rule) fire(turn, topic.rule, command);
      else turn.say(topic.answer.in(turn.scene));
      turn.events.push({ kind: 'noticed', id: noun.id });
      if (topic.ask !== undefined) offerTopics(turn, noun);
      return 'done';
    }
    if (words && topics.length > 0) {
      turn.say(noun.replies.get('ask')?.in(turn.scene) ?? turn.world.wording.of('topic-unknown', { thing: noun }));
    } else new Talk().perform(turn, { ...command, verb: turn.world.verbs.verb('talk') });
    offerTopics(turn, noun);
    return 'done';
  }
}

export class Talk implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const { noun } = command;
    const authored = authoredReply(turn, command);
    const topics = noun instanceof Character && !authored ? new Dialogue(turn.rulebook, noun, turn.scene).open : [];
    if (topics.some(({ ask }) => ask !== undefined)) return 'done';
    const list = listOf(
      topics.map((topic) => `"${topic.names.spellings[0]}"`),
      'or',
    );
    turn.say(
      authored ?? (list ? turn.world.wording.of('topics-known', { thing: noun, list }) : stockReply(turn, command)),
    );
    return 'done';
  }
}

/** FOLLOW, and an order to follow. */
export class Follow implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const isAWay = command.verb.id === 'follow' && command.noun && exitsNamedBy(turn, command.noun).length > 0;
    if (isAWay) return new Enter();
    const isMeant = !command.words || ['follow', 'come'].includes(command.words[0]);
    const follower = turn.scene.followers.find((character) => character === command.noun);
    if (!isMeant || !follower) return new DefaultReply();
    return turn.tell('already-following', { thing: follower });
  }
}

export class Attack implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const authored = authoredReply(turn, command);
    if (authored) return turn.refuseWith(authored);
    const reply = command.noun ? [stockReply(turn, command)] : [];
    const { livingMonster } = turn.scene;
    const facesSomeone = ['person', 'self'].includes(command.noun?.sortIn(turn.state) ?? '');
    if (!turn.world.hasMonsters) return turn.refuseWith(reply[0] ?? turn.world.wording.of('no-enemy'));
    if (!livingMonster && !facesSomeone) reply.push(turn.world.wording.of('no-monster'));
    return turn.refuseWith(reply.join(' '));
  }
}
