import { aside, type Passage, prose } from '../core/text/passage';
import type { Playthrough } from './playthrough';
import { type GuideMode, refused, type Reply } from './reply';

export const GUIDE_SETTINGS: Readonly<Record<GuideMode, string>> = {
  off: 'The guide is off: it gives no hints and no verdicts. GUIDE ON brings it back.',
  request: 'The guide answers when you ask, with HINT, WINNABLE or REWIND. GUIDE OFF and GUIDE ALWAYS change that.',
  always: 'The guide now watches every turn, and says when you can no longer win. GUIDE ON makes it wait to be asked.',
};

/** What every game says alike about where a playthrough stands. */
export class CommonReplies<State, Command> {
  constructor(
    private readonly playthrough: Playthrough<State, Command>,
    private readonly guide: GuideMode,
  ) {}

  /** To follow the game's own account of its ending. */
  ending(): Passage[] {
    return [aside(this.playthrough.standing.scoreSentence), aside(this.offer())];
  }

  gameOver(): Reply {
    return refused(`The game is over. ${this.offer()}`);
  }

  amusing(): Reply {
    const { game, standing } = this.playthrough;
    if (!game.amusing?.length) return refused('This game has no list of amusing things to try.');
    if (standing.status !== 'won') return refused('AMUSING would give too much away. Ask again when you have won.');
    const list = ['Have you tried…', ...game.amusing.map((idea) => `• ${idea}`)].join('\n');
    return { outcome: 'done', passages: [prose(list)], events: [] };
  }

  /** After a jump in time: how it came about, and then the scene. */
  afterJump(...remarks: string[]): Reply {
    const { game, state, isOver } = this.playthrough;
    const passages = [
      ...remarks.map(aside),
      ...game.describe(state),
      ...(isOver ? [aside(`The game is over. ${this.offer()}`)] : []),
    ];
    return { outcome: 'done', passages, events: [], jumped: true };
  }

  private offer(): string {
    const { game, standing } = this.playthrough;
    const rewind = standing.status !== 'won' && this.guide !== 'off';
    const amusing = standing.status === 'won' && game.amusing?.length;
    return `${rewind ? 'REWIND goes back to the last turn from which you could win. ' : ''}${amusing ? 'AMUSING lists things that you may not have tried. ' : ''}${game.afterEnding}`;
  }
}
