import type { LoadableSource } from '../../engine/games';

export interface EmbeddedGame {
  readonly name: string;
  readonly source: LoadableSource;
  /** Data URLs, by the names that the world gives them. */
  readonly pictures: Readonly<Record<string, string>>;
}

/** All that an exported page knows, which it holds as JSON. */
export interface PageContents {
  /** Keeps its progress apart from that of other pages in the same browser. */
  readonly id: string;
  readonly title: string;
  readonly version: string;
  readonly standalone: 'game' | 'mazes';
  readonly games: readonly EmbeddedGame[];
}

/** The ids of the page's elements that hold data. */
export const PAGE_PARTS = { contents: 'cperia-contents', notices: 'cperia-notices', host: 'cperia-host' } as const;

/** Where an export fills in the page that the build made. */
export const PAGE_BLANKS = { title: '{{title}}', contents: '{{contents}}' } as const;

/** How every page that CPeria has made begins. */
export const PAGE_SIGNATURE = '<!doctype html>\n<!-- A game made with CPeria. An export may replace this file. -->\n';

/** JSON that cannot end the element that it stands in, or open a comment there. */
export const jsonForHtml = (value: unknown): string => JSON.stringify(value).replaceAll('<', '\\u003c');
