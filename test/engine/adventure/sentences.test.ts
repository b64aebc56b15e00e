import { describe, expect, test } from 'vitest';
import { sessionOf, type } from '../../support/session';
import { fixed, flagsIn, person, play, room, sets, thing, worldOf } from '../../support/worlds';

const inn = worldOf({
  roomHolds: 20,
  rooms: [
    {
      ...room('bar', { east: 'yard', north: { to: 'office', door: 'oak' }, south: { to: 'privy', door: 'green' } }),
      details: { 'fire, hearth': 'Logs crackle under a brass kettle.' },
    },
    room('office', { south: { to: 'bar', door: 'oak' } }),
    room('privy', { north: { to: 'bar', door: 'green' } }),
    room('yard', { west: 'bar', east: 'lane' }),
    room('lane', { west: 'yard' }),
  ],
  things: [
    { id: 'green', name: 'green door', door: true, open: true, text: 'Flimsy.' },
    { id: 'oak', name: 'oak door', door: true, locked: true, key: 'key', text: 'Stout.' },
    fixed('counter', 'bar', { surface: true }),
    fixed('drawer', 'bar', { container: true, open: false }),
    fixed('stool', 'bar', { surface: true, vehicle: [] }),
    ...['drain', 'button', 'wheel', 'ivy', 'mat', 'safe'].map((id) => fixed(id, 'bar')),
    thing('key', 'drawer', { name: 'brass key' }),
    thing('torch', 'counter', { switch: 'off', light: true }),
    thing('coat', 'bar', { wearable: true }),
    thing('pearls', 'bar', { name: 'string of pearls' }),
    thing('jeans', 'bar', { name: 'pair of jeans', plural: true }),
    ...['coal', 'bone', 'cork', 'knife', 'book'].map((id) => thing(id, 'bar')),
    ...['c1', 'c2', 'c3'].map((id) => thing(id, 'bar', { name: 'coin' })),
    thing('rope', 'lane'),
  ],
  characters: [person('cook', 'bar', { pronoun: 'she' }), person('dog', 'yard')],
  rules: [
    sets('give coal to cook', 'coal'),
    sets('give book to cook', 'book'),
    sets('give bone to dog', 'bone'),
    sets('put cork in drain', 'cork'),
    sets('cut ivy with knife', 'ivy'),
    sets('push button', 'button'),
    sets('turn wheel', 'wheel'),
    sets('search mat', 'mat'),
    sets('dial 4712', 'code'),
    sets('say swordfish', 'word'),
  ],
});

async function after(...lines) {
  const session = sessionOf(inn);
  const reply = await type(session, ...lines);
  return { ...reply, ...session.report, flags: [...flagsIn(inn, session.state)], turn: session.standing.turn };
}

describe.each(
  Object.entries({
    'a person may come before the thing': {
      coal: ['give the cook the coal', 'give cook coal', 'hand her the coal', 'pass the woman some coal'],
      bone: ['take bone. e. throw the dog a bone', 'take bone. e. feed dog bone'],
    },
    'a verb takes its sense from its objects': {
      cork: ['jam the cork into the drain', 'block the drain with the cork', 'festoon the drain with the cork'],
      book: ['return the book', 'take the book to the cook'],
      ivy: ['slash at the ivy with my knife', 'remove the ivy using the knife'],
      button: ['hit the button', 'activate the button'],
    },
    'measures and filler are passed over': {
      coal: ['give a lump of coal to the cook', 'take coal. here you go', "here's your coal"],
      cork: ['use the cork to block the drain', 'put the cork in the drain to stop the smell'],
      button: [
        'press the stupid button',
        'try pushing the button',
        'give the button a good push',
        'push button, it looks fun',
      ],
    },
    'a question about a thing is the command that answers it': {
      mat: ["what's under the mat?", 'is there anything under the mat', 'x mat. look underneath'],
    },
    'a code may be given in any way': {
      code: ['type 4712 on the safe', 'punch in 4 7 1 2', '4712', 'open the safe with code 4712'],
      word: ['type swordfish', 'swordfish'],
    },
  }),
)('%s', (_, lines) => {
  test.each(Object.entries(lines).flatMap(([flag, some]) => some.map((line) => [line, flag])))(
    '%s',
    async (line, flag) => expect((await after(line)).flags).toEqual([flag]),
  );
});

test.each(['hit the cook with the coal', 'throw the coal at the cook', 'show the coal to the cook'])(
  '"%s" is never taken for a gift',
  async (line) => expect((await after(line)).flags).toEqual([]),
);

