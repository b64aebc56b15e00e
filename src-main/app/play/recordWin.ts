import { ContentError } from '../../engine/core/errors';
import { countOf } from '../../engine/core/text/english';
import type { Session } from '../../engine/session/session';
import { mapIdOf, type Records } from '../userData/records';

/** Offers a maze that has just been won as the record of the map that it was played on. Returns what to say of that. */
export function recordWin(session: Session, records: Records): string | undefined {
  const { guided, edition = '' } = session.attempt;
  if (session.copiedSolution) return "That was the guide's own game, so it sets no record. RESTART to make it yours.";
  const steps = session.standing.turn;
  let isBest = false;
  try {
    isBest = records.offer(mapIdOf(edition), { steps, guided, moves: replayable(session) });
  } catch (error) {
    // The save that it was loaded from did not hold its map.
    if (!(error instanceof ContentError)) throw error;
  }
  if (edition !== session.game.edition) return 'That was on the map as it used to be, so it is no record for this one.';
  return isBest ? `Your best yet: ${countOf(steps, 'step')}${guided ? ', with help from the guide' : ''}.` : undefined;
}

/** The commands of the game, if they are all known: after a LOAD, the first ones are not. */
function replayable({ game, commands, standing }: Session): string[] | undefined {
  const parser = game.parser();
  let { state } = game.start(1);
  for (const line of commands) {
    const parsed = parser.parse(line, state);
    if (parsed.kind === 'command') ({ state } = game.apply(state, parsed.command));
  }
  const { status, turn } = game.standing(state);
  return status === 'won' && turn === standing.turn ? commands : undefined;
}
