import { append } from '../../core/lists';
import { Shape } from './shape';
import { BODILY_VERBS } from './verbs/bodily';
import { CORE_VERBS } from './verbs/core';
import { HANDLING_VERBS } from './verbs/handling';
import { MENTAL_VERBS } from './verbs/mental';
import { SOCIAL_VERBS } from './verbs/social';
import { Verb, type VerbEntry } from './verbs/verb';
import { WORKING_VERBS } from './verbs/working';

/** One way to read a sentence that starts with a given word. */
export interface Usage {
  readonly verb: Verb;
  readonly shape: Shape;
}

export const STOCK_VERBS = [CORE_VERBS, HANDLING_VERBS, WORKING_VERBS, BODILY_VERBS, SOCIAL_VERBS, MENTAL_VERBS].flat();

/** Every verb takes these, so that "kick at the door" and "chop the tree down with the axe" need no rows. */
const USUAL_SHAPES = ['', 'X', 'PREP', 'PREP X', 'X PREP', 'X PREP Y', 'PREP X PREP Y', 'DIR', 'X DIR'];

interface Row {
  readonly verb: Verb;
  readonly patterns: readonly string[];
}

/** The words that a command can start with, the sentences that each can start, and what they mean. */
export class VerbTable {
  private readonly verbs = new Map<string, Verb>();
  private readonly rows = new Map<string, Row[]>();
  /** The verb that a word means unless a shape says otherwise. */
  private readonly meanings = new Map<string, Verb>();
  private readonly usages = new Map<string, readonly Usage[]>();
  private fixed: ReadonlySet<string> | undefined;

  /** A world's entry adds to the stock verb with its id, or else is a new verb. Its words are its own either way. */
  constructor(own: readonly VerbEntry[] = []) {
    const entries = new Map(STOCK_VERBS.map((entry) => [entry.id, entry]));
    const ownIds = new Map<string, string>();
    for (const entry of own) {
      const stock = entries.get(entry.id);
      for (const word of splitWords(entry.words)) ownIds.set(word, entry.id);
      entries.set(entry.id, {
        ...stock,
        id: entry.id,
        words: `${stock?.words ?? ''} ${entry.words ?? ''}`,
        shapes: [...(entry.shapes ?? []), ...(stock?.shapes ?? [])],
        phrases: [...(entry.phrases ?? []), ...(stock?.phrases ?? [])],
        replies: entry.replies ?? stock?.replies,
      });
    }
    const ownFirst = new Set([...own.map(({ id }) => id), ...entries.keys()]);
    for (const id of ownFirst) this.add(entries.get(id) as VerbEntry, ownIds);
  }

  get ids(): Iterable<string> {
    return this.verbs.keys();
  }

  get words(): Iterable<string> {
    return this.rows.keys();
  }

  /** The words that shapes have between and after their nouns. */
  get fixedWords(): ReadonlySet<string> {
    const patterns = (): string[] => [...this.rows.values()].flat().flatMap((row) => row.patterns);
    return (this.fixed ??= new Set([...new Set(patterns())].join(' ').split(/[ /]/)));
  }

  meaningOf(word: string): Verb | undefined {
    return this.meanings.get(word);
  }

  has(word: string): boolean {
    return this.rows.has(word);
  }

  find(id: string): Verb | undefined {
    return this.verbs.get(id);
  }

  /** For the ids that the engine itself relies on. */
  verb(id: string): Verb {
    const verb = this.verbs.get(id);
    if (!verb) throw new Error(`There is no verb "${id}".`);
    return verb;
  }

  /** The most particular first. */
  usagesOf(word: string): readonly Usage[] {
    const known = this.usages.get(word);
    const rows = this.rows.get(word);
    if (known || !rows) return known ?? [];
    const usual = { verb: this.meanings.get(word) ?? rows[0].verb, patterns: USUAL_SHAPES };
    const usages = [...rows, usual]
      .flatMap(({ verb, patterns }) => patterns.map((pattern) => ({ verb, shape: Shape.of(pattern) })))
      .sort((a, b) => b.shape.rank - a.shape.rank);
    this.usages.set(word, usages);
    return usages;
  }

  private add(entry: VerbEntry, ownIds: ReadonlyMap<string, string>): void {
    const verb = new Verb(entry);
    this.verbs.set(verb.id, verb);
    for (const word of splitWords(entry.words)) {
      if (this.meanings.has(word) || (ownIds.get(word) ?? verb.id) !== verb.id) continue;
      this.meanings.set(word, verb);
      append(this.rows, word, { verb, patterns: entry.shapes ?? [] });
    }
    for (const phrase of entry.phrases ?? []) {
      const [first, ...rest] = phrase.split(' ');
      for (const word of first.split('/')) append(this.rows, word, { verb, patterns: [rest.join(' ')] });
    }
  }
}

function splitWords(words: string | undefined): string[] {
  return words?.match(/\S+/g) ?? [];
}