test.each([
  ['take coins', ['c1', 'c2', 'c3']],
  ['take two coins', ['c1', 'c2']],
  ['take a couple of coins', ['c1', 'c2']],
  ['take the third coin', ['c3']],
  ['take coin. take another coin', ['c1', 'c2']],
  ['take five coins', []],
  ['put coin on counter. put coin on counter. take coin from counter', ['c1']],
  ['put two coins on counter. put coin on counter. take coins from counter', ['c1', 'c2', 'c3']],
  ['put third coin on counter. take coin from counter', ['c3']],
  ['open drawer. take it', ['key']],
  ["open the drawer and take what's inside", ['key']],
  ['pull out the drawer. take key', ['key']],
  ['take pearls and coal. x pearls. drop them', ['coal']],
  ['x jeans. take it', ['jeans']],
  ['take coal. e. e. take it', ['coal', 'rope']],
  ['take coal. e. e. drop it', []],
  ['e. e. w. w. go get the rope', ['rope']],
  ['pick up and examine the book', ['book']],
  ['take torch. put it back', []],
  ['slip into the coat', ['coat']],
])('"%s" leaves %j in the bag', async (line, bag) => expect((await after(line)).bag).toEqual(bag));

test.each([
  ['look', 'Three coins are lying on the floor.'],
  ['take coins. i', 'You are carrying three coins.'],
  ['unlock door', 'fits the oak door'],
  ['open drawer. take key. put the key in the lock', 'You unlock the oak door'],
  ['open drawer. take key. use key', 'You unlock the oak door'],
  ['open the green door and go through it', 'privy'],
  ['x the open door', 'Flimsy.'],
  ['look in the drawer', '(first opening the drawer)'],
  ['get out of the fire', 'You are not in the fire.'],
  ['cycle the wheel', 'taking that as TURN WHEEL'],
  ['open drawer. take key. unlock the oak door and go in', 'office'],
  ['look east. go that way', 'yard'],
  ['go all the way east', 'lane'],
  ['strap on the coat', 'You put on the coat.'],
  ['close door', 'You close the green door.'],
  ['open drawer. close it', 'You close the drawer.'],
  ['open drawer. take it', '(the brass key)'],
  ['turn wheel. turn the wheel around', 'That does nothing for the wheel just now.'],
  ['block the drain with the cork', '(taking that as PUT CORK IN DRAIN)'],
  ['flip the torch on', 'You turn the torch on.'],
  ['take a seat', 'You get on the stool.'],
  ['take the kettle', 'nothing to be done with the kettle'],
  ['take the red key', 'You see no "red key" here.'],
  ['look up', 'nothing overhead'],
  ['e. e. w. w. take rope', 'You last saw it in the lane.'],
  ['go east 51 times', '50 times at most'],
])('"%s" says "%s"', async (line, said) => expect((await after(line)).text).toContain(said));

test.each(['go east twice', 'e x2', 'go two rooms east', 'e e'])('"%s" takes two steps', async (line) => {
  expect(await after(line)).toMatchObject({ room: 'lane', turn: 2 });
});

test('IT is what a refusal has just named', async () => {
  const session = play({
    rooms: [
      room('hall', { north: { to: 'yard', needs: { set: 'open' }, blocked: 'The window is shut.' } }),
      room('yard'),
    ],
    things: [thing('rope', 'hall'), fixed('window', 'hall')],
    rules: [sets('open window', 'open')],
  });
  expect((await type(session, 'x rope', 'n', 'open it')).text).toBe('open!');
});

test.each(['exit', 'exit sign', '1', 'the former'])('"%s" answers "Which sign?", and does not quit', async (answer) => {
  const session = play({
    things: [thing('a', 'hall', { name: 'exit sign' }), thing('b', 'hall', { name: 'entry sign' })],
  });
  expect(await type(session, 'x sign', answer)).toMatchObject({ text: 'Just the a.' });
  expect((await type(session, 'exit')).leave).toBe('exit');
});

test('a reply agrees with a name that has an article, and with one person who is "they"', async () => {
  const session = play({
    things: [thing('boot', 'hall', { name: 'an old boot' })],
    characters: [
      person('sam', 'hall', { name: 'Sam', proper: true, pronoun: 'they' }),
      person('guards', 'hall', { pronoun: 'they' }),
    ],
  });
  expect((await type(session, 'look')).text).toContain(
    'The old boot is lying on the floor.\nSam is here. The guards are here.',
  );
});

