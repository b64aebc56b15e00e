import { describe, expect, it } from 'vitest';
import { CASTLE_WIN } from '../../support/castleRoute';
import { shippedWorld } from '../../support/games';
import { maze } from '../../support/mazes';
import { sessionOf, type } from '../../support/session';

const castle = shippedWorld('castle');
const corridor = maze('P....H.E', 20);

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

  it('lose the rest of a line that cz went back into, once a new key is given', async () => {
    const session = sessionOf(corridor);
    expect((await type(session, 'r r', 'cz', 'w', 'rz')).outcome).toBe('refused');
    expect(session.report.grid).toEqual(['.P...H.E']);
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
