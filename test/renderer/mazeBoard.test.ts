import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Camera } from '../../src-renderer/maze/camera';
import { TurnAnimation } from '../../src-renderer/maze/turnAnimation';
import { contains } from '../../src-renderer/maze/geometry';
import { maze } from '../support/mazes';
import { sessionOf, type } from '../support/session';

const between = (min, max) => fc.integer({ min, max });

test('a maze of any size and zoom fits its box, with legible squares and the player always in sight', () => {
  const walk = fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(
      between(1, 200),
      between(1, 200),
      between(100, 2000),
      between(100, 1200),
      between(-4, 8),
      walk,
      (rows, columns, width, height, zoom, stops) => {
        const camera = new Camera({ row: 0, column: 0, rows, columns }, width, height, zoom);
        expect(camera.tile).toBeGreaterThanOrEqual(zoom < 0 ? 12 : 16);
        let view;
        for (const [row, column] of stops) {
          const player = { row: row % rows, column: column % columns };
          view = camera.following(player, view);
          expect(contains(view, player)).toBe(true);
          expect(
            view.row >= 0 && view.row + view.rows <= rows && view.column >= 0 && view.column + view.columns <= columns,
          ).toBe(true);
          expect(view.columns * camera.tile <= width && view.rows * camera.tile <= height).toBe(true);
        }
      },
    ),
    { seed: 5, numRuns: 300 },
  );
});

async function lastTurn(grid, ...lines) {
  const session = sessionOf(maze(grid));
  for (const line of lines.slice(0, -1)) await type(session, line);
  const before = session.view;
  const { events } = await type(session, lines.at(-1));
  return new TurnAnimation(before, session.view, events);
}

test('a chain goes off wave by wave, and each wall stands until its own blast', async () => {
  const { effects } = await lastTurn('EPo..ooX', 'r r br l l', 'w');
  const blasts = effects.filter(({ kind }) => kind === 'blast');
  expect(blasts.map(({ column }) => column)).toEqual([4, 5, 6]);
  expect(blasts[0].at < blasts[1].at && blasts[1].at < blasts[2].at).toBe(true);
  expect(effects.find(({ symbol }) => symbol === 'X').at).toBe(blasts[2].at);
});

test('a box slides as it is pushed, and slides back on undo', async () => {
  const [from, to] = [1, 2].map((column) => ({ row: 0, column }));
  expect((await lastTurn('PB..E', 'r')).slides).toEqual([{ from, to, at: 0 }]);
  expect((await lastTurn('PB..E', 'r', 'cz')).slides).toEqual([{ from: to, to: from, at: 0 }]);
});

test('the rescuer walks onto a warp and leaps to its twin', async () => {
  const { route } = await lastTurn('P1X1E', 'r');
  expect(route.slice(-2)).toMatchObject([{ column: 1 }, { column: 3, teleport: true }]);
});
