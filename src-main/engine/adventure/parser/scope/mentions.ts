import type { Phrase } from '../../language/frames';
import { BODY_PARTS, CONTENTS, wholesOf } from '../../language/parts';
import { FUNCTION_WORDS } from '../../language/questions';
import { SAME_QUALITIES } from '../../language/thesaurus';
import { rootOf, stemOf, unquoted } from '../../language/words';
import { isEverywhere } from '../../model/everywhere';
import { Entity, type Noun, Detail } from '../../model/noun';
import { isItem } from '../../model/thing';
import { bestOf } from './bestFit';
import { DISTINGUISHING } from './looseNames';
import { isPronoun } from './pronouns';
import type { Scope } from './scope';
import { bestBy } from './suitability';

/**
 * How a phrase came by its nouns: it `names` them, it only `suggests` them as a part does its whole, it is about the
 * `contents` of something or the player's `body`, it names what is `absent`, or it is `unknown`.
 */
export type Reference = 'names' | 'suggests' | 'contents' | 'body' | 'absent' | 'unknown';

export interface Mention extends Phrase {
  readonly reference: Reference;
  /** Any one of these may be meant. */
  readonly nouns: readonly Noun[];
  /** The rest of a list. */
  readonly others?: readonly Noun[];
}

const LONGEST_NAME = 4;

/** Finds what a phrase is about, where some of its words are no part of any name. */
export class MentionFinder {
  constructor(
    private readonly scope: Scope,
    private readonly meaningOf: (pronoun: string) => readonly Noun[],
    /** The whole clause, which may say which of several is meant. */
    private readonly clause: readonly string[],
  ) {}

  mentionIn(phrase: Phrase): Mention {
    const words = unquoted(phrase.words);
    const mention = (reference: Reference, nouns: readonly Noun[] = []): Mention => ({ ...phrase, reference, nouns });
    if (words.length === 0) return mention('unknown');
    const and = words.indexOf('and');
    if (and > 0 && this.scope.findAll(words).length === 0) {
      const [first, next] = [words.slice(0, and), words.slice(and + 1)].map((part) =>
        this.mentionIn({ ...phrase, words: part }),
      );
      if (first.reference === 'names' && next.reference === 'names')
        return { ...first, others: [next.nouns[0], ...(next.others ?? [])] };
      if (first.reference === 'names' || next.reference === 'names') return mention('absent');
    }
    if (isPronoun(words[0]) && (words.length === 1 || (['it', 'him'].includes(words[0]) && words.length < 4))) {
      const meant = this.meaningOf(words[0]);
      return mention(meant.length > 0 ? 'names' : 'absent', meant);
    }
    const isOwn = !['his', 'her', 'its', 'their'].includes(words[0]);
    const named = this.named(words).filter((noun) => !isEverywhere(noun) || !BODY_PARTS.has(words[words.length - 1]));
    const isContents = words.some((word) => CONTENTS.has(word) || /fuls?$/.test(word));
    // The well answers to "water", which is no reason to think that it is being poured.
    const isPrinted = named.some(({ phrase }) =>
      words.some(
        (word) =>
          stemOf(word) ===
            stemOf(
              phrase
                .replace(/ of .*/, '')
                .split(' ')
                .at(-1) ?? '',
            ) || phrase.endsWith(` of ${word}`),
      ),
    );
    if (named.length > 0) return mention(isContents && !isPrinted ? 'contents' : 'names', this.narrowed(named));
    if (isOwn && BODY_PARTS.has(words[words.length - 1])) return mention('body');
    if (isContents) return mention('contents');
    if (this.isAbsent(words, true)) return mention('absent');
    // What is looked for is not in the book that tells of it.
    const suggested = this.suggested(words).filter((noun) => phrase.preposition !== 'for' || !isItem(noun));
    if (suggested.length > 0) return mention('suggests', suggested);
    return mention(this.isAbsent(words, false) ? 'absent' : 'unknown');
  }

