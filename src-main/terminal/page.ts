import type { Report, Standing } from '../engine/core/game';
import type { Reply } from '../engine/session/reply';

/** What the terminal is showing: a menu or a game. */
export interface Page {
  /** Shown on arriving. */
  opening(): Reply;
  /** `next` is the page to turn to, or `exit`. */
  answer(line: string): Promise<{ reply: Reply; next?: Page | 'exit' }>;
  complete(line: string): string[];
  /** Menus have none. */
  readonly position?: { readonly standing: Standing; readonly report: Report };
  /** Whether arrow keys and Space are moves here. */
  readonly takesArrows?: boolean;
  /** Play stops without the player having said so. Returns the last words. */
  leave?(): string;
}

/** Leads from page to page, and gives exactly one reply to each line. */
export class Book {
  finished = false;

  constructor(public page: Page) {}

  async answer(line: string): Promise<Reply> {
    const { reply, next } = await this.page.answer(line);
    this.finished = next === 'exit';
    if (!next || next === 'exit') return reply;
    this.page = next;
    return { ...reply, passages: [...reply.passages, ...next.opening().passages] };
  }
}
