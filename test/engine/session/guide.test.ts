import { describe, expect, it } from 'vitest';
import { InlineSolver } from '../../../src-main/app/search/inlineSolver';
import { SearchCancelled } from '../../../src-main/engine/session/solver';
import { shippedWorld } from '../../support/games';
import { maze } from '../../support/mazes';
import { followHints, sessionOf, type } from '../../support/session';

const castle = shippedWorld('castle');
// Seven steps win it, so three can be wasted and the fourth cannot.
const corridor = maze('P....H.E', 10);

describe('HINT', () => {
  it('gives a nudge, then the goal, and only then the command', async () => {
    const session = sessionOf(castle);
    const hints = [await type(session, 'hint'), await type(session, 'hint'), await type(session, 'hint')];
    expect(hints.map(({ command }) => command !== undefined)).toEqual([false, false, true]);
    expect(new Set(hints.map(({ text }) => text)).size).toBe(3);
    expect(session.canUndo).toBe(false);
  });

  it.each([
    ['the castle', castle],
    ['a maze', maze('PoX.H ..X.. ..X.E', 30)],
  ])('alone wins %s', async (_, game) => {
    const session = sessionOf(game);
    await followHints(session);
    expect(session.standing.status).toBe('won');
  });
});

describe('WINNABLE', () => {
  it('turns to no at the very step that loses', async () => {
    const session = sessionOf(corridor);
    expect((await type(session, 'w w w', 'winnable')).verdict).toBe('winnable');
    expect(await type(session, 'w', 'winnable')).toMatchObject({
      verdict: 'lost',
      text: expect.stringContaining('REWIND'),
    });
  });

  it('does not believe a plan that does not win', async () => {
    const solver = Object.assign(new InlineSolver(), { judge: async () => ({ kind: 'winnable', plan: ['r', 'r'] }) });
    expect((await type(sessionOf(corridor, { solver }), 'winnable')).verdict).toBe('unknown');
  });

  it('says so when its search is stopped', async () => {
    const solver = Object.assign(new InlineSolver(), { judge: () => Promise.reject(new SearchCancelled()) });
    expect(await type(sessionOf(corridor, { solver }), 'winnable')).toMatchObject({
      outcome: 'refused',
      text: 'The search was stopped.',
    });
  });
});

describe('REWIND', () => {
  it.each([4, 5, 6, 7, 8, 9, 10])('goes to the last winnable turn after %i waits, and can be undone', async (waits) => {
    const session = sessionOf(corridor);
    await type(session, 'w '.repeat(waits), 'rewind');
    expect(session.standing).toMatchObject({ turn: 3, status: 'playing' });
    await type(session, 'undo');
    expect(session.standing.turn).toBe(waits);
  });

  it('is offered after a death, and undoes it', async () => {
    const session = sessionOf(castle);
    expect((await type(session, 'east', 'south', 'attack')).text).toContain('REWIND');
    await type(session, 'rewind');
    expect([session.report.room, session.standing.status]).toEqual(['5', 'playing']);
  });

  it('looks past a LOAD of a lost game', async () => {
    const session = sessionOf(corridor);
    await type(session, 'w w w w w', 'save', 'restart', 'r', 'load', 'w', 'rewind');
    expect(session.standing.turn).toBe(1);
  });

  it('changes nothing while the game can be won', async () => {
    const session = sessionOf(corridor);
    expect((await type(session, 'r', 'rewind')).outcome).toBe('refused');
    expect(session.standing.turn).toBe(1);
  });
});

describe('a guide that is off', () => {
  it.each(['hint', 'winnable', 'rewind', 'solution'])(
    'answers %s alike in a lost game and a winnable one',
    async (line) => {
      const winnable = await type(sessionOf(corridor), 'guide off', line);
      expect(await type(sessionOf(corridor), 'guide off', 'w w w w w', line)).toEqual(winnable);
      expect(winnable.outcome).toBe('refused');
    },
  );

  it('is not offered after a loss', async () => {
    expect((await type(sessionOf(castle), 'guide off', 'west')).text).not.toContain('REWIND');
  });
});

it("the guide's help is remembered through UNDO and saves, until a restart", async () => {
  const session = sessionOf(corridor);
  await type(session, 'r', 'hint', 'undo', 'save');
  expect(session.guided).toBe(true);
  await type(session, 'restart');
  expect(session.guided).toBe(false);
  await type(session, 'load');
  expect(session.guided).toBe(true);
});
