import type { Parser, Reading } from '../../core/game';
import { COMMON_WORDS, readCommonCommand } from '../../core/commonCommands';
import { prose, refusal } from '../../core/text/passage';
import { GridDirection, type Square } from '../rules/geometry';
import type { Destination } from '../rules/pathfinder';
import type { MazeState } from '../rules/state';
import { isKey, KEYS, type Key } from '../rules/moves';

export type MazeCommand =
  | { readonly verb: 'press'; readonly key: Key }
  | { readonly verb: 'go to'; readonly goal: Destination }
  | { readonly verb: 'look along'; readonly direction: GridDirection }
  | { readonly verb: 'look at'; readonly square: Square }
  | { readonly verb: 'row' | 'column'; readonly index: number }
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
const LOOK_VERBS = ['look', 'examine', 'x'];
const AXES = new Map<string, 'row' | 'column'>([
  ['row', 'row'],
  ['column', 'column'],
  ['col', 'column'],
]);
const DESTINATIONS = ['exit', 'hostage', 'bomb', 'warp'] as const;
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
    [name, compass].flatMap((way) => [way, `move ${way}`, `bomb ${way}`, `look ${way}`]),
  ),
  ...DESTINATIONS.map((thing) => `go to ${thing}`),
  ...['wait', 'go to', 'give up', 'look', 'row', 'column', 'inventory', 'credits'],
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
  return lookPhraseAt(words, at) ?? fixedPhraseAt(words, at) ?? destinationAt(words, at) ?? verbPhraseAt(words, at);
}

function skipping(words: readonly Word[], from: number, filler: readonly string[]): number {
  let index = from;
  while (filler.includes(words[index]?.normalised)) index += 1;
  return index;
}

/** A row or a column, which the player counts from 1. */
function indexAt(words: readonly Word[], at: number): number | undefined {
  return /^\d+$/.test(words[at]?.normalised ?? '') ? Number(words[at].normalised) - 1 : undefined;
}

/** ROW 3, COLUMN 6, LOOK RIGHT and LOOK 3 6. In LOOK R the R is a move, as in any other line of keys. */
function lookPhraseAt(words: readonly Word[], at: number): Phrase | undefined {
  const isLook = LOOK_VERBS.includes(words[at].normalised);
  const next = isLook ? skipping(words, at + 1, ['at', 'to', 'the']) : at;
  const word = words[next]?.normalised ?? '';
  const direction = isLook && word.length > 1 && directionOf(word);
  if (direction) return { length: next + 1 - at, meaning: { verb: 'look along', direction } };

  const axis = AXES.get(word);
  if (!axis && !isLook) return undefined;
  const first = axis ? next + 1 : next;
  const second = skipping(words, first + 1, [',', 'column', 'col']);
  const [index, column] = [indexAt(words, first), indexAt(words, second)];
  if (index === undefined) {
    return (
      axis && {
        length: first - at,
        meaning: { question: `Which ${axis}? Give its number, as in ${axis.toUpperCase()} 3.` },
      }
    );
  }
  if (isLook && axis !== 'column' && column !== undefined) {
    return { length: second + 1 - at, meaning: { verb: 'look at', square: { row: index, column } } };
  }
  const question = 'At which square? Give its row and its column, as in LOOK 3 5.';
  return { length: first + 1 - at, meaning: axis ? { verb: axis, index } : { question } };
}

/** GO TO THE NEAREST HOSTAGE, GO TO WARP 2. */
function destinationAt(words: readonly Word[], at: number): Phrase | undefined {
  if (![...MOVE_VERBS, 'goto'].includes(words[at].normalised)) return undefined;
  const next = skipping(words, at + 1, ['to', 'a', 'the', 'nearest', 'next']);
  const nearest = DESTINATIONS.find((thing) => thing === words[next]?.normalised);
  const after = words[next + 1]?.normalised ?? '';
  // PUSH BOMB LEFT and the like are moves.
  const isGoTo = words[at].normalised === 'goto' || words[at + 1]?.normalised === 'to';
  if (!nearest || (nearest === 'bomb' && !isGoTo)) return undefined;
  const digit = nearest === 'warp' && /^\d$/.test(after) ? after : undefined;
  return { length: next + (digit ? 2 : 1) - at, meaning: { verb: 'go to', goal: { nearest, digit } } };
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

  const next = skipping(words, at + 1, FILLER_WORDS);
  const object = words[next]?.normalised;
  const length = next + 1 - at;
  const way = directionOf(object);
  if (way) return { length, meaning: { verb: 'press', key: isBomb ? `b${way.key}` : way.key } };
  if (isBomb)
    return { length: length - 1, meaning: { question: 'On which side: up, down, left or right?', pendingVerb: verb } };

  const last = skipping(words, next + 1, FILLER_WORDS);
  const [row, column] = [indexAt(words, next), indexAt(words, last)];
  if (row !== undefined && column !== undefined) {
    return { length: last + 1 - at, meaning: { verb: 'go to', goal: { row, column } } };
  }
  if (verb === 'goto' || words[at + 1]?.normalised === 'to') {
    const question = 'To which square? Give its row and its column, as in GO TO 3 5.';
    return { length: row === undefined ? length - 1 : length, meaning: { question } };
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