  /** By the last run of its words that is a name. In "the end of the rope" that is before OF, if any is. */
  private named(words: readonly string[]): Noun[] {
    const { scope } = this;
    const whole = words.length > 0 ? scope.findAll(words) : [];
    // "The bear carving" may be the bear, and not the carvings that it is one of.
    const modifiers =
      whole[0] instanceof Detail && words.length > 1 ? bestOf(scope.nouns.slice(0, 1), words.slice(0, -1)) : [];
    if (whole.length > 0) return [...whole, ...modifiers];
    const of = words.indexOf('of');
    if (of >= 0) {
      const first = this.named(words.slice(0, of)).filter((noun) => !isEverywhere(noun));
      return first.length > 0 ? first : this.named(words.slice(of + 1));
    }
    const isOne = ['one', 'ones', 'thing'].includes(words[words.length - 1]);
    if (isOne) return scope.nouns[0].filter((noun) => words.slice(0, -1).some((word) => hasQuality(noun, word)));
    for (let end = words.length; end > 0; end--) {
      const head = words[end - 1];
      if (FUNCTION_WORDS.has(head)) continue;
      for (let start = Math.max(0, end - LONGEST_NAME); start < end; start++) {
        const byName = bestOf(scope.nouns, words.slice(start, end)).filter(({ names }) => names.hasHead(stemOf(head)));
        const found = byName.length > 0 || start < end - 1 ? byName : scope.loose.find([head]);
        const fitting = found.filter((noun) => !this.isContradicted(noun, words.slice(0, start)));
        const modifying = fitting[0] instanceof Detail ? bestOf(scope.nouns.slice(0, 1), words.slice(0, start)) : [];
        if (fitting.length > 0) return [...fitting, ...modifying];
      }
    }
    return [];
  }

  /** The red key is not the blue one. */
  private isContradicted(noun: Noun, adjectives: readonly string[]): boolean {
    const { scope } = this;
    const isAnothers = (word: string): boolean =>
      scope.remembered.some(
        ({ names }) =>
          names.has(stemOf(word)) &&
          noun.names.words.some((head) => names.hasHead(stemOf(head))) &&
          !names.hasHead(stemOf(word)),
      );
    return adjectives.some(
      (word) =>
        !hasQuality(noun, word) &&
        !scope.describes(noun, word) &&
        (DISTINGUISHING.has(word) ||
          isAnothers(word) ||
          scope.rooms.hasOtherWayCalled(word, noun.phrase.split(' ').at(-1) ?? '')),
    );
  }

  /** "The vine on the elm" is the elm vine, and "the gaoler's key" the one that is said to be his. */
  private narrowed(nouns: readonly Noun[]): Noun[] {
    if (nouns.length < 2 || nouns[0] instanceof Detail) return [...nouns];
    const at = this.clause.findIndex((word) => nouns.every(({ names }) => names.hasHead(stemOf(word))));
    const near = this.clause.slice(Math.max(1, at - 2), at + 3).filter((word) => !FUNCTION_WORDS.has(word));
    return bestBy(nouns, (noun) => near.filter((word) => hasQuality(noun, word)).length);
  }

  /** The things that it may be a part of, or else those that have it in their text. */
  private suggested(words: readonly string[]): Noun[] {
    const { scope } = this;
    const content = words.filter((word) => !FUNCTION_WORDS.has(word));
    const head = content.at(words.includes('of') ? 0 : -1);
    if (!head) return [];
    const wholes = wholesOf(head);
    const nouns = scope.inSight.filter((noun) => !isEverywhere(noun));
    const isInSentence = (noun: Noun): boolean =>
      noun instanceof Entity && scope.stemsOf(noun.sentence(scope.scene)).has(stemOf(head));
    const telling = [...scope.findTellingOf([head]), ...nouns.filter(isInSentence)];
    const having = nouns.filter(({ names }) => wholes.some((whole) => names.hasHead(whole)));
    const described = nouns.filter((noun) => noun instanceof Entity && content.some((word) => hasQuality(noun, word)));
    return [...new Set([...having, ...telling, ...described])];
  }

  /** @param isSeen whether only a thing that the player has seen, and calls by its own name, counts */
  private isAbsent(words: readonly string[], isSeen: boolean): boolean {
    const { remembered, scene } = this.scope;
    const head = stemOf(words[words.length - 1]);
    return isSeen
      ? remembered.some(({ name, names }) => names.hasHead(head) && name.toLowerCase().includes(head))
      : scene.world.entities.some(
          (one) => (isItem(one) || one.sortIn(scene.state) !== 'scenery') && one.names.hasHead(head),
        );
  }
}

function hasQuality({ names }: Noun, word: string): boolean {
  return names.has(stemOf(word)) || SAME_QUALITIES.of(rootOf(word)).some((root) => names.has(root));
}
