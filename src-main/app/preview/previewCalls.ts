import { CPeriaError } from '../../engine/core/errors';
import type { Step } from '../../engine/core/game';
import type { AnyEvent, AnyGame } from '../../engine/games';
import { previewClick } from '../../engine/maze/clickPreview';
import { Rescue } from '../../engine/maze/rescue';
import type { MazeState } from '../../engine/maze/rules/state';
import type { PreviewCalls } from '../protocol/preview';

/** Only mazes are replayed from their start, and nothing in a maze is random. */
const SEED = 1;

/** @param openSession gives the game that is open at the time of a call */
export function previewCalls(openSession: () => { readonly game: AnyGame; readonly state: unknown }): PreviewCalls {
  const openMaze = (): { game: Rescue; state: MazeState } => {
    const { game, state } = openSession();
    if (!(game instanceof Rescue)) throw new CPeriaError('No maze is open.');
    return { game, state: state as MazeState };
  };
  return {
    previewClick: (square, action) => previewClick(openMaze().state, square, action),

    keysOfWin: (commands) => openMaze().game.keysOfWin(commands),

    replayFrame(origin, commands) {
      const { game, state } = openSession();
      const parser = game.parser();
      const first = origin === 'start' ? game.start(SEED).state : state;
      let step: Step<unknown> = { state: first, outcome: 'done', events: [], passages: [] };
      for (const command of commands) {
        const reading = parser.parse(command, step.state);
        if (reading.kind === 'command') step = game.apply(step.state, reading.command);
      }
      return { view: game.view(step.state), events: step.events as AnyEvent[], passages: step.passages };
    },
  };
}
