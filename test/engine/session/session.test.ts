import { describe, expect, it } from 'vitest';
import { shippedWorld } from '../../support/games';
import { maze } from '../../support/mazes';
import { sessionOf, type } from '../../support/session';

const castle = shippedWorld('castle');
const corridor = maze('P....H.E', 20);

describe('a line', () => {
  it('halts at its first failure and names what was left', async () => {
    const session = sessionOf(castle);
    const reply = await type(session, 'east. north. pick egg');
    expect(reply.outcome).toBe('refused');
    expect(reply.text).toContain('Not done: pick egg');
    expect(session.report).toEqual({ room: '2', bag: [] });
  });

  it('that wins the game is done, whatever followed', async () => {
    const reply = await type(sessionOf(corridor), 'r r r r r r r r r');
    expect(reply.outcome).toBe('done');
    expect(reply.text).not.toContain('Not done');
  });

  it('is refused past 1,000 characters, by name', async () => {
    const session = sessionOf(castle);
    expect((await type(session, `east${' '.repeat(996)}`)).outcome).toBe('done');
    expect(await type(session, `east${' '.repeat(997)}`)).toMatchObject({
      outcome: 'refused',
      text: expect.stringContaining('1,000'),
    });
    expect(session.report.room).toBe('2');
  });

  it('is repeated by AGAIN', async () => {
    const session = sessionOf(castle);
    expect((await type(session, 'again')).outcome).toBe('refused');
    await type(session, 'east', 'g');
    expect(session.report.room).toBe('3');
  });
});

describe('once a game has ended', () => {
  it.each(['east', 'look', 'inventory', 'save', 'hint', 'back'])('%s does nothing', async (line) => {
    const session = sessionOf(castle);
    await type(session, 'west');
    const { state } = session;
    expect(await type(session, line)).toMatchObject({
      outcome: 'refused',
      text: expect.stringContaining('The game is over'),
    });
    expect(session.state).toBe(state);
  });

  it.each(['undo', 'rewind', 'load', 'restart', 'score', 'help', 'menu', 'exit'])('%s still works', async (line) => {
    expect((await type(sessionOf(castle), 'save', 'west', line)).outcome).toBe('done');
  });
});

it.each(['exit', 'menu', 'restart', 'west. west'])('the score is shown when play stops by "%s"', async (line) => {
  expect((await type(sessionOf(castle), 'east', 'pick egg', line)).text).toContain('$500,000');
});
