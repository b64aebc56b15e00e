// The reply to an ASK that no topic answers.

import { promptIn, stockQuestionIn } from '../language/questions';
import { keywordsOf } from '../language/retrieval';
import { stemOf, wordsOf } from '../language/words';
import type { Command } from '../model/command';
import type { Entity } from '../model/noun';
import { type Scene } from '../model/scene';
import { Thing } from '../model/thing';
import type { Dialogue } from '../rules/dialogue';
import { Rulebook } from '../rules/rulebook';
import type { Turn } from '../rules/turn';
import type { ActionResult } from './action';
import { authoredReply } from './defaultReply';
import { denialOf, wantedIn } from './denials';
import { dialogueWith, offerTopics, Talk, talkTo } from './talking';

const PRICE = /\bhow much\b|\b(?:price|cost|want for|take for)\b/;

export function answerWithoutTopic(turn: Turn, command: Command, speaker: Entity): ActionResult {
  const { words } = command;
  if (words && promptIn(words)) {
    turn.tell('topic-over', { thing: speaker });
    offerTopics(turn, speaker, 'unheard');
    return 'done';
  }
  const price = words && priceOf(turn, words);
  if (price) return price;
  const isAuthored = words ? excuse(turn, command, dialogueWith(turn, speaker), words) : false;
  if (!words) new Talk().perform(turn, talkTo(turn, command));
  offerTopics(turn, speaker, 'all', isAuthored ? 'topics-instead' : undefined);
  return 'done';
}

/** @returns whether it was in the author's own words for an unknown topic */
function excuse(turn: Turn, command: Command, dialogue: Dialogue, words: readonly string[]): boolean {
  const { speaker, scene } = dialogue;
  const hasOffers = dialogue.offered.length > 0;
  if (hasOffers && /^\d+$/.test(words.join())) {
    turn.refuse('topic-number', { number: words[0] });
    return false;
  }
  const talk = talkTo(turn, command);
  const isOwnName = /^are you \S+$/.test(words.join(' ')) && speaker.names.has(stemOf(words[2]));
  const question = isOwnName ? 'yourself' : stockQuestionIn(words);
  const isEarly = isTooEarly(dialogue, words);
  const denial = (): string =>
    denialOf(
      command,
      speaker,
      scene,
      isOnWorld(words, scene) && dialogue.offered.some((topic) => !dialogue.isHeard(topic)),
    );
  // An author's one reply for both TALK and ASK is a greeting, which answers no question.
  const reply = speaker.replies.get('ask');
  const isGreeting = hasOffers && reply?.in(scene) === speaker.replies.get('talk')?.in(scene);
  const authored = question || isGreeting || isEarly ? undefined : turn.recite(reply);
  if (authored) {
    // By itself it could be taken for an answer.
    if (wantedIn(command)) turn.say(denial());
    else if (hasOffers || words[0] === 'where') turn.aside('topic-lacking', { thing: speaker });
    turn.say(authored);
    return true;
  }
  const hasGreeting = authoredReply(turn, talk) !== undefined;
  const isAboutSelf = question && question !== 'advice' && !/ (?:need|want)/.test(words.join(' '));
  // A question that could be put to anyone is met by a greeting, where there is one or it is short.
  const isForGreeting = question && (!hasOffers || hasGreeting || words.length <= 4);
  if (isAboutSelf && !hasGreeting) turn.say(speaker.text.in(scene));
  else if (isForGreeting || dialogue.all.length === 0) new Talk().perform(turn, talk);
  else if (isEarly) turn.tell('topic-closed', { thing: speaker });
  else turn.say(denial());
  return false;
}

/** Whether it is about anything that the world has, or that its opening tells of. */
function isOnWorld(words: readonly string[], { world }: Scene): boolean {
  const told = keywordsOf(wordsOf(`${world.goal} ${world.opening}`));
  const named = [...world.entities, ...world.rooms];
  return keywordsOf(words).some((root) => told.includes(root) || named.some(({ names }) => names.hasHead(root)));
}

/** Whether there will be an answer later. */
function isTooEarly(dialogue: Dialogue, words: readonly string[]): boolean {
  const { all, open, offered, speaker } = dialogue;
  const isMute = open.length === 0 && all.every((topic) => !topic.hasEffects && !dialogue.isHeard(topic));
  return isMute ? all.length > 0 && !speaker.replies.has('ask') : offered.length > 0 && dialogue.isClosedTo(words);
}

/** "What do you want for the axe?" is answered by what trying to buy or take it would say, if that changes nothing. */
function priceOf(turn: Turn, words: readonly string[]): Command | undefined {
  if (!PRICE.test(words.join(' '))) return undefined;
  const { world, scene, rulebook } = turn;
  const noun = scene.nouns[0].find(
    (one) => one instanceof Thing && !scene.isCarried(one) && words.some((word) => one.names.hasHead(stemOf(word))),
  );
  const commands = noun ? ['buy', 'pick'].map((id) => ({ verb: world.verbs.verb(id), noun })) : [];
  return commands.find((command) => {
    const entry = Rulebook.choose(rulebook.matching(command.verb.id, command), scene);
    return entry ? entry.rule.consequenceIn(scene)?.effects.length === 0 : command.noun.replies.has(command.verb.id);
  });
}
