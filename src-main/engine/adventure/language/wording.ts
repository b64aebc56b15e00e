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
  let [filled, from, isOfPronoun] = ['', 0, false];
  for (let open = template.indexOf('{'); open >= 0; open = template.indexOf('{', from)) {
    const close = template.indexOf('}', open);
    if (close < 0) break;
    const written = template.slice(open + 1, close);
    const blank = written.toLowerCase();
    if (blank === 'thing' || blank === 'they') isOfPronoun = blank === 'they';
    const text = textFor(blank, blanks, isOfPronoun);
    filled +=
      template.slice(from, open) + (text === undefined ? `{${written}}` : written === blank ? text : capitalise(text));
    from = close + 1;
  }
  return filled + template.slice(from);
}

/** A verb agrees with the subject before it: "Sam is here", but "they are here". */
function textFor(blank: string, blanks: Blanks, isOfPronoun: boolean): string | undefined {
  const { thing } = blanks;
  const isOne = thing?.pronoun === 'they' && !thing.isPlural && !isOfPronoun && VERB_BLANKS.includes(blank);
  const source = Object.hasOwn(blanks, blank) ? blanks : thing && AGREEMENT[isOne ? 'it' : thing.pronoun];
  const value = source && Object.hasOwn(source, blank) ? source[blank] : undefined;
  return typeof value === 'object' ? value.the : value?.toString();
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

  rewords({ id }: Verb): boolean {
    return [...this.rewordings.keys()].some((key) => key.startsWith(`${id}.`));
  }

  ofVerbOn(verb: Verb, sort: Sort, blanks: Blanks): string {
    const cases = sort === 'item' || sort === 'scenery' ? [sort, 'thing', 'any'] : [sort, 'any'];
    return this.ofVerb(verb, cases, blanks) ?? this.of(`verb-on-${sort}`, blanks);
  }
}
