// What is said for someone who has no topic for a question. It shows what the question was taken to be.

import { FUNCTION_WORDS } from '../language/questions';
import { inSecondPerson, reportedQuestion } from '../language/reportedSpeech';
import { stemOf } from '../language/words';
import type { Command } from '../model/command';
import type { Entity } from '../model/noun';
import type { Scene } from '../model/scene';

const NAME = '((?:\\S+ ){0,2}?\\S+)';
const OWNER = '(?:(?:our|your|his|her|their|any|another|spare) )*';
const TAIL = '(?: (?:and|or|i|we|that|for|to|around|here|anywhere|on|please)\\b.*)?$';
const WHERE = new RegExp(
  `\\bwhere (?:is|are|(?:\\S+ ){1,2}(?:find|get|keep|keeps)) ${OWNER}${NAME}${TAIL}|\\bwhere ${OWNER}${NAME} (?:is|are|might be)$`,
);
const WANTING = new RegExp(
  `\\b(?:(?:you|s?he|they) (?:happen to )?(?:have|has)(?: got)?|(?:have|has) (?:you|s?he|they)(?: got)?(?! \\S+(?:ed|en)\\b| ever| heard)|(?:can|could|may|might) i have|i (?:can |could |may |might )(?:have|borrow|buy)|i (?:borrow|buy|need)|(?:lend|give|sell|spare) me|^got) ${OWNER}${NAME}${TAIL}`,
);
const SUBJECT = /\babout ((?:the|my|our) (?:\S+ ){0,2}\p{L}+)$/iu;
const HOW = /^how (?:to|(?:\S+ )?(?:i|we)) /;

function nameIn(pattern: RegExp, text: string): string | undefined {
  const name = pattern.exec(text)?.slice(1).find(Boolean);
  return name?.split(' ').some((word) => FUNCTION_WORDS.has(word) || /^(?:idea|anything)/.test(word))
    ? undefined
    : name;
}

/** What a speaker is asked the whereabouts of. */
export const soughtIn = ({ words = [] }: Command): string | undefined => nameIn(WHERE, words.join(' '));

/** What a speaker is asked to hand over, or asked whether they have. */
export function wantedIn({ words = [], preposition }: Command): string | undefined {
  return nameIn(WANTING, `${preposition === 'for' ? 'i need ' : ''}${words.join(' ')}`);
}

/** @param mayKnow whether they have a topic that has yet to be heard, which may be the answer in other words */
export function denialOf(command: Command, speaker: Entity, scene: Scene, mayKnow: boolean): string {
  const { words = [], clause = '' } = command;
  const { wording } = scene.world;
  const said = words.join(' ');
  const [sought, wanted] = [soughtIn(command), wantedIn(command)];
  const asked = reportedQuestion(clause, speaker.pronoun);
  const head = stemOf((sought ?? wanted)?.split(' ').at(-1) ?? '');
  const thing = scene.world.entities.find((one) => one.names.hasHead(head) && scene.canReach(one));
  const keeper = thing && scene.keeperOf(thing);
  if (thing && scene.isCarried(thing)) return wording.of('already-carried', { thing });
  if (keeper === speaker && wanted) return wording.of('topic-kept', { thing: speaker, other: thing });
  if (keeper) return wording.of('kept-by', { thing: keeper, other: thing });
  if (thing && sought) return wording.of('already-near', { thing });
  const proper = scene.world.entities.find((one) => one.phrase === sought && one.the === one.short);
  if (sought && !asked) return wording.of('topic-no-place', { thing: speaker, name: proper?.the ?? `the ${sought}` });
  if (wanted && (!asked || asked.startsWith('whether'))) {
    const alternative = new RegExp(`\\b${wanted} or (?:bit of |piece of )?(\\S+)$`).exec(said)?.[1];
    return wording.of('topic-no-thing', { thing: speaker, name: alternative ? `${wanted} or ${alternative}` : wanted });
  }
  if (asked && mayKnow && /^(?:how|what|why) /.test(asked))
    return wording.of('topic-unsure', { thing: speaker, asked });
  if (HOW.test(said)) return wording.of('topic-no-way', { thing: speaker, asked: asked ?? 'how to do that' });
  if (words[0] === 'why') return wording.of('topic-no-reason', { thing: speaker, asked: asked ?? 'why' });
  if (asked && !/ about /.test(asked)) return wording.of('topic-no-answer', { thing: speaker, asked });
  const name = SUBJECT.exec(clause)?.[1];
  return wording.of(name ? 'topic-no-news' : 'topic-unknown', { thing: speaker, name: name && inSecondPerson(name) });
}
