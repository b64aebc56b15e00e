import { Fit } from '../language/name';
import { ordinalOf } from '../language/numbers';
import { PREPOSITIONS, stemOf } from '../language/words';
import { Entity, type Noun } from './noun';
import type { Scene } from './scene';

/** The nouns here that have this very name, in the order in which "first" and "second" count them. */
export function namesakesOf(phrase: string, scene: Scene): Noun[] {
  return scene.nouns.flatMap((group) => group.filter((noun) => noun.phrase === phrase));
}

/** "Second", for a noun whose name alone would be, or might be, another's. */
export function ordinalFor(noun: Noun, scene: Scene): string | undefined {
  const namesakes = namesakesOf(noun.phrase, scene);
  const place = namesakes.indexOf(noun) + 1;
  const hasEqual = namesakes.length > 1 && namesakes[1] instanceof Entity;
  return place > 1 || (place === 1 && hasEqual) ? ordinalOf(place) : undefined;
}

/** Words that name this noun and nothing else here, wherever in a command they stand. */
export function phraseFor(noun: Noun, scene: Scene): string {
  const { phrase } = noun;
  const words = phrase.split(' ');
  const { nouns } = scene;
  const ordinal = ordinalFor(noun, scene);
  const [entities, details = []] = nouns;
  const isShadowed =
    !entities.includes(noun) && entities.some(({ names }) => names.fit(phrase, words.map(stemOf)) >= Fit.head);
  // "Use cat on mat" must not be taken for a thing that is called "cat on mat".
  const couldJoin = [...entities, ...details].some(
    (other) => PREPOSITIONS.has(other.phrase) || (joinsWords(other) && words.some((word) => isIn(word, other))),
  );
  const isTaken = ordinal && namesakesOf(`${ordinal} ${phrase}`, scene).length > 0;
  const name = couldJoin || isTaken || (isShadowed && !ordinal) ? `"${phrase}"` : phrase;
  return ordinal ? `${ordinal} ${name}` : name;
}

const isIn = (word: string, { phrase }: Noun): boolean => ` ${phrase} `.includes(` ${word} `);

function joinsWords({ phrase }: Noun): boolean {
  const isJoiner = (word: string): boolean => PREPOSITIONS.has(word) || word === 'and' || word === 'then';
  const isInner = (at: number, { length }: readonly string[]): boolean => at > 0 && at < length - 1;
  return phrase
    .split(' ')
    .some((word, at, all) => isJoiner(word) && !(['of', 'and'].includes(word) && isInner(at, all)));
}
