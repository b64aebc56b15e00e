import type { FixtureView } from '../../src-main/engine/adventure/view/view';

/** A run of plain words, or a fixture's name with the punctuation that must stay on its line. */
export type TextSpan = { readonly text: string; readonly fixture?: FixtureView; readonly tail?: string };

interface Mention {
  readonly fixture: FixtureView;
  readonly start: number;
  readonly end: number;
}

/** The one capital whose lower case is longer would shift every place after it. */
const fold = (text: string): string => text.replaceAll('İ', 'I').toLowerCase();
const isPartOfWord = (character = ''): boolean => /[\p{L}-]/u.test(character);

/** Every place where one of the names stands as whole words, in order, and the longest first where two begin together. */
function mentionsIn(paragraph: string, fixtures: readonly FixtureView[]): Mention[] {
  const folded = fold(paragraph);
  const mentions: Mention[] = [];
  for (const fixture of fixtures.toReversed()) {
    for (const name of fixture.names.filter(Boolean).map(fold)) {
      for (let start = folded.indexOf(name); start >= 0; start = folded.indexOf(name, start + 1)) {
        const end = start + name.length;
        if (!isPartOfWord(folded[start - 1]) && !isPartOfWord(folded[end])) mentions.push({ fixture, start, end });
      }
    }
  }
  return mentions.sort((a, b) => a.start - b.start || b.end - a.end);
}

/** Cuts paragraphs so that the first mention of each fixture, by its longest name, can be made a link. */
export function linkFixtures(paragraphs: readonly string[], fixtures: readonly FixtureView[]): TextSpan[][] {
  const unlinked = new Set(fixtures);
  return paragraphs.map((paragraph) => {
    const spans: TextSpan[] = [];
    let [from, passed] = [0, 0];
    for (const { fixture, start, end } of mentionsIn(paragraph, fixtures)) {
      if (start < passed) continue;
      const [tail] = /^(?:['’]s|[.,;:!?)”]*)/.exec(paragraph.slice(end)) ?? [''];
      passed = end + tail.length;
      if (!unlinked.delete(fixture)) continue;
      spans.push({ text: paragraph.slice(from, start) }, { text: paragraph.slice(start, end), fixture, tail });
      from = passed;
    }
    return [...spans, { text: paragraph.slice(from) }];
  });
}
