import type { Finding } from '../../../core/errors';
import type { Search } from '../../../core/planner';
import { isSilenced, linesOf } from '../../loader/silencing';
import { unlessTooLarge } from '../relaxation/factTable';
import type { PlannedGame } from '../search/plannedGame';
import { SolverPortfolio } from '../search/solverPortfolio';
import { DeadEnds } from './deadEnds';
import { Unreachables } from './unreachables';

/** Something to tell an author about a line of World.yaml. */
export type Fault = Pick<Finding, 'line' | 'message' | 'code' | 'commands' | 'isSecondary'>;

/** What only a search can tell an author. Every finding is proved, so a search that runs out says less, never more. */
export class Audit {
  constructor(
    private readonly game: PlannedGame,
    private readonly search: Search = {},
  ) {}

  findings(): Finding[] {
    const { game } = this;
    const { state } = game.start();
    const answer = new SolverPortfolio(game.rulebook, state, this.half(0)).answer();
    const warnings = [
      ...(unlessTooLarge(() => new Unreachables(game.rulebook, state).faults()) ?? []),
      ...(answer.kind === 'lost'
        ? []
        : (unlessTooLarge(() => new DeadEnds(game, this.half(1)).near(answer.kind === 'found' ? answer.moves : [])) ??
          [])),
    ].sort((a, b) => a.line - b.line);
    const { path: file, text } = game.source.files['World.yaml'];
    const lines = linesOf(text);
    return [
      ...(answer.kind === 'lost' ? [{ severity: 'error', file, ...this.unwinnable() } as const] : []),
      ...warnings.map((fault) => ({ severity: 'warning', file, ...fault }) as const),
    ].filter((finding) => !isSilenced(finding, lines));
  }

  private unwinnable(): Fault {
    const winning = this.game.rulebook.rules.find(({ consequence, otherwise }) =>
      [consequence, otherwise].some((branch) => branch?.ending?.result === 'won'),
    );
    if (!winning) return { line: 1, code: 'no-win', message: 'The game cannot be won: no rule has "end: won".' };
    return {
      line: winning.line,
      message: 'The game cannot be won: nothing that the player can do sets off the rule that wins it.',
    };
  }

  private half(which: 0 | 1): Search {
    const { effort, onProgress } = this.search;
    return { effort, onProgress: onProgress && ((spent): void => onProgress((which + spent) / 2)) };
  }
}
