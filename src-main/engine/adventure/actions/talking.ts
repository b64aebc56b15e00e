import { listOf } from '../../core/text/english';
import { stemOf, wordSet } from '../language/words';
import { Character, type Topic } from '../model/characters';
import type { Command } from '../model/command';
import type { Turn } from '../rules/turn';
import type { Action, ActionResult } from './action';
import { authoredReply, DefaultReply, stockReply } from './defaultReply';
import { Enter, exitsNamedBy } from './walking';

const LINKING_WORDS = wordSet('of his her its their');

/** The topic that shares most words with the question, a word that says what it is counting for most. */
function topicOf(character: Character, words: readonly string[], turn: Turn): Topic | undefined {
  const stems = words.filter((word, at) => at === words.length - 1 || !LINKING_WORDS.has(word)).map(stemOf);
  let best: Topic | undefined;
  let most = 0;
  for (const topic of character.topics) {
    const weight = stems.reduce(
      (sum, stem) => sum + Number(topic.names.has(stem)) + Number(topic.names.hasHead(stem)),
      0,
    );
    if (weight > most && topic.answer.in(turn.state)) [best, most] = [topic, weight];
  }
  return best;
}

export class Ask implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const { noun, second } = command;
    const words = command.words ?? second?.names.words;
    if (!noun) return new DefaultReply();
    const canAnswer = noun instanceof Character && noun.sortIn(turn.state) !== 'body';
    const topic = canAnswer && words ? topicOf(noun, words, turn) : undefined;
    if (topic) {
      turn.say(topic.answer.in(turn.state));
      turn.events.push({ kind: 'noticed', id: noun.id });
    } else if (canAnswer && words && noun.topics.length > 0) {
      turn.say(noun.replies.get('ask')?.in(turn.state) ?? turn.world.wording.of('topic-unknown', { thing: noun }));
    } else return new Talk().perform(turn, { ...command, verb: turn.world.verbs.verb('talk') });
    return 'done';
  }
}

export class Talk implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const { noun } = command;
    const authored = authoredReply(turn, command);
    const canAnswer = noun instanceof Character && noun.sortIn(turn.state) !== 'body';
    const topics = canAnswer && !authored ? noun.topics.filter((topic) => topic.answer.in(turn.state)) : [];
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
