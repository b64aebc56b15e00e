import { describe, expect, it } from 'vitest';
import { plannerFor } from '../../../src-main/engine/planners';
import { compareWithTrial, smallMaze } from '../../generators/smallMazes';
import { Budget } from '../../../src-main/engine/core/budget';
import { SearchGrid } from '../../../src-main/engine/maze/planner/searchGrid';
import { SearchModel } from '../../../src-main/engine/maze/planner/searchModel';
import { KEYS, press, stepsIn, wins } from '../../../src-main/engine/maze/rules/moves';
import { Random } from '../../../src-main/engine/core/random';
import { after, fromText, maze, NOTES, shipped } from '../../support/mazes';
import { followHints, sessionOf, type } from '../../support/session';

function judge(grid, keys = '', limit?) {
  const game = maze(grid, limit);
  return plannerFor(game).judge(after(game.start().state, keys));
}

describe('verdicts', () => {
  it('agree with exhaustive search on small mazes', () => {
    const { winnable, lost, unknown, wrong } = compareWithTrial(200);
    expect({ unknown, wrong }).toEqual({ unknown: 0, wrong: [] });
    expect(Math.min(winnable, lost)).toBeGreaterThan(50);
  });

  it("the planner's model plays as the actors do", () => {
    for (let seed = 1; seed <= 400; seed++) {
      const random = new Random(seed);
      let { state } = smallMaze(seed);
      const model = new SearchModel(new SearchGrid(state), new Budget(Infinity));
      let position = model.start;
      for (let turn = 0; turn < 40 && !state.ending; turn++) {
        const move = random.below(KEYS.length);
        const real = press(state, KEYS[move]);
        const next = model.play(position, move);
        expect(next !== undefined).toBe(!real.whyRefused && [undefined, 'escaped'].includes(real.state.ending));
        if (!next) continue;
        [state, position] = [real.state, next];
        const grid = new SearchGrid(state);
        const fuses = state.fuses
          .map((fuse) => ({ cell: grid.cellOf(fuse), steps: fuse.steps }))
          .sort((a, b) => a.cell - b.cell);
        expect(JSON.stringify([next.layout.cells.join(), next.at, next.bombs, next.fuses.list])).toBe(
          JSON.stringify([grid.cells.join(), grid.player, state.bombs, fuses]),
        );
      }
    }
  });

  it.each([
    ['P.EXH', '', 50, /hostage at row 1, column 5 is shut away, and there is no bomb/],
    ['PHXE', '', 50, /exit is shut away/],
    ['EPo.XXH', '', 50, /no bomb that is left can safely/],
    ['H.X...Po..X.H ..X...E...X..', '', 50, /in 2 places, and there is only 1 bomb/],
    ['H..P.E', '', 7, /at least 8 steps, and you have only 7 left/],
    ['Poo.E', 'r r bl br', 50, /a blast will catch you/],
    ['EPB.H', '', 50, /tried every way/],
  ])('say why %s after "%s" is lost', (grid, keys, limit, reason) => {
    const verdict = judge(grid, keys, limit);
    expect(verdict.kind).toBe('lost');
    expect(verdict.reason).toMatch(reason);
  });

  it('a search that runs out of budget cannot tell, and reports its progress', () => {
    const game = shipped('23-the-great-escape');
    const spent = [];
    const verdict = plannerFor(game).judge(
      { ...game.start().state, limit: 130 },
      { effort: 0.01, onProgress: (share) => spent.push(share) },
    );
    expect(verdict).toEqual({ kind: 'unknown' });
    expect(spent).toEqual(spent.toSorted((a, b) => a - b));
    expect(spent.at(-1)).toBeGreaterThan(0.9);
  });

  it('a large maze is won without its stored solution', () => {
    const game = fromText(shipped('23-the-great-escape').source.file.text);
    expect(wins(game.start().state, plannerFor(game).judge(game.start().state).plan)).toBe(true);
  });

  it('a plan is shortened while there is budget to spare', () => {
    const game = fromText(shipped('18-the-archipelago').source.file.text);
    const [first, shortened] = [0.1, 1].map((effort) => plannerFor(game).judge(game.start().state, { effort }).plan);
    expect(stepsIn(shortened)).toBeLessThan(stepsIn(first));
  });

  it('the stored solution is rejoined after a detour, on a budget too small for a fresh search', () => {
    const game = shipped('23-the-great-escape');
    const state = after(game.start().state, 'r r w');
    expect(plannerFor(fromText(game.source.file.text)).judge(state, { effort: 0.005 }).kind).toBe('unknown');
    expect(wins(state, plannerFor(game).judge(state, { effort: 0.005 }).plan)).toBe(true);
  });

  it('a stored solution that does not win is ignored', () => {
    const game = fromText('1 4 9\nP.HE', { ...NOTES['01-first-steps'], solution: 'r r' });
    expect(game.view(game.start().state).par).toBeUndefined();
    expect(plannerFor(game).judge(game.start().state).plan).toEqual(['r', 'r', 'r']);
  });

  it('a maze with a crowd of hostages is won', () => {
    expect(judge(['PHHHHHHHHE', ...Array(6).fill('HHHH.HHHHH')].join(' '), '', 200).kind).toBe('winnable');
  });

  it('the largest maze is won when it takes only walking', () => {
    const rows = Array.from({ length: 200 }, (_, row) =>
      row % 20 === 10 ? `..${'X'.repeat(196)}..` : '.'.repeat(200),
    );
    [rows[0], rows[105], rows[199]] = [
      `Po${'.'.repeat(197)}H`,
      `${'.'.repeat(99)}H${'.'.repeat(100)}`,
      `H${'.'.repeat(198)}E`,
    ];
    expect(judge(rows.join(' '), '', 2000).kind).toBe('winnable');
  });
});

