import { stemOf, wordsOf } from './words';

/** How well some words fit a name. A higher one wins. */
export const Fit = { none: 0, adjective: 1, head: 2, whole: 3 } as const;
export type Fit = (typeof Fit)[keyof typeof Fit];

interface Analysis {
  readonly phrase: string;
  readonly printed: readonly string[];
  readonly words: readonly string[];
  readonly stems: ReadonlySet<string>;
  readonly heads: ReadonlySet<string>;
}

/** All the ways of naming one noun, room or topic. */
export class Name {
  private analysis: Analysis | undefined;

  constructor(
    /** The first is its own name. */
    readonly spellings: readonly string[],
    /** Understood, but never offered to the player. */
    private readonly hidden: readonly string[] = [],
    /** How many of the spellings the game prints. */
    private readonly printed = 1,
  ) {}

  get phrase(): string {
    return this.analysed.phrase;
  }

  /** Each word that may be offered. */
  get words(): readonly string[] {
    return this.analysed.words;
  }

  isPrintedAs(phrase: string): boolean {
    return this.analysed.printed.includes(phrase);
  }

  has(stem: string): boolean {
    return this.analysed.stems.has(stem);
  }

  /** Whether the stem says what it is ("egg"), and does not only describe it ("golden"). */
  hasHead(stem: string): boolean {
    return this.analysed.heads.has(stem);
  }

  fit(phrase: string, stems: readonly string[]): Fit {
    if (stems.length === 0 || !stems.every((stem) => this.has(stem))) return Fit.none;
    if (phrase === this.phrase) return Fit.whole;
    return stems.some((stem) => this.hasHead(stem)) ? Fit.head : Fit.adjective;
  }

  /** Put off until first asked for, because most of a large world is never named. */
  private get analysed(): Analysis {
    if (this.analysis) return this.analysis;
    const offered = this.spellings.map(wordsOf);
    const all = [...offered, ...this.hidden.map(wordsOf)].filter((words) => words.length > 0);
    const heads = all.flatMap((words) => [words[words.length - 1], words[words.indexOf('of') - 1] ?? []].flat());
    // Pocket the clown is Pocket.
    heads.push(...wordsOf(/^\p{Lu}\S*(?= the )/u.exec(this.spellings[0] ?? '')?.[0] ?? ''));
    return (this.analysis = {
      phrase: all[0]?.join(' ') ?? '',
      printed: offered.slice(0, this.printed).map((words) => words.join(' ')),
      words: [...new Set(offered.flat())],
      stems: new Set(all.flat().map(stemOf)),
      heads: new Set(heads.map(stemOf)),
    });
  }
}
