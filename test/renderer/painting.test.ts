import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BRUSHES, painted, resized, stroke } from '../../src-renderer/workshop/painting';

const paint = (line, name, ...columns) =>
  columns.reduce(
    (grid, column) =>
      painted(
        grid,
        { row: 0, column },
        BRUSHES.find((brush) => brush.name === name),
      ),
    [line],
  )[0];

test('painting the player moves them', () => {
  expect(paint('P...', 'Player', 2)).toBe('..P.');
});

test('warps pair up in the order painted, and one that lost its twin gets the next', () => {
  expect(paint('.....', 'Warp', 0, 4, 1, 1, 2)).toBe('122.1');
  expect(paint('11.2.', 'Warp', 4)).toBe('11.22');
});

test('a walled maze stays walled when it is resized', () => {
  const grid = ['XXXX', 'XPEX', 'XXXX'];
  expect(resized(grid, 4, 5)).toEqual(['XXXXX', 'XPE.X', 'X...X', 'XXXXX']);
  expect(resized(resized(grid, 9, 9), 3, 4)).toEqual(grid);
  expect(resized(['P.E'], 2, 4)).toEqual(['P.E.', '....']);
});

test('resizing always gives the size asked for', () => {
  const side = fc.integer({ min: 1, max: 12 });
  fc.assert(
    fc.property(fc.array(fc.tuple(side, side)), (sizes) => {
      let grid = ['XXXX', 'XPEX', 'XXXX'];
      for (const [rows, columns] of sizes) {
        grid = resized(grid, rows, columns);
        expect(grid.map((line) => line.length)).toEqual(Array(rows).fill(columns));
      }
    }),
    { seed: 3 },
  );
});

test('a quick drag leaves no gaps', () => {
  expect(stroke({ row: 0, column: 0 }, { row: 0, column: 3 }).map(({ column }) => column)).toEqual([1, 2, 3]);
});
