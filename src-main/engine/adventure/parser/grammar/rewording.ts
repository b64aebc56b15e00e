import { DIRECTION_BY_WORD } from '../../language/directions';
import { IDIOMS } from '../../language/rewordings/idioms';
import { PARAPHRASES } from '../../language/rewordings/paraphrases';
import type { Rewording } from '../../language/rewordings/rewording';

type VerbTest = (word: string, at: number) => boolean;

/** Patterns take time out of proportion to a sentence's length, and nobody types a longer one in earnest. */
const MOST_WORDS = 24;
const ANY_DIRECTION = `(?:${[...DIRECTION_BY_WORD.keys()].join('|')})`;
const ANY_IDIOM = IDIOMS.map(([pattern]) => pattern).join('|');
const compiled = new Map<string, RegExp>();

export function idiomsOf(words: readonly string[], isVerb: VerbTest): string[][] {
  return words.length > 1 && patternOf(ANY_IDIOM).test(words.join(' ')) ? applyTable(words, IDIOMS, isVerb) : [];
}

export function paraphrasesOf(words: readonly string[], isVerb: VerbTest): string[][] {
  return words.length > 1 ? applyTable(words, PARAPHRASES, isVerb) : [];
}

function applyTable(words: readonly string[], table: readonly Rewording[], isVerb: VerbTest): string[][] {
  if (words.length > MOST_WORDS) return [];
  const text = words.join(' ');
  // A pattern cannot list a thousand verbs, so it is matched against the sentence with one verb at a time marked.
  const marked = words.flatMap((word, at) => (at > 0 && isVerb(word, at) ? words.with(at, `^${word}`).join(' ') : []));
  return table.flatMap(([source, replacement]) => {
    const pattern = patternOf(source);
    return (source.includes('VERB') ? marked : [text])
      .filter((sentence) => pattern.test(sentence))
      .map((sentence) => sentence.replace(pattern, replacement).replace('^', '').trim().split(' '));
  });
}

function patternOf(source: string): RegExp {
  const expanded = (): string => source.replaceAll('VERB', '\\^\\S+').replaceAll('DIR', ANY_DIRECTION);
  const pattern = compiled.get(source) ?? new RegExp(`^(?:${expanded()})$`);
  compiled.set(source, pattern);
  return pattern;
}
