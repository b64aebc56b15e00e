import { describe, expect, it } from 'vitest';
import { after, maze, shipped, NOTES } from '../../support/mazes';
import { sessionOf, type } from '../../support/session';

const GRID = 'XXXXXXX XP..BH1 Xo.E..1';

function viewAfter(grid, keys, limit?) {
  const game = maze(grid, limit);
  return game.view(after(game.start().state, keys));
}

describe('the board in words', () => {
  it.each([
    ['row 2', 'Row 2, by column: 1, wall; 2, you; 3 to 4, floor; 5, box; 6, hostage; 7, warp 1.'],
    ['look at row 1', 'Row 1, by column: 1 to 7, wall.'],
    ['COLUMN 4', 'Column 4, by row: 1, wall; 2, floor; 3, the locked exit.'],
    [
      'look right',
      'Looking right: floor for 2 squares, then a box, then a hostage, then warp 1, then the edge of the maze.',
    ],
    ['look to the north', 'Looking up: a wall.'],
    ['look 3 2', 'Row 3, column 2: a bomb. It is 1 step away.'],
    ['look at row 2, column 7', 'Row 2, column 7: warp 1. It leads to row 3, column 7. No clear way leads there.'],
  ])('%s costs nothing, and says: %s', async (line, text) => {
    const session = sessionOf(maze(GRID));
    expect(await type(session, line)).toMatchObject({ outcome: 'done', text });
    expect(session.canUndo).toBe(false);
  });

  it.each(['row 0', 'row 4', 'column 8', 'look 9 1'])('%s is refused with the size of the maze', async (line) => {
    const reply = await type(sessionOf(maze(GRID)), line);
    expect(reply).toMatchObject({ outcome: 'refused', text: 'The maze has only 3 rows and 7 columns.' });
  });

  it.each(['row', 'look 3'])('%s asks for what is missing', async (line) => {
    expect((await type(sessionOf(maze(GRID)), line)).outcome).toBe('question');
  });

  it('in a line of keys, LOOK R looks and then steps right', async () => {
    const session = sessionOf(maze(GRID));
    await type(session, 'look r');
    expect(session.state.steps).toBe(1);
  });
});

describe('the announcement after a step', () => {
  it('tells the position and what is on each side', () => {
    expect(viewAfter(GRID, 'r').announcement).toBe(
      'Row 2, column 3. Up is a wall, down is floor, left is floor and right is floor.',
    );
  });

  it('begins with any danger, to the player or to a hostage', () => {
    expect(viewAfter('EPo.H', 'r br').announcement).toMatch(
      /^Danger: a blast reaches you in 3 steps\. Danger: the hostage at row 1, column 5 is in the blast\./,
    );
    expect(viewAfter('EPo..', 'r br l').announcement).toMatch(
      /^You are clear of the blast\. A lit bomb at row 1, column 4 explodes in 2 steps\..*right is floor in the blast/,
    );
  });

  it('counts the steps only once they run short', () => {
    expect(viewAfter('P.E', 'w', 7).announcement).not.toContain('steps left');
    expect(viewAfter('P.E', 'w w', 7).announcement).toContain('Only 5 steps left.');
  });
});

describe('a held arrow', () => {
  it.each([
    ['onto floor', 'P..E', '', 50, true],
    ['onto a hostage', 'PH.E', '', 50, true],
    ['out of a blast', 'EPo...', 'r bl', 50, true],
    ['into a box', 'PB.E', '', 50, false],
    ['onto a bomb', 'Po.E', '', 50, false],
    ['onto a warp', 'P1.1E', '', 50, false],
    ['through the exit', 'PE', '', 50, false],
    ['into a coming blast', 'EPo..', 'r br l', 50, false],
    ['as a bomb goes off', 'EPo.....', 'r bl r r', 50, false],
    ['on the last step', 'P..E', '', 1, false],
  ])('%s walks on only if that can be walked back', (_, grid, keys, limit, walks) => {
    expect(viewAfter(grid, keys, limit).safeSteps.includes('r')).toBe(walks);
  });
});

describe('an ending', () => {
  it('by a blast shows the squares that it covered, also in a saved game', () => {
    const game = maze('EPo.H');
    const state = game.decode(JSON.parse(JSON.stringify(game.encode(after(game.start().state, 'r br l w w'))))).state;
    expect(game.view(state)).toMatchObject({
      ending: { cause: 'hostage-hit' },
      blasted: [2, 3, 4].map((column) => ({ row: 0, column })),
    });
  });

  it.each([
    ['01-first-steps', '', 'perfect'],
    ['01-first-steps', 'w', undefined],
    ['19-cell-block', '', 'par'],
  ])('of %s after "%s" and its solution is rated %s', (name, delay, rating) => {
    const game = shipped(name);
    expect(game.view(after(game.start().state, `${delay} ${NOTES[name].solution}`)).ending.rating).toBe(rating);
  });
});
