import type { ThingView } from '../../src-main/engine/adventure/view/view';

/** A run of plain words, or a thing's name with the punctuation that must stay on its line. */
export type TextSpan = { readonly text: string; readonly thing?: ThingView; readonly tail?: string };

interface Mention {
  readonly thing: ThingView;
  readonly start: number;
  readonly end: number;
}

/** The one capital whose lower case is longer would shift every place after it. */
const fold = (text: string): string => text.replaceAll('İ', 'I').toLowerCase();
const isPartOfWord = (character = ''): boolean => /[\p{L}-]/u.test(character);

/** A word in a simile, or straight after "in" as in "in order of size", is not the thing of that name. */
const FIGURATIVE = /\b(?:like (?:(?!the )[\p{L}-]+ ){0,2}|in )$/u;

/** Every place where one of the names stands as whole words, in order, and the longest first where two begin together. */
function mentionsIn(paragraph: string, things: readonly ThingView[]): Mention[] {
  const folded = fold(paragraph);
  const mentions: Mention[] = [];
  for (const thing of things.toReversed()) {
    for (const name of thing.names.filter(Boolean).map(fold)) {
      for (let start = folded.indexOf(name); start >= 0; start = folded.indexOf(name, start + 1)) {
        const end = start + name.length;
        const isWhole = !isPartOfWord(folded[start - 1]) && !isPartOfWord(folded[end]);
        if (isWhole && !FIGURATIVE.test(folded.slice(Math.max(0, start - 40), start)))
          mentions.push({ thing, start, end });
      }
    }
  }
  return mentions.sort((a, b) => a.start - b.start || b.end - a.end);
}

/** Cuts paragraphs so that the first mention of each thing, by its longest name, can be made a link. */
export function linkThings(paragraphs: readonly string[], things: readonly ThingView[]): TextSpan[][] {
  const unlinked = new Set(things);
  return paragraphs.map((paragraph) => {
    const spans: TextSpan[] = [];
    let [from, passed] = [0, 0];
    for (const { thing, start, end } of mentionsIn(paragraph, things)) {
      if (start < passed) continue;
      const [tail] = /^(?:['’]s|[.,;:!?)”]*)/.exec(paragraph.slice(end)) ?? [''];
      passed = end + tail.length;
      if (!unlinked.delete(thing)) continue;
      spans.push({ text: paragraph.slice(from, start) }, { text: paragraph.slice(start, end), thing, tail });
      from = passed;
    }
    return [...spans, { text: paragraph.slice(from) }];
  });
}
