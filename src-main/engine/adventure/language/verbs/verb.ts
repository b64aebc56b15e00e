/** `thing` covers items and scenery, `any` every sort, and `pair` two nouns, of which `to-` names the second's sort. */
// prettier-ignore
export const REPLY_CASES = [
  'alone', 'words', 'item', 'scenery', 'thing', 'person', 'monster', 'body', 'self', 'any',
  'pair', 'to-item', 'to-scenery', 'to-person', 'to-monster', 'to-body', 'to-self',
] as const;

export interface VerbTraits {
  /** Its first noun has to be in the bag. */
  readonly holds?: boolean;
  /** It succeeds without changing anything, as looking does, so a chain goes on after it. */
  readonly passive?: boolean;
  /** It is about the game and not in it, so a rule on "any command" lets it by. */
  readonly outOfWorld?: boolean;
  /** Its two nouns may come in either order. */
  readonly symmetric?: boolean;
  /** It cannot do without a second noun, which follows this preposition. */
  readonly needsSecond?: string;
  /** Who is meant when nobody is named. */
  readonly assumes?: 'monster' | 'character';
  /** Verbs whose rules and replies stand in when it has none of its own. */
  readonly akin?: readonly string[];
}

/** One row of the verb table. */
export interface VerbEntry extends VerbTraits {
  readonly id: string;
  /** Synonyms, with spaces between them. Each takes every shape. */
  readonly words?: string;
  /** What may follow a synonym, beyond the usual shapes. See Shape. */
  readonly shapes?: readonly string[];
  /** Whole sentences that begin with other words: "look/peer under X". */
  readonly phrases?: readonly string[];
  /** Said when no rule applies. A verb with no reply for `alone` asks for a noun. */
  readonly replies?: Readonly<Partial<Record<(typeof REPLY_CASES)[number], string>>>;
}

/** For a row that gives the same reply whatever follows the verb. */
export function always(reply: string): Pick<VerbEntry, 'shapes' | 'passive' | 'replies'> {
  return { shapes: ['WORDS'], passive: true, replies: { alone: reply, any: reply } };
}

/** One meaning, however many words there are for it. */
export class Verb {
  readonly id: string;
  readonly traits: VerbTraits;
  readonly replies: Readonly<Record<string, string | undefined>>;

  constructor(entry: VerbEntry) {
    this.id = entry.id;
    this.traits = entry;
    this.replies = entry.replies ?? {};
  }

  /** Whether it can name what is out of sight. */
  get isFarReaching(): boolean {
    return ['go-to', 'locate'].includes(this.id);
  }

  /** Whether it can name what is behind glass. */
  get needsOnlySight(): boolean {
    return ['examine', 'look', 'read'].includes(this.id);
  }

  /** Its own id first, and then those of the verbs akin to it. */
  get family(): string[] {
    return [this.id, ...(this.traits.akin ?? [])];
  }
}
