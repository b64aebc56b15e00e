import { describe, expect, it } from 'vitest';
import { type } from '../../support/session';
import { play, room, thing } from '../../support/worlds';

const house = () =>
  play({
    goal: 'Get out.',
    rooms: [
      room('hall', { east: 'kitchen', north: { to: 'attic', needs: { set: 'fed' } } }),
      room('kitchen', { west: 'hall', down: 'cellar', east: { to: 'attic', secret: true, needs: { set: 'fed' } } }),
      { ...room('cellar', { up: 'kitchen' }), dark: true },
      { ...room('attic', { south: 'hall' }), points: 2 },
    ],
    things: [
      thing('key', 'hall', { points: 1 }),
      thing('ruby', 'hall', { worth: 5 }),
      thing('chest', 'kitchen', { fixed: true, container: true, locked: true, key: 'key' }),
      thing('fish', 'chest'),
    ],
    characters: [{ id: 'cat', kind: 'bystander', name: 'cat', in: 'kitchen', text: 'Thin.' }],
    rules: [
      { on: 'give fish to cat', do: [{ set: 'fed' }, { points: 4, for: 'cat-food' }] },
      { on: 'player enters attic', end: 'won' },
    ],
    score: { reasons: { 'cat-food': 'feeding the cat' } },
  });

const goals = async (session) => (await type(session, 'goals')).text.split('\n').slice(1);

describe('GOALS, in a world with no journal of its own', () => {
  it('lists a puzzle once it is met, and no secret way', async () => {
    const session = house();
    expect(await goals(session)).toEqual(['Still to do:', '1. Find a way north from the hall.']);
    await type(session, 'east. down');
    expect((await goals(session)).slice(2)).toEqual([
      '2. Find a way to see in the dark place.',
      '3. Unlock the chest.',
      '4. Find out what the cat would be glad of.',
    ]);
  });

  it('moves a puzzle to those done, and back with UNDO', async () => {
    const session = house();
    await type(session, 'take key. east', 'unlock chest');
    expect((await goals(session)).slice(-2)).toEqual(['Done:', '✓ Unlock the chest.']);
    await type(session, 'undo');
    expect(await goals(session)).not.toContain('Done:');
  });

  it('lists a thing that resists only once it has been tried', async () => {
    const session = play({
      things: [thing('lever', 'hall', { fixed: true }), thing('oil', 'hall')],
      rules: [{ on: 'pull lever', needs: { carrying: 'oil' }, do: [{ set: 'pulled' }], otherwise: { say: 'Rusty.' } }],
    });
    expect(await goals(session)).toEqual(['Nothing stands in your way just now, so look about.']);
    await type(session, 'pull lever');
    expect(await goals(session)).toEqual(['Still to do:', '1. Work out what is needed for the lever.']);
    await type(session, 'take oil. pull lever');
    expect((await goals(session)).at(-1)).toBe('✓ Work out what is needed for the lever.');
  });

  it('takes no turn', async () => {
    const session = house();
    await goals(session);
    expect(session.standing.turn).toBe(0);
  });
});

it("the window's objective is the open puzzle that is at hand", async () => {
  const session = play({
    things: [thing('lever', 'kitchen', { fixed: true }), thing('gong', 'pantry', { fixed: true })],
    rules: [{ on: 'pull lever', do: [{ set: 'pulled' }] }],
    journal: [
      { goal: 'Shift the lever.', met: 'lever', done: { set: 'pulled' } },
      { goal: 'Sound the gong.', met: 'gong' },
    ],
  });
  const objectives = [];
  for (const line of ['look', 'east', 'east', 'west', 'pull lever']) {
    await type(session, line);
    objectives.push(session.game.view(session.state).objective);
  }
  expect(objectives).toEqual([undefined, 'Shift the lever.', 'Sound the gong.', 'Shift the lever.', 'Sound the gong.']);
});

describe('FULL SCORE', () => {
  it('says what each point was for', async () => {
    const { text } = await type(house(), 'take all. east. unlock chest. open chest. give fish to cat', 'full score');
    expect(text.split('\n').slice(1)).toEqual([
      '1 point for finding the key',
      '4 points for feeding the cat',
      '5 points for carrying the ruby',
    ]);
  });

  it('counts the finds that are left after a win, and not before', async () => {
    const session = house();
    await type(session, 'take key. east. unlock chest. open chest. give fish to cat. west');
    expect((await type(session, 'full score')).text).not.toContain('missed');
    expect((await type(session, 'north', 'full score')).text).toContain('1 find that you missed');
  });
});
