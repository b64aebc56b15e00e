// How a name goes into a sentence.

import { listOf } from '../../core/text/english';
import { cardinalOf } from './numbers';

const IRREGULAR_PLURALS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    child: 'children',
    die: 'dice',
    fish: 'fish',
    foot: 'feet',
    goose: 'geese',
    man: 'men',
    mouse: 'mice',
    person: 'people',
    potato: 'potatoes',
    sheep: 'sheep',
    tomato: 'tomatoes',
    tooth: 'teeth',
    woman: 'women',
  }),
);

/** "An old boot" is "the old boot", but a title such as "A Study in Scarlet" keeps its own article. */
export function withDefiniteArticle(name: string): string {
  if (/^(?:[Tt]he|THE|[Yy]our|[Mm]y|[Hh]is|[Hh]er|[Tt]heir) |^An? \p{Lu}\p{Ll}/u.test(name)) return name;
  return `the ${name.replace(/^(?:an?|An?(?= (?:\p{Ll}+ )*\p{Ll}{2})|[Ss]ome) (?=\S)/u, '')}`;
}

/** Whether the word that says what it is looks plural: "the guards", but not "the string of pearls". */
export function looksPlural(name: string): boolean {
  const head = (name.toLowerCase().split(' of ')[0].split(' ').at(-1) ?? '').trim();
  return /[^sui']s$|^(?:police|folk|cattle|children|dice|feet|geese|men|mice|people|teeth|women)$/.test(head);
}

/** "three coins", "two bottles of milk". */
export function counted(name: string, count: number): string {
  const plural = (word: string): string =>
    IRREGULAR_PLURALS.get(word) ??
    (looksPlural(word)
      ? word
      : `${word.replace(/(?<=[^aeiou])y$/, 'ie').replace(/(?<=kni|l|loa|lea|scar)fe?$/, 've')}s`.replace(
          /(?<=[sxz]|[cs]h)s$/,
          'es',
        ));
  return `${cardinalOf(count)} ${name.replace(/^the /i, '').replace(/\p{L}+(?= of | \(|$)/u, plural)}`;
}

/** How often each text comes, in the order in which they first do. */
export function tally(texts: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return counts;
}

/** "the hat and three coins". */
export function listOfNames(names: readonly string[]): string {
  return listOf([...tally(names)].map(([name, count]) => (count > 1 ? counted(name, count) : name)));
}
