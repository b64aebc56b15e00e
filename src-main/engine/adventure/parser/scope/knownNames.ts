import { locateWords, type LocatedWord } from '../../language/words';
import type { World } from '../../model/world';

/** A stretch of a line that spells a name, with any marks that the name has at its ends. */
export interface NameMatch {
  readonly start: number;
  readonly end: number;
  readonly words: readonly string[];
  /** Whether the game prints this name, and does not only understand it. */
  readonly isPrinted: boolean;
}

interface Spelling {
  readonly words: readonly string[];
  /** What stands before each word, and last what stands after them all. */
  readonly gaps: readonly string[];
  readonly isPrinted: boolean;
}

const MARKS = /[.;!?,]/g;

/** Finds a world's names in a line before it is cut up, so that no full stop, comma or THEN in one is taken for a joint. */
export class KnownNames {
  private readonly byFirstWord = new Map<string, Map<string, Spelling>>();
  private readonly printedWords = new Set<string>();

  constructor({ entities, rooms, details }: World) {
    const nouns = [...entities, ...details, ...rooms.flatMap((room) => room.details)];
    for (const { names } of [...nouns, ...rooms]) for (const name of names.spellings) this.add(name, false);
    for (const { name } of nouns) for (const part of markedPartsOf(name)) this.add(part, false);
    for (const { name, short } of nouns) for (const printed of [name, short]) this.add(printed, true);
    for (const { name } of rooms) this.add(name, true);
  }

  /** Whether a name that the game prints has this word. */
  hasWord(word: string): boolean {
    return this.printedWords.has(word);
  }

  /** Every mention, overlapping or not, from left to right. */
  mentionsIn(line: string): NameMatch[] {
    const located = locateWords(line);
    const mentions: NameMatch[] = [];
    for (const [at, { word }] of located.entries()) {
      for (const spelling of this.byFirstWord.get(word)?.values() ?? []) {
        const run = located.slice(at, at + spelling.words.length);
        if (spells(spelling, run, line)) mentions.push(mentionOf(spelling, run, line));
      }
    }
    return mentions;
  }

  private add(name: string, isPrinted: boolean): void {
    const located = locateWords(name);
    if (located.length === 0) return;
    const gaps = [...located, { start: name.length }].map(({ start }, at) =>
      name.slice(located[at - 1]?.end ?? 0, start).toLowerCase(),
    );
    const words = located.map(({ word }) => word);
    if (isPrinted) for (const word of words) this.printedWords.add(word);
    const spellings = this.byFirstWord.get(words[0]) ?? new Map<string, Spelling>();
    this.byFirstWord.set(words[0], spellings.set(name, { words, gaps, isPrinted }));
  }
}

/** "I.D." and "Capt. Hook", which a player may type for "I.D. card" and "Capt. Hook's rum". */
function markedPartsOf(name: string): string[] {
  const words = /[.&]/.test(name) ? name.split(' ') : [];
  return words
    .flatMap((word, at) => [word, words.slice(at, at + 2).join(' ')])
    .filter((part) => /\w[.&] ?\w/.test(part));
}

/** Marks may be left out, but "take key. ring bell" has no key ring in it. */
function spells({ words, gaps }: Spelling, run: readonly LocatedWord[], line: string): boolean {
  return words.every((word, at) => {
    if (run[at]?.word !== word) return false;
    const marks = at > 0 ? line.slice(run[at - 1].end, run[at].start).match(MARKS) : undefined;
    return marks?.every((mark) => gaps[at].includes(mark)) ?? true;
  });
}

function mentionOf({ words, gaps, isPrinted }: Spelling, run: readonly LocatedWord[], line: string): NameMatch {
  const [{ start }, { end }] = [run[0], run[run.length - 1]];
  const [lead, tail] = [gaps[0], gaps[words.length]];
  const hasLead = line.slice(Math.max(0, start - lead.length), start).toLowerCase() === lead;
  const hasTail = line.slice(end, end + tail.length).toLowerCase() === tail;
  return { start: hasLead ? start - lead.length : start, end: hasTail ? end + tail.length : end, words, isPrinted };
}
