import { expect, test } from 'vitest';
import { DIRECTIONS } from '../../../src-main/engine/adventure/language/directions';
import { type } from '../../support/session';
import { play, room, thing, worldOf } from '../../support/worlds';

const CHUTE = [
  room('hall', { east: 'landing' }),
  room('landing', { west: 'hall', down: { to: 'cellar', kind: 'hole' } }),
  room('cellar', { north: 'yard' }),
  room('yard', { south: 'cellar', up: 'hall' }),
];

test('BACK is refused at a drop, and the trail is unchanged', async () => {
  const session = play({ rooms: CHUTE });
  await type(session, 'e', 'd');
  const before = session.state;
  expect(await type(session, 'back')).toMatchObject({
    outcome: 'refused',
    text: 'You cannot go back: no way leads from here to the landing.',
  });
  expect(session.state).toBe(before);
});

test('BACK needs an open way', async () => {
  const session = play({
    rooms: [
      room('hall', { east: 'vault' }),
      room('vault', { west: { to: 'hall', needs: { without: 'gold' }, blocked: 'Too heavy.' } }),
    ],
    things: [thing('gold', 'vault')],
  });
  expect((await type(session, 'e', 'pick gold', 'back')).text).toBe('Too heavy.');
  await type(session, 'drop gold', 'back');
  expect([session.report.room, session.standing.turn]).toEqual(['hall', 4]);
});

test('a trail of any depth survives a save', () => {
  const game = worldOf();
  const [move, back] = [game.world.verbs.verb('move'), game.world.verbs.verb('back')];
  let { state } = game.start();
  for (let step = 0; step < 20_000; step++)
    ({ state } = game.apply(state, { verb: move, direction: step % 2 ? 'west' : 'east' }));
  ({ state } = game.decode(JSON.parse(JSON.stringify(game.encode(state)))));
  while (state.trail) ({ state } = game.apply(state, { verb: back }));
  expect([state.room, state.turn]).toEqual(['hall', 40_000]);
});

test('GO TO spends a turn on each step, and is one step to undo', async () => {
  const session = play();
  expect((await type(session, 'e', 'e', 'go to hall')).text).toMatch(/^\(going west and west\)\nhall\n/);
  expect(session.standing.turn).toBe(4);
  await type(session, 'undo');
  expect(session.report.room).toBe('pantry');
});

test('GO TO knows only rooms that have been seen', async () => {
  expect(await type(play(), 'go to pantry')).toMatchObject({ outcome: 'unknown-noun' });
});

test('GO TO stops when something happens', async () => {
  const session = play({
    things: [thing('ham', 'pantry')],
    rules: [{ on: 'player enters kitchen', needs: { carrying: 'ham' }, say: 'A dog looks up.' }],
  });
  expect((await type(session, 'e', 'e', 'pick ham', 'go to hall')).text).toMatch(
    /A dog looks up.\n\(You stop here, short of the hall.\)$/,
  );
  expect(session.report.room).toBe('kitchen');
});

test('GO TO stops short of a death', async () => {
  const session = play({
    things: [thing('ham', 'pantry')],
    rules: [{ on: 'player enters hall', needs: { carrying: 'ham' }, end: 'dead' }],
  });
  await type(session, 'e', 'e', 'pick ham', 'go to hall');
  expect([session.report.room, session.standing.status]).toEqual(['kitchen', 'playing']);
});

test('neither GO TO nor a mended typo takes a one-way step', async () => {
  const session = play({ rooms: CHUTE });
  expect((await type(session, 'e', 'd', 'n', 'u', 'go to cellar')).text).toContain('Type DOWN if you mean to go.');
  expect((await type(session, 'dwon')).text).toContain('If you meant DOWN');
  expect(session.report.room).toBe('landing');
});

test.each(['climb the stairs', 'go upstairs', 'ascend', 'u', 'go up the steps', 'use staircase'])(
  '"%s" takes the stairs',
  async (line) => {
    const session = play({ rooms: [room('hall', { up: 'attic' }), room('attic', { down: 'hall' })] });
    await type(session, line);
    expect(session.report.room).toBe('attic');
  },
);

test.each([
  ['enter the glasshouse', 'glasshouse'],
  ['go to the glasshouse', 'glasshouse'],
  ['take the crooked stair', 'cellar'],
  ['climb the crooked stair', 'cellar'],
  ['enter the cellar', 'cellar'],
])('an exit answers to what the room has told of it, and to where it leads: "%s"', async (line, reached) => {
  const exits = {
    east: { to: 'glasshouse', text: 'A glasshouse is east.' },
    up: 'attic',
    down: { to: 'cellar', text: 'A crooked stair goes down.' },
  };
  const session = play({
    rooms: [
      room('hall', exits),
      room('glasshouse', { west: 'hall' }),
      room('attic', { down: 'hall' }),
      room('cellar', { up: 'hall' }),
    ],
  });
  await type(session, line);
  expect(session.report.room).toBe(reached);
});

test('all twelve directions can be walked', async () => {
  const lines = ['n', 's', 'e', 'w', 'ne', 'north-west', 'go south east', 'SW', 'u', 'd', 'go inside', 'out'];
  const rooms = [
    room('hub', Object.fromEntries(DIRECTIONS.map((way) => [way, `to-${way}`]))),
    ...DIRECTIONS.map((way) => room(`to-${way}`)),
  ];
  for (const [at, line] of lines.entries()) {
    const session = play({ rooms });
    await type(session, line);
    expect(session.report.room).toBe(`to-${DIRECTIONS[at]}`);
  }
});