describe('with someone who walks about', () => {
  const house = (steals = []) =>
    play({
      rooms: ['a', 'b', 'c', 'd', 'e'].map((id, at, all) => ({
        ...room(id, { ...(at > 0 && { west: all[at - 1] }), ...(at < 4 && { east: all[at + 1] }) }),
        name: `cell${id}`,
      })),
      things: [thing('spoon', 'bag')],
      characters: [person('butler', 'e', { kind: 'roamer', pronoun: 'he', route: [...'edcbabcd'], steals, lair: 'e' })],
    });

  test('WAIT FOR ends when he comes, and FOLLOW goes the way that he went', async () => {
    const session = house();
    await type(session, 'wait until the butler comes');
    expect(session.standing.turn).toBe(4);
    await type(session, 'wait for him to leave', 'follow him');
    expect([session.standing.turn, session.report.room]).toEqual([6, 'b']);
  });

  test('a wait for what never comes costs one turn', async () => {
    const session = play();
    await type(session, 'wait until morning');
    expect(session.standing.turn).toBe(1);
  });

  test('GO TO mentions him once, however long he walks alongside', async () => {
    const session = house();
    await type(session, 'e. e. e. e', 'wait for the butler');
    const { text } = await type(session, 'go to cella');
    expect(text.match(/You pass the butler/g)).toHaveLength(1);
  });

  test('GO TO stops for him only when there is something to steal', async () => {
    const [safe, robbed] = [house(), house(['spoon'])];
    const replies = [];
    for (const session of [safe, robbed]) {
      const start = session.state;
      await type(session, 'e. e. e. e');
      session.jumpTo({ ...start, visited: session.state.visited }, 'return');
      replies.push((await type(session, 'go to celle and drop spoon')).text);
    }
    expect(replies[1]).toMatch(/because the butler is about.*\n\(Not done: drop spoon/);
    expect([safe.report.room, robbed.report.room]).toEqual(['e', 'c']);
  });
});

test.each([
  [1, true],
  [2, false],
])('format %i says "Done." before the ending of a silent rule: %s', async (format, says) => {
  const session = play({ format, things: [thing('lamp', 'hall')], rules: [{ on: 'rub lamp', end: 'won' }] });
  expect((await type(session, 'rub lamp')).text.startsWith('Done.')).toBe(says);
});

test('IN beside a compass exit to the same room is one door', async () => {
  const session = play({ rooms: [room('hall', { north: 'shed', in: 'shed' }), room('shed', { south: 'hall' })] });
  expect((await type(session, 'look')).text.match(/door/g)).toHaveLength(1);
  await type(session, 'go through the door');
  expect(session.report.room).toBe('shed');
});

test.each([
  ['Brilliant! That button looks useful, so press it', 'button'],
  ['Right, let me press the button in case it does something', 'button'],
  ['I bet the cork would fit in that drain', 'cork'],
  ['fool the cook into thinking that it is winter with the coal', 'coal'],
  ['give the wheel a jolly good twirl', 'wheel'],
  ['hunt for a spare key somewhere beneath the mat', 'mat'],
  ['reach into the mat', 'mat'],
  ['install the cork', 'cork'],
  ['I wonder if I can turn the wheel', 'wheel'],
  ["Nice place. Turn the wheel and see what's for supper", 'wheel'],
  ['take coal. Coal to the cook!', 'coal'],
  ['Before I press the button I want to think, so turn the wheel', 'wheel'],
])('the command is found among the chatter of "%s"', async (line, flag) => {
  const { flags, text } = await after(line);
  expect(flags).toEqual([flag]);
  expect(text).not.toMatch(/HINT|Not done|You see no/);
});

test.each(["I don't want to press the button", 'never press the button', 'give the coal to the king'])(
  'no command is made of "%s"',
  async (line) => expect(await after(line)).toMatchObject({ flags: [], turn: 0 }),
);

test.each([
  'e. e. nip back over to the bar',
  'e. e. go down to the bar',
  'e. I think I will wander back west for a bit',
  'e. e. back to the cook',
])('"%s" ends in the bar', async (line) => expect(await after(line)).toMatchObject({ room: 'bar', outcome: 'done' }));

test('a light with no switch is lit already', async () => {
  const session = play({ things: [thing('lantern', 'hall', { light: true })] });
  expect((await type(session, 'light lantern')).text).toBe('The lantern is giving light already.');
});
