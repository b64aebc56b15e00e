import type { FixtureView } from '../../src-main/engine/adventure/view';

/** A run of plain words, or a fixture's name with the punctuation that must stay on its line. */
export type Span = { readonly text: string; readonly fixture?: FixtureView; readonly tail?: string };

const escaped = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');

/** Cuts paragraphs so that the first mention of each fixture, by its longest name, can be made a link. */
export function linkFixtures(paragraphs: readonly string[], fixtures: readonly FixtureView[]): Span[][] {
  const byName = new Map(fixtures.flatMap((fixture) => fixture.names.map((name) => [name.toLowerCase(), fixture])));
  byName.delete('');
  if (byName.size === 0) return paragraphs.map((text) => [{ text }]);

  const names = [...byName.keys()].sort((a, b) => b.length - a.length).map(escaped);
  const mention = new RegExp(`(?<![\\p{L}-])(${names.join('|')})(?![\\p{L}-])(['’]s|[.,;:!?)”]*)`, 'giu');
  const unlinked = new Set(fixtures);

  return paragraphs.map((paragraph) => {
    const spans: Span[] = [];
    let from = 0;
    for (const { 0: whole, 1: text, 2: tail, index } of paragraph.matchAll(mention)) {
      const fixture = byName.get(text.toLowerCase());
      if (!fixture || !unlinked.delete(fixture)) continue;
      spans.push({ text: paragraph.slice(from, index) }, { text, fixture, tail });
      from = index + whole.length;
    }
    return [...spans, { text: paragraph.slice(from) }];
  });
}
