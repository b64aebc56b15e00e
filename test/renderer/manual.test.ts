import { expect, test } from 'vitest';
import { BOOKS, htmlOf, pageAt, PAGES, pagesAbout } from '../../src-renderer/editor/help/manual';

const files = Object.values(BOOKS).flatMap(Object.keys);

test('every link from one page of the help to another leads somewhere', () => {
  const links = PAGES.flatMap((page) =>
    [...page.markdown.matchAll(/\]\((.+?)\)/g)].map(([, link]) => ({ link, page })),
  );
  const within = links.filter(({ link }) => link.startsWith('#') || files.includes(link.split('#')[0]));
  expect(within.length).toBeGreaterThan(10);
  expect(within.filter(({ link, page }) => !pageAt(link, page)).map(({ link }) => link)).toEqual([]);
  expect(new Set(PAGES.map(({ address }) => address)).size).toBe(PAGES.length);
});

test('a link to what is not in the help is shown as plain words', () => {
  expect(htmlOf({ ...PAGES[0], markdown: '[limits](command.md#limits)' })).toBe('<p>limits</p>\n');
});

test('a search puts first the pages that have the words in their titles', () => {
  expect(pagesAbout('KEYPAD')[0].title).toBe('A keypad');
});
