import { describe, expect, it } from 'vitest';
import { CPeriaError } from '../../../src-main/engine/core/errors';
import { generateMaze } from '../../../src-main/engine/maze/generator/generator';
import { DIFFICULTIES } from '../../../src-main/engine/maze/generator/mazeSpec';
import { press, wins } from '../../../src-main/engine/maze/rules/moves';
import { fromText } from '../../support/mazes';

/** Every hostage that can be freed, however long it takes, without a bomb or a push. */
function freedOnFoot(start) {
  const seen = new Map([['start', start.player]]);
  const freed = new Set();
  for (const player of seen.values()) {
    for (const key of ['u', 'd', 'l', 'r']) {
      const { state, events } = press({ ...start, player }, key);
      if (events.some(({ kind }) => kind === 'pushed')) continue;
      const square = JSON.stringify(state.player);
      if (state.freed > 0) freed.add(square);
      seen.set(square, state.player);
    }
  }
  return freed.size;
}

describe('a generated maze', () => {
  it('is the same for the same seed, and differs for another', () => {
    expect(generateMaze({ seed: 5 })).toEqual(generateMaze({ seed: 5 }));
    expect(generateMaze({ seed: 6 }).text).not.toBe(generateMaze({ seed: 5 }).text);
  });

  it.each(DIFFICULTIES)('is won by its solution when %s, and only an easy one on foot', (difficulty) => {
    const walkable = [1, 2, 3, 4, 5, 6].filter((seed) => {
      const { text, solution } = generateMaze({ seed, difficulty });
      const { state } = fromText(text).start();
      expect(wins(state, solution)).toBe(true);
      return freedOnFoot(state) === text.match(/H/g).length;
    });
    expect(walkable.length > 0).toBe(difficulty === 'easy');
  });

  it.each([
    [7, 7],
    [7, 40],
    [22, 25],
  ])('has the size that was asked for: %i × %i', (rows, columns) => {
    expect(generateMaze({ seed: 1, rows, columns, difficulty: 'hard' }).text).toMatch(
      new RegExp(`^${rows} ${columns} `),
    );
  });

  it.each([
    [6, 20],
    [20, 41],
    [NaN, 9],
  ])('is refused at %d × %d, with the sizes that can be made', (rows, columns) => {
    const generate = () => generateMaze({ seed: 1, rows, columns });
    expect(generate).toThrow(CPeriaError);
    expect(generate).toThrow(/from 7 to 40/);
  });
});
