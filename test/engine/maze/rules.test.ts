import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { gridOf } from '../../../src-main/engine/maze/rules/state';
import { press } from '../../../src-main/engine/maze/rules/moves';
import { after, maze, play } from '../../support/mazes';

describe('steps', () => {
  it('a move, a push and a wait each cost one, and laying a bomb is free', () => {
    expect(['r', 'r r', 'r r w', 'r r w bl'].map((keys) => play('PoB..E', keys).steps)).toEqual([1, 2, 3, 3]);
  });

  it.each([
    ['a wall', 'PX.E', '', 'r', /wall/],
    ['the edge', 'P..E', '', 'u', /edge/],
    ['a lit bomb', 'Po.E', 'r br', 'r', /lit bomb/],
    ['the exit while a hostage is left', 'HPE', '', 'r', /1 hostage/],
    ['laying a bomb without one', 'P..E', '', 'br', /no bomb/],
  ])('%s is refused, and costs nothing', (_, grid, keys, key, reason) => {
    const state = after(maze(grid).start().state, keys);
    const turn = press(state, key);
    expect(turn.state).toBe(state);
    expect(turn.whyRefused).toMatch(reason);
  });

  it('the last step of the limit may win, and otherwise loses', () => {
    expect(play('PHE', 'r r', 2).status).toBe('won');
    expect(play('PH.E', 'r r', 2).status).toBe('lost');
  });

  it('nothing moves once the game is over', () => {
    expect(play('PE.', 'r r w')).toMatchObject({ grid: '.P.', steps: 1, status: 'won' });
  });
});

describe('hostages and boxes', () => {
  it('a freed hostage leaves floor', () => {
    expect(play('PH.E', 'r r')).toMatchObject({ grid: '..PE', freed: 1 });
  });

  it('a box is pushed one square', () => {
    expect(play('PB..E', 'r').grid).toBe('.PB.E');
  });

  it.each(['PBX.E', 'PBB.E', 'PBH.E', 'PBo.E', 'PBE', 'PB1.1E', 'EPB'])(
    'a box moves only onto plain floor: %s',
    (grid) => {
      expect(play(grid, 'r')).toMatchObject({ grid, steps: 0 });
    },
  );

  it('a box is not pushed onto a lit bomb', () => {
    expect(play('1B.o1 E..P.', 'u bl r r')).toMatchObject({ grid: 'PB@.1 E....', steps: 2 });
  });
});

