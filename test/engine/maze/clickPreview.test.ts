import { expect, it } from 'vitest';
import { previewClick } from '../../../src-main/engine/maze/clickPreview';
import { smallMaze } from '../../generators/smallMazes';
import { after, maze } from '../../support/mazes';

const preview = (grid, keys, column, action, limit?) =>
  previewClick(after(maze(grid, limit).start().state, keys), { row: 0, column }, action);
const columnsOf = (squares) => squares.map(({ column }) => column);

it('a walk shows its squares and its cost, with a new leg after a warp', () => {
  const { legs, label, isRisky } = preview('P1X1.E', '', 4, 'walk');
  expect(legs.map(columnsOf)).toEqual([
    [0, 1],
    [3, 4],
  ]);
  expect({ label, isRisky }).toEqual({ label: '2 steps', isRisky: false });
});

it('a bomb shows its whole chain, and whom it would catch', () => {
  const { command, bombs, blast, label } = preview('EPo..ooH', 'r', 4, 'bomb');
  expect(command).toBe('go to 1 4 br');
  expect([columnsOf(bombs), columnsOf(blast)]).toEqual([
    [4, 5, 6],
    [3, 4, 5, 6, 7],
  ]);
  expect(label).toBe('1 step, then a bomb; sets off 2 more; a hostage is in the blast');
});

it.each([
  ['P...E', '', 3, 'walk', 2, /steps run out/],
  ['EPo..', 'r br l', 2, 'walk', 50, /coming blast/],
  ['EPoooo.', 'r r r', 6, 'walk', 50, /throws a bomb away/],
  ['Po.XE', 'r', 0, 'bomb', 50, /^Lay a bomb$/],
  ['PoXE', 'r', 0, 'bomb', 50, /could not get clear/],
  ['P.XE', '', 1, 'bomb', 50, /no bomb/],
  ['PoX.E', 'r', 3, 'bomb', 50, /cannot get beside/],
])(
  'in %s after "%s", a click on column %d to %s warns only of what would go wrong',
  (grid, keys, column, action, limit, label) => {
    expect(preview(grid, keys, column, action, limit).label).toMatch(label);
  },
);

it('the command does what was shown', () => {
  let bombsLaid = 0;
  for (let seed = 1; seed <= 40; seed++) {
    const { game, state } = smallMaze(seed);
    for (let index = 0; index < 48; index++) {
      const square = { row: index % 4, column: (index >> 2) % 6 };
      const { command, legs, bombs } = previewClick(state, square, index < 24 ? 'walk' : 'bomb');
      if (!command) continue;
      const parser = game.parser();
      const end = parser
        .split(command)
        .reduce((now, clause) => game.apply(now, parser.parse(clause, now).command).state, state);
      expect(end.player).toEqual(legs.at(-1).at(-1));
      expect(end.steps - state.steps).toBe(legs.flat().length - legs.length);
      if (bombs.length > 0) expect(end.fuses).toContainEqual({ ...square, steps: 3 });
      bombsLaid += Number(bombs.length > 0);
    }
  }
  expect(bombsLaid).toBeGreaterThan(20);
});
