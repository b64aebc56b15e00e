import type { Parser, Reading } from '../../core/game';
import { COMMON_WORDS, readCommonCommand } from '../../core/commonCommands';
import { prose, refusal } from '../../core/text/passage';
import { GridDirection, type Square } from '../rules/geometry';
import type { MazeState } from '../rules/state';
import { isKey, KEYS, type Key } from '../rules/moves';

export type MazeCommand =
  | { readonly verb: 'press'; readonly key: Key }
  | { readonly verb: 'go to'; readonly goal: Square | 'exit' }
  | { readonly verb: 'give up' | 'look' | 'inventory' | 'credits' };

/** What the words at one place in a line come to, and how many of them that takes. */
interface Phrase {
  readonly length: number;
  readonly meaning:
    MazeCommand | { readonly common: string } | { readonly question: string; readonly pendingVerb?: string };
}

const MOVE_VERBS = ['move', 'go', 'walk', 'step', 'run', 'push', 'head'];
const BOMB_VERBS = ['bomb', 'b', 'lay', 'drop', 'place', 'plant', 'put', 'light'];
/** Words that may stand between a verb and what it needs: LAY A BOMB TO THE LEFT, GO TO ROW 3 COLUMN 4. */
const FILLER_WORDS = ['a', 'the', 'my', 'to', 'on', 'bomb', 'box', 'row', 'column', 'col', ','];
const SEPARATORS = ['.', ';', ',', 'then', 'and', 'please'];
const LONGEST_PHRASE = 4;

const PHRASES = new Map<string, Phrase['meaning']>([
  ...['wait', 'z', 'stay', 'rest'].map((word) => [word, { verb: 'press', key: 'w' }] as const),
  ...['q', 'give up', 'resign', 'surrender'].map((words) => [words, { verb: 'give up' }] as const),
  ...['look', 'look around', 'map', 'board', 'where am i'].map((words) => [words, { verb: 'look' }] as const),
  ...['inventory', 'inv', 'i'].map((word) => [word, { verb: 'inventory' }] as const),
  ...['credits', 'about'].map((word) => [word, { verb: 'credits' }] as const),
  ['cz', { common: 'undo step' }],
  ['rz', { common: 'redo step' }],
]);

const COMPLETIONS = [
  ...GridDirection.ALL.flatMap(({ name, compass }) =>
    [name, compass].flatMap((way) => [way, `move ${way}`, `bomb ${way}`]),
  ),
  ...['wait', 'go to', 'go to exit', 'give up', 'look', 'inventory', 'credits'],
  ...COMMON_WORDS,
].sort();

/** Reads the original's keys, and words that mean the same. */
export class MazeParser implements Parser<MazeState, MazeCommand> {
  /** The verb of an open question: "bomb", after "Which side?". */
  private pendingVerb: string | undefined;

  split(line: string): string[] {
    const words = wordsOf(line);
    const clauses: string[] = [];
    for (let at = 0; at < words.length;) {
      if (SEPARATORS.includes(words[at].normalised)) {
        at += 1;
        continue;
      }
      const phrase = phraseAt(words, at);
      // Left whole, the line is not understood, so that a slip of the finger spends no steps.
      if (!phrase || ('question' in phrase.meaning && at + phrase.length < words.length)) return [line];
      clauses.push(line.slice(words[at].start, words[at + phrase.length - 1].end));
      at += phrase.length;
    }
    return clauses.length > 0 ? clauses : [line];
  }

  parse(clause: string, state: MazeState): Reading<MazeCommand> {
    const words = wordsOf(clause);
    const answered =
      this.pendingVerb && words.length === 1 && directionOf(words[0].normalised) && words[0].normalised !== 'w';
    const asked = answered ? wordsOf(`${this.pendingVerb} ${clause}`) : words;
    this.pendingVerb = undefined;

    const phrase = phraseAt(asked, 0);
    if (!phrase || phrase.length < asked.length) return explainFailure(words);
    const { meaning } = phrase;
    if ('question' in meaning) {
      this.pendingVerb = meaning.pendingVerb;
      return { kind: 'unclear', outcome: 'question', passages: [prose(meaning.question)] };
    }
    if ('common' in meaning) return { kind: 'common', clause: meaning.common, passages: [] };
    if (state.ending && words[0].normalised === 'q') return { kind: 'common', clause: 'menu', passages: [] };
    return { kind: 'command', command: meaning, passages: [] };
  }

  complete(line: string): string[] {
    const typed = line.toLowerCase();
    const starts = [...line.matchAll(/\S+/g)].slice(-3).map(({ index }) => index);
    for (const start of starts) {
      const found = COMPLETIONS.filter((phrase) => phrase.startsWith(typed.slice(start)));
      if (found.length > 0) return found.map((phrase) => line.slice(0, start) + phrase);
    }
    return [];
  }

  interrupt(): void {
    this.pendingVerb = undefined;
  }
}

interface Word {
  readonly typed: string;
  readonly normalised: string;
  readonly start: number;
  readonly end: number;
}

