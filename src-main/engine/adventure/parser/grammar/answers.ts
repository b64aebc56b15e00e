import { readCardinal, readOrdinal } from '../../language/numbers';
import { stemOf, unquoted, wordSet } from '../../language/words';
import type { Option, Question } from './interpretation';

const FILLER = wordSet('one ones number no mean meant i that this');
const BOTH = wordSet('both all each everything');
const EITHER = wordSet('either any whichever whatever former');
const LAST = wordSet('last latter');

/** The words for the option that an answer picks out: "the brass one", "second", "2", "both". */
export function chosenBy(answer: readonly string[], { options = [] }: Question): readonly string[] | undefined {
  const said = unquoted(answer);
  const named = options.find(({ names }) => names.phrase === said.join(' '));
  if (named) return named.words;
  const words = said.length > 1 ? said.filter((word) => !FILLER.has(word)) : said;
  if (options.length === 0 || words.length === 0) return undefined;
  const fitting = options.filter(({ names }) => words.every((word) => names.has(stemOf(word))));
  if (fitting.length === 1) return fitting[0].words;
  const [word, ...rest] = words;
  if (!rest.every((next) => next === 'of' || next === 'them' || readCardinal(next))) return undefined;
  if (BOTH.has(word)) return options.flatMap((option) => [...option.words, 'and']).slice(0, -1);
  return optionAt(word, options)?.words;
}

function optionAt(word: string, options: readonly Option[]): Option | undefined {
  if (EITHER.has(word) || LAST.has(word)) return options.at(LAST.has(word) ? -1 : 0);
  return options[(readOrdinal(word) ?? readCardinal(word) ?? 0) - 1];
}
