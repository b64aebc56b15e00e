import { Marked } from 'marked';
import art from '../../../docs/art.md?raw';
import cookbook from '../../../docs/cookbook.md?raw';
import names from '../../../docs/names.md?raw';
import staging from '../../../docs/staging.md?raw';
import tutorial from '../../../docs/tutorial.md?raw';
import worlds from '../../../docs/worlds.md?raw';

/** What is under one heading of a document. */
export interface ManualPage {
  /** Where a link to it points: `worlds.md#rooms`. */
  readonly address: string;
  readonly book: string;
  readonly file: string;
  readonly title: string;
  readonly markdown: string;
}

/** The files of each book. */
export const BOOKS: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  Tutorial: { 'tutorial.md': tutorial },
  Cookbook: { 'cookbook.md': cookbook },
  Reference: { 'worlds.md': worlds, 'art.md': art, 'staging.md': staging, 'names.md': names },
};

const slugOf = (title: string): string =>
  title
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

function pagesOf(book: string, file: string, markdown: string): ManualPage[] {
  const pages: { title: string; markdown: string }[] = [];
  for (const token of new Marked().lexer(markdown)) {
    if (token.type === 'heading') pages.push({ title: token.text, markdown: '' });
    else pages[pages.length - 1].markdown += token.raw;
  }
  return pages.map((page) => ({ ...page, book, file, address: `${file}#${slugOf(page.title)}` }));
}

export const PAGES = Object.entries(BOOKS).flatMap(([book, files]) =>
  Object.entries(files).flatMap(([file, markdown]) => pagesOf(book, file, markdown)),
);

/** The page that a link leads to, if it is in the manual. */
export function pageAt(link: string, from: ManualPage): ManualPage | undefined {
  const address = link.startsWith('#') ? from.file + link : link;
  return PAGES.find((page) => page.address === address || page.file === address);
}

/** Those that have all the words, starting with those that have them in their titles. */
export function pagesAbout(query: string): ManualPage[] {
  const words = query.toLowerCase().split(/\s+/);
  const hasAll = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  return PAGES.filter(({ title, markdown }) => hasAll(`${title} ${markdown}`)).sort(
    (a, b) => Number(hasAll(b.title)) - Number(hasAll(a.title)),
  );
}

export function htmlOf(page: ManualPage): string {
  return new Marked({
    renderer: {
      link({ href, tokens }): string {
        const [text, target] = [this.parser.parseInline(tokens), pageAt(href, page)];
        return target ? `<a href="${target.address}">${text}</a>` : text;
      },
      image: () => '',
    },
  }).parse(page.markdown, { async: false });
}
