// What is said for someone who has no topic for a question. It shows what the question was taken to be.

import { FUNCTION_WORDS } from '../language/questions';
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
  `\\b(?:(?:you|s?he|they) (?:happen to )?(?:have|has)(?: got)?|(?:have|has) (?:you|s?he|they)(?: got)?(?! \\S+(?:ed|en)\\b| ever| heard)|i (?:have|borrow|buy|need)|(?:lend|give|sell|spare) me|got) ${OWNER}${NAME}${TAIL}`,
);
const HOW = /^how (?:to|(?:\S+ )?(?:i|we)) /;

export function denialOf({ words = [], preposition }: Command, speaker: Entity, scene: Scene): string {
  const { wording } = scene.world;
  const said = words.join(' ');
  const nameIn = (pattern: RegExp, text = said): string | undefined => {
    const name = pattern.exec(text)?.slice(1).find(Boolean);
    return name?.split(' ').some((word) => FUNCTION_WORDS.has(word) || /^(?:idea|anything)/.test(word))
      ? undefined
      : name;
  };
  const [sought, wanted] = [nameIn(WHERE), nameIn(WANTING, preposition === 'for' ? `i need ${said}` : said)];
  const head = stemOf((sought ?? wanted)?.split(' ').at(-1) ?? '');
  const thing = scene.world.entities.find((one) => one.names.hasHead(head) && scene.canReach(one));
  const keeper = thing && scene.keeperOf(thing);
  if (thing && scene.isCarried(thing)) return wording.of('already-carried', { thing });
  if (keeper === speaker && wanted) return wording.of('topic-kept', { thing: speaker, other: thing });
  if (keeper) return wording.of('kept-by', { thing: keeper, other: thing });
  if (thing && sought) return wording.of('already-near', { thing });
  const proper = scene.world.entities.find((one) => one.phrase === sought && one.the === one.short);
  if (sought) return wording.of('topic-no-place', { thing: speaker, name: proper?.the ?? `the ${sought}` });
  if (wanted) return wording.of('topic-no-thing', { thing: speaker, name: wanted });
  return wording.of(HOW.test(said) ? 'topic-no-way' : words[0] === 'why' ? 'topic-no-reason' : 'topic-unknown', {
    thing: speaker,
  });
}
