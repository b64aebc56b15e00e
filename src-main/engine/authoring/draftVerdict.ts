import { writeMap } from '../maze/format/mapFile';
import { Rescue } from '../maze/rescue';
import { isKey, press } from '../maze/rules/moves';
import type { Square } from '../maze/view';
import type { Verdict } from '../core/planner';
import type { Solver } from '../session/solver';
import { countOf } from '../core/text/english';
import { faultsOf, type MazeDraft } from './mazeDraft';

/** What the editor says of a draft. */
export interface DraftVerdict {
  readonly kind: 'faulty' | Verdict['kind'];
  readonly headline: string;
  readonly details: readonly string[];
  /** The squares that a winning game walks, in legs that end at each warp. */
  readonly trail?: readonly (readonly Square[])[];
  /** A limit with a little room above the winning game, where the present one is too tight or far too loose. */
  readonly fairLimit?: number;
}

const fairLimitFor = (steps: number): number => steps + Math.max(2, Math.ceil(steps * 0.15));

/** Rejects with SearchCancelled if the solver is asked something else in the meantime. */
export async function appraise(draft: MazeDraft, solver: Solver): Promise<DraftVerdict> {
  const faults = faultsOf(draft);
  if (faults.length > 0) return { kind: 'faulty', headline: 'Not finished yet', details: faults.slice(0, 3) };

  const solve = async (limit: number): Promise<{ game: Rescue; verdict: Verdict }> => {
    const game = Rescue.load({
      kind: 'maze',
      name: 'draft',
      file: { path: 'draft', text: writeMap({ ...draft, limit }) },
    });
    return { game, verdict: await solver.judge(game, game.start().state) };
  };

  // A second search with steps to spare tells a limit that is too low from a maze that no limit would mend.
  const strict = await solve(draft.limit);
  const generous = draft.limit + 4 * draft.grid.length * draft.grid[0].length;
  const { game, verdict } = strict.verdict.kind === 'winnable' ? strict : await solve(generous);

  if (verdict.kind === 'lost') return { kind: 'lost', headline: 'Cannot be won', details: [verdict.reason] };
  if (verdict.kind === 'unknown') {
    return strict.verdict.kind === 'lost'
      ? { kind: 'lost', headline: 'Cannot be won', details: [strict.verdict.reason] }
      : {
          kind: 'unknown',
          headline: 'The search cannot tell',
          details: ['It found no way to win, and no proof that there is none. Test it yourself.'],
        };
  }

  const { steps, trail } = replay(game, verdict.plan);
  const fair = fairLimitFor(steps);
  if (steps <= draft.limit) {
    return {
      kind: 'winnable',
      headline: `Can be won in ${countOf(steps, 'step')}`,
      details: [
        verdict.shortest
          ? 'No game is shorter. The dots show the way.'
          : 'There may be a shorter way than the dotted one.',
      ],
      trail,
      fairLimit: draft.limit > 2 * fair ? fair : undefined,
    };
  }
  const proved = strict.verdict.kind === 'lost' || verdict.shortest === true;
  return {
    kind: proved ? 'lost' : 'unknown',
    headline: `${proved ? 'Cannot be won' : 'No way was found'} within ${countOf(draft.limit, 'step')}`,
    details: [`It can be won in ${steps}.`],
    trail,
    fairLimit: fair,
  };
}

function replay(game: Rescue, plan: readonly string[]): { steps: number; trail: Square[][] } {
  let { state } = game.start();
  const trail = [[state.player]];
  for (const key of plan.filter(isKey)) {
    const turn = press(state, key);
    state = turn.state;
    for (const event of turn.events) {
      if (event.kind === 'walked') trail[trail.length - 1].push(event.to);
      if (event.kind === 'warped') trail.push([event.to]);
    }
  }
  return { steps: state.steps, trail };
}