/** A full stop is a break only at the end of a word, so that "save v1.2" keeps its name. */
function wordsOf(line: string): Word[] {
  return [...line.matchAll(/[^\s,;.]+(?:\.+[^\s,;.]+)*|[,;.]/g)].map(({ 0: typed, index }) => {
    const lower = typed.toLowerCase();
    const normalised = lower === 'q!' ? lower : lower.replace(/(?<=\w)[!?]+$/, '');
    return { typed, normalised, start: index, end: index + typed.length };
  });
}

function directionOf(word: string | undefined): GridDirection | undefined {
  return GridDirection.ALL.find(({ key, name, compass }) => word && [key, name, compass, compass[0]].includes(word));
}

function phraseAt(words: readonly Word[], at: number): Phrase | undefined {
  const first = words[at]?.normalised;
  if (first === undefined) return undefined;
  if (isKey(first)) return { length: 1, meaning: { verb: 'press', key: first } };
  // A lone N, S or E is no move: it would invite W for west, and W waits.
  const way = first.length > 1 && directionOf(first);
  if (way) return { length: 1, meaning: { verb: 'press', key: way.key } };
  return fixedPhraseAt(words, at) ?? verbPhraseAt(words, at);
}

function fixedPhraseAt(words: readonly Word[], at: number): Phrase | undefined {
  const common = readCommonCommand(words[at].normalised);
  if (common && 'slot' in common) {
    let end = at + 1;
    while (end < words.length && !['.', ';', ',', 'then'].includes(words[end].normalised)) end += 1;
    const name = words.slice(at, end).map(({ typed }) => typed);
    return { length: end - at, meaning: { common: name.join(' ') } };
  }
  for (let length = Math.min(LONGEST_PHRASE, words.length - at); length > 0; length--) {
    const text = words
      .slice(at, at + length)
      .map(({ normalised }) => normalised)
      .join(' ');
    const meaning = readCommonCommand(text) ? { common: text } : PHRASES.get(text);
    if (meaning) return { length, meaning };
  }
  return undefined;
}

function verbPhraseAt(words: readonly Word[], at: number): Phrase | undefined {
  const verb = words[at].normalised;
  const isBomb = BOMB_VERBS.includes(verb);
  if (!isBomb && !MOVE_VERBS.includes(verb) && verb !== 'goto') return undefined;

  const skipFiller = (from: number): number => {
    let index = from;
    while (FILLER_WORDS.includes(words[index]?.normalised)) index += 1;
    return index;
  };
  const next = skipFiller(at + 1);
  const object = words[next]?.normalised;
  const length = next + 1 - at;
  const way = directionOf(object);
  if (way) return { length, meaning: { verb: 'press', key: isBomb ? `b${way.key}` : way.key } };
  if (isBomb)
    return { length: length - 1, meaning: { question: 'On which side: up, down, left or right?', pendingVerb: verb } };
  if (object === 'exit') return { length, meaning: { verb: 'go to', goal: 'exit' } };

  const isNumber = (index: number): boolean => /^\d+$/.test(words[index]?.normalised ?? '');
  const last = skipFiller(next + 1);
  if (isNumber(next) && isNumber(last)) {
    const goal = { row: Number(object) - 1, column: Number(words[last].normalised) - 1 };
    return { length: last + 1 - at, meaning: { verb: 'go to', goal } };
  }
  if (verb === 'goto' || words[at + 1]?.normalised === 'to') {
    const question = 'To which square? Give its row and its column, as in GO TO 3 5.';
    return { length: isNumber(next) ? length : length - 1, meaning: { question } };
  }
  return { length: length - 1, meaning: { question: 'Which way: up, down, left or right?', pendingVerb: verb } };
}

function explainFailure(words: readonly Word[]): Reading<MazeCommand> {
  let at = 0;
  let understood = false;
  let unfinished = false;
  while (at < words.length && !unfinished) {
    const phrase = phraseAt(words, at);
    if (!phrase && !SEPARATORS.includes(words[at].normalised)) break;
    understood ||= phrase !== undefined;
    unfinished = phrase !== undefined && 'question' in phrase.meaning;
    at += phrase?.length ?? 1;
  }
  const unknownWord = words[at];
  const fault = unknownWord
    ? `I don't understand "${unknownWord.typed}"${understood ? ' there, so nothing was done' : ''}. `
    : '';
  return {
    kind: 'unclear',
    outcome: understood ? 'unknown-noun' : 'unknown-verb',
    passages: [refusal(fault + adviceOn(unknownWord?.normalised ?? ''))],
  };
}

function adviceOn(word: string): string {
  const way = directionOf(word);
  if (way) return `To go ${way.compass}, type ${way.key} or ${way.compass.toUpperCase()}.`;
  const keys = word.match(new RegExp(KEYS.join('|'), 'g')) ?? [];
  if (keys.length > 1 && keys.join('') === word) return `Put a space between keys: ${keys.join(' ')}`;
  return 'Move with u, d, l and r, wait with w, and lay a bomb with bu, bd, bl or br. HELP says more.';
}
