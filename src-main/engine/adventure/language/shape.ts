import { DIRECTION_BY_WORD, type Direction } from './directions';
import { PREPOSITIONS } from './words';

const SLOTS = ['X', 'Y', 'PLACE', 'WORDS'] as const;
type SlotName = (typeof SLOTS)[number];
type Part = SlotName | 'DIR' | 'PREP' | 'NUMBER' | ReadonlySet<string>;

/** From the first word to just after the last. */
export type Span = readonly [start: number, end: number];

export type Filling = Readonly<Partial<Record<SlotName, Span>>> & { readonly direction?: Direction };

/** Trying only a few ways to cut a sentence keeps the time in step with its length. */
const MOST_FILLINGS = 5;
const LONGEST_FIXED_PART = 2;
const LAST_RANK = -100;

const isSlot = (part: Part): part is SlotName => SLOTS.includes(part as SlotName);

/**
 * What may follow a verb: "X in/into Y". X and Y are nouns, DIR a direction, PLACE a room or where something was left,
 * WORDS any words, NUMBER one in figures, and PREP a preposition or two. Anything else is a word, or a choice of words
 * between slashes.
 */
export class Shape {
  private static readonly made = new Map<string, Shape>();

  /** A shape with a higher rank is tried first. */
  readonly rank: number;
  private readonly parts: readonly Part[];
  private readonly lastSlot: number;

  /** Hundreds of words take the same few shapes, so each is made once. */
  static of(pattern: string): Shape {
    const shape = Shape.made.get(pattern) ?? new Shape(pattern);
    Shape.made.set(pattern, shape);
    return shape;
  }

  private constructor(pattern: string) {
    const written = pattern.split(' ').filter(Boolean);
    this.parts = written.map((part) =>
      /^(X|Y|PLACE|WORDS|DIR|PREP|NUMBER)$/.test(part) ? (part as Part) : new Set(part.split('/')),
    );
    this.lastSlot = this.parts.findLastIndex(isSlot);
    const weights: Record<string, number> = { DIR: 9, PREP: 5, WORDS: -3, X: -1, Y: -1, PLACE: -1 };
    // WORDS alone fits anything, and a number may be a thing's name, so these come after every other shape.
    this.rank =
      pattern === 'WORDS' || written.includes('NUMBER')
        ? LAST_RANK
        : this.parts.reduce((rank, part) => rank + (typeof part === 'string' ? weights[part] : 10), 0);
  }

  /** The ways in which the words from `start` on can fill it. */
  fillings(words: readonly string[], start: number): Filling[] {
    const found: Filling[] = [];
    if (words.length - start >= this.parts.length && this.canStart(0, words[start]))
      this.fill(words, start, 0, {}, found);
    return found;
  }

  private fill(words: readonly string[], at: number, index: number, filling: Filling, found: Filling[]): void {
    if (index === this.parts.length || at >= words.length) {
      if (index === this.parts.length && at === words.length) found.push(filling);
      return;
    }
    const part = this.parts[index];
    const goOn = (end: number, filled = filling): void => this.fill(words, end, index + 1, filled, found);

    if (part === 'PREP') {
      if (!PREPOSITIONS.has(words[at])) return;
      if (PREPOSITIONS.has(words[at + 1])) goOn(at + 2);
      goOn(at + 1);
    } else if (part === 'DIR') {
      const compound = words[at].length > 1 ? DIRECTION_BY_WORD.get(words[at] + words[at + 1]) : undefined;
      const direction = compound ?? DIRECTION_BY_WORD.get(words[at]);
      if (direction) goOn(at + (compound ? 2 : 1), { ...filling, direction });
    } else if (part === 'NUMBER') {
      if (/^(?:\d+|number)$/.test(words[at])) goOn(at + 1, { ...filling, WORDS: [at, at + 1] });
    } else if (isSlot(part)) {
      const rest = this.parts.length - index - 1;
      const earliest = index === this.lastSlot ? words.length - rest * LONGEST_FIXED_PART : 0;
      for (let end = Math.max(at + 1, earliest); end <= words.length - rest && found.length < MOST_FILLINGS; end++) {
        if (this.canStart(index + 1, words[end])) goOn(end, { ...filling, [part]: [at, end] });
      }
    } else if (part.has(words[at])) goOn(at + 1);
  }

  private canStart(index: number, word: string): boolean {
    const part = this.parts[index];
    return part === 'PREP' ? PREPOSITIONS.has(word) : typeof part !== 'object' || part.has(word);
  }
}
