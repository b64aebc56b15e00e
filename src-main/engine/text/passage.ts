/**
 * One paragraph of a reply. Front ends choose a look for each style:
 * `title` is a room's name, `aside` a remark outside the story, `fixed` must not be wrapped (a table),
 * and `board` is a maze in map symbols, which the window leaves out because it draws the maze.
 */
export interface Passage {
  readonly style: 'prose' | 'title' | 'aside' | 'refusal' | 'ending' | 'fixed' | 'board';
  readonly text: string;
}

export const prose = (text: string): Passage => ({ style: 'prose', text });
export const aside = (text: string): Passage => ({ style: 'aside', text });
export const refusal = (text: string): Passage => ({ style: 'refusal', text });

export function plainText(passages: readonly Passage[]): string {
  return passages.map((passage) => passage.text).join('\n');
}
