import type { Report, Standing } from '../../engine/core/game';
import type { Reply } from '../../engine/session/reply';

/** What the terminal is showing: a menu or a game. */
export interface TerminalScreen {
  /** Shown on arriving. */
  opening(): Reply;
  /** `next` is the screen to turn to, or `exit`. */
  answer(line: string): Promise<{ reply: Reply; next?: TerminalScreen | 'exit' }>;
  complete(line: string): string[];
  /** TerminalMenus have none. */
  readonly position?: { readonly standing: Standing; readonly report: Report };
  /** Whether arrow keys and Space are moves here. */
  readonly takesArrows?: boolean;
  /** Play stops without the player having said so. Returns the last words. */
  leave?(): string;
}

/** Leads from screen to screen, and gives exactly one reply to each line. */
export class ScreenNavigator {
  finished = false;

  constructor(public screen: TerminalScreen) {}

  async answer(line: string): Promise<Reply> {
    const { reply, next } = await this.screen.answer(line);
    this.finished = next === 'exit';
    if (!next || next === 'exit') return reply;
    this.screen = next;
    return { ...reply, passages: [...reply.passages, ...next.opening().passages] };
  }
}
