import { capitalise } from '../../core/text/english';
import { STOCK_REPLIES, type ReplyId } from './stockReplies';
import type { Verb } from './verbs/verb';

/** The sorts of noun that a stock reply tells apart. */
export type Sort = 'item' | 'scenery' | 'person' | 'monster' | 'body' | 'self';
export type Pronoun = 'he' | 'she' | 'it' | 'they' | 'you';
type Named = { readonly the: string; readonly pronoun: Pronoun; readonly isPlural: boolean };

/** What goes in a reply's {blanks}. A noun gives its name with "the". */
export interface Blanks {
  readonly thing?: Named;
  readonly other?: Named;
  readonly [blank: string]: Named | string | number | undefined;
}

/** The blanks that agree with {thing}. */
const AGREEMENT: Record<Pronoun, Readonly<Record<string, string>>> = {
  he: { they: 'he', them: 'him', their: 'his', is: 'is', has: 'has', does: 'does', s: 's' },
  she: { they: 'she', them: 'her', their: 'her', is: 'is', has: 'has', does: 'does', s: 's' },
  it: { they: 'it', them: 'it', their: 'its', is: 'is', has: 'has', does: 'does', s: 's' },
  they: { they: 'they', them: 'them', their: 'their', is: 'are', has: 'have', does: 'do', s: '' },
  you: { they: 'you', them: 'yourself', their: 'your', is: 'are', has: 'have', does: 'do', s: '' },
};

const VERB_BLANKS = ['is', 'has', 'does', 's'];

/** A blank written with a capital is filled with one. One with nothing to go in it is left as it is. */
export function fillBlanks(template: string, blanks: Blanks): string {
  if (!template.includes('{')) return template;
  const { thing } = blanks;
  let subject = 'thing';
  return template.replace(/\{([^{}]*)\}/g, (whole, written: string) => {
    const blank = written.toLowerCase();
    if (blank === 'thing' || blank === 'they') subject = blank;
    // "Sam is here", but "they are here".
    const isOne = thing?.pronoun === 'they' && !thing.isPlural && subject === 'thing' && VERB_BLANKS.includes(blank);
    const source = Object.hasOwn(blanks, blank) ? blanks : thing && AGREEMENT[isOne ? 'it' : thing.pronoun];
    const value = source && Object.hasOwn(source, blank) ? source[blank] : undefined;
    if (value === undefined) return whole;
    const text = typeof value === 'object' ? value.the : String(value);
    return written === blank ? text : capitalise(text);
  });
}

/** The stock replies, as one world words them. */
export class Wording {
  constructor(private readonly rewordings: ReadonlyMap<string, string>) {}

  of(reply: ReplyId, blanks: Blanks = {}): string {
    return fillBlanks(this.rewordings.get(reply) ?? STOCK_REPLIES[reply], blanks);
  }

  /** A verb's reply in the first of these cases that it has one for. Its id is "verb.case". */
  ofVerb(verb: Verb, cases: readonly string[], blanks: Blanks): string | undefined {
    const templates = cases.map((name) => this.rewordings.get(`${verb.id}.${name}`) ?? verb.replies[name]);
    const template = templates.find((found) => found !== undefined);
    return template && fillBlanks(template, blanks);
  }

  ofVerbOn(verb: Verb, sort: Sort, blanks: Blanks): string {
    const cases = sort === 'item' || sort === 'scenery' ? [sort, 'thing', 'any'] : [sort, 'any'];
    return this.ofVerb(verb, cases, blanks) ?? this.of(`verb-on-${sort}`, blanks);
  }
}
