import { Marked } from 'marked';
import cookbook from '../../../docs/cookbook.md?raw';
import tutorial from '../../../docs/tutorial.md?raw';
import worlds from '../../../docs/worlds.md?raw';

/** What is under one heading of a document. */
export interface ManualPage {
  /** Where a link to it points: `worlds.md#rooms`. */
  readonly address: string;
  readonly document: string;
  readonly title: string;
  readonly markdown: string;
}

export const DOCUMENTS = [
  { file: 'tutorial.md', name: 'Tutorial', markdown: tutorial },
  { file: 'cookbook.md', name: 'Cookbook', markdown: cookbook },
  { file: 'worlds.md', name: 'Reference', markdown: worlds },
];

const slugOf = (title: string): string =>
  title
    .toLowerCase()
    .replace(/[^\w -]/g, '')
    .replaceAll(' ', '-');

function pagesOf(document: string, markdown: string): ManualPage[] {
  const pages: { title: string; markdown: string }[] = [];
  for (const token of new Marked().lexer(markdown)) {
    if (token.type === 'heading') pages.push({ title: token.text, markdown: '' });
    else pages[pages.length - 1].markdown += token.raw;
  }
  return pages.map((page) => ({ ...page, document, address: `${document}#${slugOf(page.title)}` }));
}

export const PAGES = DOCUMENTS.flatMap(({ file, markdown }) => pagesOf(file, markdown));

/** The page that a link leads to, if it is in the manual. */
export function pageAt(link: string, from: ManualPage): ManualPage | undefined {
  const address = link.startsWith('#') ? from.document + link : link;
  return PAGES.find((page) => page.address === address || page.document === address);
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
