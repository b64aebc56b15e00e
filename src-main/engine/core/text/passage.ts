export const PASSAGE_STYLES = ['prose', 'title', 'aside', 'refusal', 'ending', 'fixed', 'board', 'topics'] as const;

/**
 * One paragraph of a reply. Front ends choose a look for each style:
 * `title` is a room's name, `aside` a remark outside the story, `fixed` must not be wrapped (a table),
 * `topics` is a numbered list of things to say, and `board` is a maze in map symbols, which the window leaves out because it draws the maze.
 */
export interface Passage {
  readonly style: (typeof PASSAGE_STYLES)[number];
  readonly text: string;
}

export const prose = (text: string): Passage => ({ style: 'prose', text });
export const aside = (text: string): Passage => ({ style: 'aside', text });
export const refusal = (text: string): Passage => ({ style: 'refusal', text });

export function plainText(passages: readonly Passage[]): string {
  return passages.map((passage) => passage.text).join('\n');
}

const UNPRINTABLE =
  // eslint-disable-next-line no-control-regex -- they are what it is for, and \p{Cc} is slow to compile
  /[\0-\b\v\f\x0e-\x1f\x7f-\x9f]\[[\d;]{0,20}m|[\0-\b\v-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ufeff]/g;

/** Removes what could steer a terminal or reorder a line: colour codes, and every control character but line feed and tab. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, '');
}
