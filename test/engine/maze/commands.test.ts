import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SaveError } from '../../../src-main/engine/core/errors';
import { KEYS, press } from '../../../src-main/engine/maze/rules/moves';
import { smallMaze } from '../../generators/smallMazes';
import { after, maze, shipped } from '../../support/mazes';
import { MemorySaves, sessionOf, type } from '../../support/session';

async function typed(grid, ...lines) {
  const game = maze(grid);
  const session = sessionOf(game);
  const reply = await type(session, ...lines);
  return { ...reply, ...game.standing(session.state), grid: game.report(session.state).grid.join(' ') };
}

describe('keys and words', () => {
  it.each(['r d', 'R, D', 'move east then go south', 'right. down!', 'please move e and step down'])(
    '%s moves twice',
    async (line) => {
      expect(await typed('P.. ..E', line)).toMatchObject({ outcome: 'done', grid: '... .PE' });
    },
  );

  it.each([['bl'], ['BOMB LEFT'], ['lay a bomb to the west'], ['bomb', 'left'], ['bomb', 'l']])(
    '%s lays a bomb',
    async (...lines) => {
      expect((await typed('Po.E', 'r', ...lines)).grid).toBe('@P.E');
    },
  );

  it('w waits, and does not go west', async () => {
    expect(await typed('.P.E', 'w')).toMatchObject({ grid: '.P.E', turn: 1 });
  });

  it('a question does not swallow a new command', async () => {
    expect(await typed('Po.E', 'r', 'bomb', 'move right')).toMatchObject({ grid: '..PE' });
  });

  it('a line with an unknown word does nothing at all, and names the word', async () => {
    expect(await typed('P...E', 'r r xyzzy')).toMatchObject({
      outcome: 'unknown-noun',
      turn: 0,
      text: expect.stringContaining('"xyzzy"'),
    });
    expect(await typed('P...E', 'xyzzy r')).toMatchObject({ outcome: 'unknown-verb', turn: 0 });
  });

  it('common commands stay whole in a line of keys', () => {
    expect(maze('PE').parser().split('r r bu save My v1.2, undo step q!')).toEqual([
      'r',
      'r',
      'bu',
      'save My v1.2',
      'undo step',
      'q!',
    ]);
  });

  it('q gives up, can be undone, and a second q opens the menu', async () => {
    expect((await typed('P.E', 'q')).status).toBe('lost');
    expect((await typed('P.E', 'q', 'cz')).status).toBe('playing');
    expect((await typed('P.E', 'q', 'q')).leave).toBe('menu');
    expect((await typed('P.E', 'q!')).leave).toBe('exit');
  });

  it('the counts are always in sight', async () => {
    expect((await typed('PoHH.E', 'r r')).text).toContain('Steps 2 of 50 | Hostages 1 freed, 1 left | Bombs 1 of 3');
  });

  it('completes the last words of a line', () => {
    expect(maze('PE').parser().complete('r r bomb le')).toEqual(['r r bomb left']);
  });

  it('no line makes the parser throw', () => {
    const game = maze('P.E');
    const word = fc.oneof(
      fc.constantFrom(
        ...'go to bomb move 3 , . q save the r w look row column hostage warp exit constructor __proto__'.split(' '),
      ),
      fc.string(),
    );
    fc.assert(
      fc.property(fc.array(word, { maxLength: 6 }), (words) => {
        const parser = game.parser();
        for (const clause of parser.split(words.join(' '))) {
          const reading = parser.parse(clause, game.start().state);
          if (reading.kind === 'command')
            expect(game.apply(game.start().state, reading.command).passages).not.toEqual([]);
          if (reading.kind === 'unclear') expect(reading.passages).not.toEqual([]);
        }
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe('GO TO', () => {
  it('walks a shortest way, through warps, as one command', async () => {
    expect(await typed('P1.....1.E', 'go to 1 9')).toMatchObject({ grid: '.1.....1PE', turn: 2 });
    expect((await typed('P...E', 'go to row 1, column 4', 'cz')).turn).toBe(0);
  });

  it.each([
    ['H...P.HE', 'go to hostage', 'H.....PE'],
    ['HXP.H.oE', 'go to the nearest hostage', 'HX..P.oE'],
    ['P.o.E', 'go to bomb', '..P.E'],
    ['1P2X12E', 'go to warp 2', '1.2X1PE'],
    ['P.E', 'go to hostage', 'P.E'],
  ])('in %s, %s walks to the nearest that can be reached, if any', async (grid, line, expected) => {
    expect((await typed(grid, line)).grid).toBe(expected);
  });

  it('is spelt out key by key for the replay of a win', () => {
    const game = maze('P1X1.o.XE');
    const win = ['go to bomb', 'bomb right', 'go to 1 5', 'wait', 'z', 'r', 'go to exit'];
    expect(game.keysOfWin(win).join(' ')).toBe('r r r br l w w r r r r');
    expect(game.keysOfWin(win.slice(1))).toBeUndefined();
  });

  it('pushes only a box that is next to the player', async () => {
    expect((await typed('PB..E', 'go to 1 2')).grid).toBe('.PB.E');
    expect((await typed('PB..E .....', 'go to 1 4')).grid).toBe('.B.PE .....');
    expect(await typed('P.B.E', 'go to 1 3')).toMatchObject({ outcome: 'refused', turn: 0 });
  });

  it('goes round a bomb that would be thrown away, and round the exit', async () => {
    expect((await typed('Poooo.E .......', 'go to 1 4', 'go to 1 6')).grid).toBe('....oPE .......');
    expect(await typed('PE. ...', 'go to 1 3')).toMatchObject({ status: 'playing', turn: 4 });
  });

  it('stops rather than walk into a blast', async () => {
    expect(await typed('Po.E', 'r br l w', 'go to 1 2')).toMatchObject({
      outcome: 'refused',
      status: 'playing',
      turn: 3,
    });
  });

  it.each([
    ['go to 1 3', /wall/],
    ['go to 9 9', /edge/],
    ['go to 1 4', /no clear way/],
    ['go to 1 1', /already/],
  ])('%s is refused with the reason', async (line, reason) => {
    expect(await typed('P.X.E', line)).toMatchObject({
      outcome: 'refused',
      turn: 0,
      text: expect.stringMatching(reason),
    });
  });

  it('never kills', () => {
    for (let seed = 1; seed <= 150; seed++) {
      const { game, state } = smallMaze(seed);
      for (let square = 0; square < 24; square++) {
        const goal = { row: square % 4, column: square >> 2 };
        expect(game.apply(state, { verb: 'go to', goal }).state.ending).not.toBe('blown-up');
      }
    }
  });
});

describe('undo and saves', () => {
  const keys = fc.array(fc.constantFrom(...KEYS), { maxLength: 60, size: 'max' });

  it('undoing everything gives the start, and redoing everything the end', async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(500), keys, async (seed, lines) => {
        const session = sessionOf(smallMaze(seed).game);
        const start = session.state;
        await type(session, 'look', ...lines);
        const end = session.state;
        await type(session, 'look', ...lines.map(() => 'cz'));
        expect(session.state).toEqual(start);
        await type(session, 'look', ...lines.map(() => 'rz'));
        expect(session.state).toEqual(end);
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  it('every position of play can be saved and read back', () => {
    fc.assert(
      fc.property(fc.nat(500), keys, (seed, pressed) => {
        const { game, state: start } = smallMaze(seed);
        const state = pressed.reduce((position, key) => press(position, key).state, start);
        expect(game.decode(JSON.parse(JSON.stringify(game.encode(state))))).toEqual({ state, notes: [] });
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('a save keeps its map when the file is edited', async () => {
    const saves = new MemorySaves();
    await type(sessionOf(maze('P.HE'), { saves }), 'r', 'save');
    const edited = sessionOf(maze('PXXHE'), { saves });
    expect((await type(edited, 'load')).text).toContain('edited');
    await type(edited, 'r r');
    expect(edited.state.ending).toBe('escaped');
  });

  it.each([
    [{ bombs: 4 }, /bombs/],
    [{ player: { row: 0, column: 0 } }, /nobody can stand/],
    [{ player: { row: 99, column: 0 } }, /nobody can stand/],
    [{ steps: 999 }, /limit/],
    [{ terrain: ['..E', '.'] }, /differ in length/],
    [{ terrain: ['.1E'] }, /twin/],
    [{ fuses: [{ row: 0, column: 0, steps: 1 }] }, /lit bomb/],
    [{ ending: 'escaped' }, /away from the exit/],
  ])('an impossible save is refused: %j', (change, reason) => {
    const game = shipped('03-knock-knock');
    const decode = () => game.decode({ ...game.encode(after(game.start().state, 'u u')), ...change });
    expect(decode).toThrow(SaveError);
    expect(decode).toThrow(reason);
  });
});
