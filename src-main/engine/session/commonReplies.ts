import { aside, type Passage } from '../core/text/passage';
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
    return `${rewind ? 'REWIND goes back to the last turn from which you could win. ' : ''}${game.afterEnding}`;
  }
}
