import type { GameCatalog } from '../../app/catalog/gameCatalog';
import type { InstalledGame } from '../../app/ports/gameFiles';
import { ContentError, type Finding, formatFinding } from '../../engine/core/errors';
import { countOf } from '../../engine/core/text/english';
import { EXIT_STATUS, type ExitStatus, dataFolderOf, print, type Subcommand } from './subcommand';

/** A program that reads the output can count on one line for each finding. */
function printFinding(finding: Finding): void {
  const { line, excerpt } = finding;
  if (excerpt === undefined) print(formatFinding(finding));
  else if (process.stdout.isTTY) print(`${formatFinding(finding)}\n${String(line).padStart(6)} | ${excerpt}`);
  else print(`${formatFinding(finding)} | ${excerpt.trim()}`);
}

async function checkOne(catalog: GameCatalog, installed: InstalledGame): Promise<ExitStatus> {
  let game;
  try {
    game = await catalog.load(installed);
  } catch (error) {
    if (!(error instanceof ContentError)) throw error;
    error.findings.forEach(printFinding);
    return EXIT_STATUS.bad;
  }
  const planner = (await import('../../engine/planners')).plannerFor(game);
  const findings = [...catalog.warningsOf(installed, game), ...planner.audit()];
  findings.forEach(printFinding);

  const verdict = planner.judge(game.start(1).state);
  if (verdict.kind === 'winnable') print(`${game.title} can be won, in ${countOf(verdict.plan.length, 'command')}.`);
  else if (verdict.kind === 'lost') print(`${game.title} cannot be won. ${verdict.reason}`);
  else print(`The search gave up: it cannot tell whether ${game.title} can be won.`);

  if (verdict.kind === 'lost' || findings.some(({ severity }) => severity === 'error')) return EXIT_STATUS.bad;
  return verdict.kind === 'unknown' ? EXIT_STATUS.gaveUp : EXIT_STATUS.done;
}

export const check: Subcommand = {
  usage: 'check GAME [--data DIR]',
  summary: 'Reports errors and warnings by file and line, and whether the game can be won.',
  operand: '<GAME>',
  async run(name = '', flags) {
    const { catalog, files } = dataFolderOf(flags);
    const games = name.toLowerCase() === 'rescue' ? files.mazes() : [catalog.find(name)];
    const statuses: ExitStatus[] = [];
    for (const game of games) statuses.push(await checkOne(catalog, game));
    return [EXIT_STATUS.bad, EXIT_STATUS.gaveUp].find((status) => statuses.includes(status)) ?? EXIT_STATUS.done;
  },
};