describe('bombs', () => {
  it('a fourth bomb is discarded and is gone', () => {
    expect(play('Poooo.E', 'r r r r r')).toMatchObject({ grid: '.....PE', bombs: 3 });
  });

  it.each(['X', 'B', 'H', 'o', 'E'])('a bomb is not laid on %s', (symbol) => {
    expect(play(`Po${symbol}E`, 'r br')).toMatchObject({ bombs: 1, fuses: [] });
  });

  it('a bomb is not laid on a warp, on a lit bomb or off the edge', () => {
    expect(play('Po11E', 'r br bu').bombs).toBe(1);
    expect(play('Poo.E', 'r r br br').bombs).toBe(1);
  });

  it('a bomb explodes at the end of the third step, after the move', () => {
    expect(play('Po.XE', 'r br w w').grid).toBe('.P@XE');
    expect(play('Po.XE', 'r br w w l')).toMatchObject({ grid: 'P...E', status: 'playing' });
    expect(play('Po.XE', 'r br l w r').status).toBe('dead');
  });

  it('a refused key does not burn the fuse', () => {
    expect(play('Po.XE', 'r br r u d').fuses).toEqual([{ row: 0, column: 2, steps: 3 }]);
  });

  it('each bomb has its own fuse', () => {
    expect(play('X.oPo.. ......E', 'l r r br l l bl').fuses.map(({ steps }) => steps)).toEqual([1, 3]);
    expect(play('X.oPo.. ......E', 'l r r br l l bl r').grid).toBe('X@.P... ......E');
  });

  it('a blast clears walls, border walls and boxes from 3 × 3 squares, and spares exit and warps', () => {
    expect(play('XXXXX Po.BX 1XE1X', 'r br l w w').grid).toBe('X...X P...X 1.E1X');
  });

  it('a lying bomb in a blast explodes in the same step, and so on', () => {
    expect(play('Po.oXXXE XXXXoXXX', 'r br l w w').grid).toBe('P.....XE X.....XX');
  });

  it('a lit bomb in a blast explodes before its time', () => {
    expect(play('Poo..E', 'r r r br l br l l')).toMatchObject({ fuses: [], steps: 6, status: 'playing' });
    expect(play('Poo..E', 'r r r br l br w w').status).toBe('dead');
  });

  it('a blast that catches a hostage loses, and one that catches both kills', () => {
    expect(play('Po.HE', 'r br l w w').status).toBe('lost');
    expect(play('Po.HE', 'r br w w w').status).toBe('dead');
  });

  it('a blast kills on the exit, and on the last step', () => {
    expect(play('Po. .E.', 'r br w w d').status).toBe('dead');
    expect(play('Po.E', 'r br w w w', 4).status).toBe('dead');
  });

  it("a chain's result does not depend on the order of its bombs", () => {
    const row = fc.string({ unit: fc.constantFrom(...'..XXBooH'), minLength: 7, maxLength: 7 });
    const fuse = fc.record({ row: fc.nat(5), column: fc.nat(6), steps: fc.integer({ min: 1, max: 3 }) });
    const fuses = fc.uniqueArray(fuse, { minLength: 2, maxLength: 6, selector: ({ row, column }) => row * 7 + column });
    const result = (state) => ({ grid: gridOf(state), ending: state.ending });
    fc.assert(
      fc.property(fc.array(row, { minLength: 6, maxLength: 6 }), fuses, (rows, lit) => {
        const unlit = rows.map((text, y) =>
          text.replace(/./g, (symbol, x) => (lit.some((at) => at.row === y && at.column === x) ? '.' : symbol)),
        );
        const state = { ...maze([...unlit, '...P..E'].join(' ')).start().state, fuses: lit };
        const forwards = result(after(state, 'w'));
        expect(result(after({ ...state, fuses: lit.toReversed() }, 'w'))).toEqual(forwards);

        // Mirroring the maze reverses the order in which the blast meets the lying bombs.
        const flip = (grid) => grid.map((text) => [...text].reverse().join(''));
        const mirrored = {
          ...state,
          terrain: flip(state.terrain),
          fuses: lit.map((at) => ({ ...at, column: 6 - at.column })),
        };
        expect(result(after(mirrored, 'w'))).toEqual({ ...forwards, grid: flip(forwards.grid) });
      }),
      { seed: 1, numRuns: 300 },
    );
  });

  it('a 200 × 200 map full of bombs explodes in one step', () => {
    const game = maze([`P${'o'.repeat(198)}E`, ...Array(199).fill('o'.repeat(200))].join(' '));
    const lit = after(game.start().state, 'r bl w w');
    expect(game.view(lit).danger).toHaveLength(40_000);
    const { state, events } = game.apply(lit, { verb: 'press', key: 'w' });
    expect(events.filter(({ kind }) => kind === 'exploded')).toHaveLength(39_998);
    expect(state.terrain.join('')).not.toContain('o');
    expect(state.ending).toBe('blown-up');
  });
});

describe('warps', () => {
  it('a warp puts the player on its twin in one step, and waiting there does nothing', () => {
    expect(play('P1X1E', 'r')).toMatchObject({ grid: '.1XPE', steps: 1 });
    expect(play('P1X1E', 'r w').grid).toBe('.1XPE');
  });

  it('stepping from a warp onto its twin brings the player back', () => {
    expect(play('P00E', 'r l')).toMatchObject({ grid: '.0PE', steps: 2 });
  });

  it('a blast catches the player where the warp sets them down', () => {
    expect(play('1Po.1E', 'r br l w l').status).toBe('dead');
  });
});

describe('the view', () => {
  it('shows every square that a chain will reach, and when', () => {
    const game = maze('Po.o..E');
    const { danger } = game.view(after(game.start().state, 'r br l'));
    expect(danger).toEqual([1, 2, 3, 4].map((column) => ({ row: 0, column, steps: 2 })));
  });

  it('shows a fuse as short as the chain that it lies in', () => {
    const game = maze('Poo..E');
    expect(game.view(after(game.start().state, 'r r r br l br')).fuses.map(({ steps }) => steps)).toEqual([2, 2]);
  });

  it('numbers the waves of a chain', () => {
    const { events } = press(after(maze('Po.ooE').start().state, 'r br l w'), 'w');
    expect(events.filter(({ kind }) => kind === 'exploded').map(({ wave }) => wave)).toEqual([0, 1, 2]);
  });
});