describe('hints', () => {
  it.each([
    ['P.HE', '', /hostage is waiting to the east/, 'Free the hostage at row 1, column 3.'],
    ['Po.X.HE', '', /worth picking up/, 'Pick up the bomb at row 1, column 2.'],
    ['Po.X.HE', 'r', /bomb could open/, 'Lay a bomb on row 1, column 3, to break the wall.'],
    ['Po.X.HE', 'r br', /too close/, 'Keep clear until the bomb at row 1, column 3 has exploded.'],
    ['PB.. XXEX', '', /box/, 'Push a box onto row 1, column 4.'],
    ['P1X1E', '', /not on foot/, 'Step on the warp at row 1, column 2.'],
    ['P.E', '', /way out/, 'Make for the exit.'],
  ])('name and mark the next thing to do in %s after "%s"', (grid, keys, nudge, goal) => {
    const game = maze(grid);
    const state = after(game.start().state, keys);
    const { plan } = plannerFor(game).judge(state);
    const [row, column] = goal.match(/\d+/g) ?? [1, grid.indexOf('E') + 1];
    expect(plannerFor(game).advise(state, plan, new Set())).toMatchObject({
      nudge: expect.stringMatching(nudge),
      goal,
      command: plan[0],
      goalMark: { kind: 'square', row: Number(row) - 1, column: Number(column) - 1 },
    });
  });

  it.each(['07-full-pockets', '21-the-citadel'])('followed alone, they win %s after a stray step', async (name) => {
    const session = sessionOf(shipped(name));
    await type(session, 'w');
    await followHints(session);
    expect(session.state.ending).toBe('escaped');
  });

  it('REWIND goes back to before the fourth bomb was thrown away', async () => {
    const session = sessionOf(shipped('07-full-pockets'));
    await type(session, 'r', 'r', 'r', 'go to 2 10', 'r', 'q', 'rewind');
    expect(session.state).toMatchObject({ steps: 3, bombs: 3 });
  });
});

describe('the audit', () => {
  it('names what can never be reached, by line', () => {
    const findings = plannerFor(maze('P..E XXXX HXXo')).audit();
    expect(findings.map(({ severity, line, message }) => `${severity} ${line} ${message}`)).toEqual([
      'error 4 The hostage in column 1 can never be reached.',
      'warning 4 The bomb in column 4 can never be reached.',
    ]);
  });
});
