import { describe, expect, it } from 'vitest';
import { CASTLE_WIN } from '../../support/castleRoute';
import { mazeOf, shippedWorld } from '../../support/games';
import { sessionOf, type } from '../../support/session';

const castle = shippedWorld('castle');
const corridor = mazeOf(20, ['P....H.E']);

describe('undo and redo', () => {
  it('take back a whole typed line as one step', async () => {
    const session = sessionOf(castle);
    await type(session, 'east. pick egg then east', 'undo');
    expect(session.report).toEqual({ room: '1', bag: [] });
    await type(session, 'redo');
    expect(session.report).toEqual({ room: '3', bag: ['egg'] });
  });

  it('go one key at a time under the maze keys cz and rz', async () => {
    const session = sessionOf(corridor);
    await type(session, 'r r r cz');
    expect(session.standing.turn).toBe(2);
    await type(session, 'cz', 'rz');
    expect(session.standing.turn).toBe(2);
    await type(session, 'undo');
    expect(session.standing.turn).toBe(0);
  });

  it('find nothing left by a refusal, a misunderstood line, a look or SAVE', async () => {
    const session = sessionOf(castle);
    const reply = await type(session, 'north', 'frobnicate', 'look', 'inventory', 'save', 'score', 'help', 'undo');
    expect(reply).toMatchObject({ outcome: 'refused', text: 'There is nothing to undo.' });
  });

  it('lose the way forward once a new command is given', async () => {
    const session = sessionOf(castle);
    expect((await type(session, 'east', 'undo', 'south', 'redo')).outcome).toBe('refused');
    expect(session.report.room).toBe('4');
  });

  it('work after an ending', async () => {
    const session = sessionOf(castle);
    await type(session, ...CASTLE_WIN, 'undo');
    expect(session.standing.status).toBe('playing');
    await type(session, 'redo');
    expect(session.standing.status).toBe('won');
  });

  it('reach across RESTART and LOAD', async () => {
    const session = sessionOf(castle);
    await type(session, 'east', 'save', 'east', 'restart', 'load');
    const rooms = [session.report.room];
    while (session.canUndo) {
      await type(session, 'undo');
      rooms.push(session.report.room);
    }
    expect(rooms).toEqual(['2', '1', '3', '2', '1']);
  });

  it('have no limit', async () => {
    const session = sessionOf(castle);
    const start = session.state;
    for (let turn = 0; turn < 1500; turn++) await type(session, 'east', 'west');
    for (let turn = 0; turn < 3000; turn++) await type(session, 'undo');
    expect(session.state).toBe(start);
  });
});

describe('a line', () => {
  it('halts at its first failure and names what was left', async () => {
    const session = sessionOf(castle);
    const reply = await type(session, 'east. north. pick egg');
    expect(reply.outcome).toBe('refused');
    expect(reply.text).toContain('Not done: pick egg');
    expect(session.report).toEqual({ room: '2', bag: [] });
  });

  it('that ends the game is done, whatever followed', async () => {
    const reply = await type(sessionOf(corridor), 'r r r r r r r r r');
    expect(reply.outcome).toBe('done');
    expect(reply.text).toContain('Not done: r, r');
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
