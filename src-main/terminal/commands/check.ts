import { ContentError, formatFinding } from '../../engine/core/errors';
import { countOf } from '../../engine/core/text/english';
import { plannerFor } from '../../engine/planners';
import type { Listing } from '../../files/listing';
import { EXIT_STATUS, type ExitStatus, libraryOf, say, type Subcommand } from '../subcommand';

function checkOne(listing: Listing): ExitStatus {
  let game;
  try {
    game = listing.load();
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    say(error.message);
    return EXIT_STATUS.bad;
  }
  const planner = plannerFor(game);
  const findings = [...listing.warningsOf(game), ...planner.audit()];
  for (const finding of findings) say(formatFinding(finding));

  const verdict = planner.judge(game.start(1).state);
  if (verdict.kind === 'winnable') say(`${game.title} can be won, in ${countOf(verdict.plan.length, 'command')}.`);
  else if (verdict.kind === 'lost') say(`${game.title} cannot be won. ${verdict.reason}`);
  else say(`The search gave up: it cannot tell whether ${game.title} can be won.`);

  if (verdict.kind === 'lost' || findings.some(({ severity }) => severity === 'error')) return EXIT_STATUS.bad;
  return verdict.kind === 'unknown' ? EXIT_STATUS.gaveUp : EXIT_STATUS.done;
}

export const check: Subcommand = {
  usage: 'check GAME',
  summary: 'Reports errors and warnings by file and line, and whether the game can be won.',
  operand: 'required',
  flags: ['data'],
  run(name = '', flags) {
    const library = libraryOf(flags);
    const statuses = (name.toLowerCase() === 'rescue' ? library.mazes() : [library.find(name)]).map(checkOne);
    return [EXIT_STATUS.bad, EXIT_STATUS.gaveUp].find((status) => statuses.includes(status)) ?? EXIT_STATUS.done;
  },
};
