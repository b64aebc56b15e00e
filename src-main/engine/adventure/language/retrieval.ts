// Finds the text that has most to say about some words.

import { areSynonyms } from './likeness';
import { FUNCTION_WORDS } from './questions';
import { PREPOSITIONS, rootOf, wordSet, wordsOf } from './words';

/** Common enough in any text to show nothing by being shared. */
const LIGHT_WORDS = wordSet(`
  make made need want say says said mean going come came give look looks see saw seen take took get use used way thing
  things else other again then than too well good time long many any anyone anybody someone somebody around exactly actually
  happen happened happening right sure kind sort idea maybe also only even work works put find might must supposed`);

/** The roots of the words that say what a sentence is about. */
export function keywordsOf(words: readonly string[]): string[] {
  const isKeyword = (word: string): boolean =>
    word.length > 2 && [FUNCTION_WORDS, PREPOSITIONS, LIGHT_WORDS].every((set) => !set.has(word));
  return [...new Set(words.filter(isKeyword).map(rootOf))];
}

/** The first of those whose text has the most of the keywords, provided that it has a third of them. */
export function retrieve<Item>(
  keywords: readonly string[],
  items: readonly Item[],
  textOf: (item: Item) => string,
): Item | undefined {
  const counts = items.map((item) => {
    const roots = keywordsOf(wordsOf(textOf(item)));
    return keywords.filter((keyword) => roots.some((root) => root === keyword || areSynonyms(root, keyword))).length;
  });
  const most = Math.max(1, keywords.length / 3, ...counts);
  return items[counts.findIndex((count) => count >= most)];
}
