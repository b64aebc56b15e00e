import { describe, expect, test } from 'vitest';
import { sessionOf, type } from '../../support/session';
import { fixed, flagsIn, person, room, sets, thing, worldOf } from '../../support/worlds';

const farm = worldOf({
  roomHolds: 30,
  rooms: [
    {
      ...room('home', { north: 'green', down: 'cellar' }),
      details: { saxifrage: 'Nibbled.' },
    },
    room('cellar', { up: 'home', south: 'boiler' }),
    room('boiler', { north: 'cellar' }),
    room('green', {
      south: 'home',
      west: 'dairy',
      north: { to: 'store', door: 'hatch' },
      east: { to: 'copse', needs: { set: 'roped' }, blocked: 'It has no handrope.' },
    }),
    room('dairy', { east: 'green' }),
    room('store', { south: 'green' }),
    room('copse', { west: 'green' }),
  ],
  things: [
    { id: 'hatch', name: 'hatch', door: true, locked: true, text: 'Padlocked.' },
    ...['press', 'machine', 'lever', 'glider', 'fern'].map((id) => fixed(id, 'home')),
    fixed('bridge', 'green'),
    fixed('fountain', 'green'),
    fixed('palm', 'dairy', { name: 'date palm' }),
    thing('jug', 'home', { text: [{ when: { set: 'filled' }, say: 'Full of water.' }, { say: 'Empty.' }] }),
    fixed('locker', 'home', { container: true }),
    thing('parka', 'locker'),
    thing('paper', 'clerk'),
    ...['toad', 'pod', 'rope', 'candle'].map((id) => thing(id, 'home')),
    ...['form', 'photograph', 'badge', 'mail'].map((id) => thing(id, 'bag')),
    ...['poster', 'coffee', 'lard'].map((id) => thing(id, 'nowhere')),
  ],
  characters: [
    person('clerk', 'green', {
      name: 'Mrs Quill',
      proper: true,
      pronoun: 'she',
      topics: {
        'trouble, biscuit': { ask: 'What is the matter?', say: 'Gout.' },
        'advice, toy': { ask: 'How do I get him to come?', say: 'Squeak.' },
        'ticket, fare': { ask: 'How much is a ticket?', say: 'A penny. Will you have one?' },
        buy: { ask: 'One ticket, please.', say: 'Clipped.', do: [{ set: 'booked' }] },
        boots: { ask: 'Where are the boots?', say: 'In the locker.' },
        'saffron, price': { ask: 'How much is saffron?', say: 'Twenty.' },
      },
    }),
  ],
  rules: [
    sets('tie rope to bridge', 'roped'),
    sets('fill jug', 'filled', { needs: { in: 'green' }, otherwise: { say: 'Not here.' } }),
    sets('give jug to clerk', 'watered'),
    sets('give badge to clerk', 'swapped'),
    sets('put toad on fern', 'perched'),
    sets('dial 1926', 'dialled', { needs: { in: 'green' } }),
    sets(['fly', 'fly glider'], 'flown'),
    sets('oil lever', 'oiled', { needs: { carrying: 'lard' }, otherwise: { say: 'You have no grease.' } }),
    { on: 'put mail in glider', say: 'Keep hold of it, and fly.' },
    { on: 'pull press', say: 'Clank.', do: [{ move: 'poster', to: 'bag' }, { set: 'printed' }] },
    sets('stir machine', 'stirred'),
    sets('dance with clerk', 'danced'),
    { on: ['put pod in machine', 'push machine'], say: 'It screams.', do: [{ move: 'coffee', to: 'bag' }] },
    {
      on: ['give form to clerk', 'give photograph to clerk'],
      say: 'She files both.',
      do: ['form', 'photograph'].map((move) => ({ move, to: 'nowhere' })),
    },
  ],
});

async function after(...lines) {
  const session = sessionOf(farm);
  const reply = await type(session, ...lines);
  return { ...reply, ...session.report, flags: [...flagsIn(farm, session.state)].sort() };
}

describe('a sentence is carried through', () => {
  test.each([
    [['n. s', 'take the jug and fill it at the fountain'], 'filled'],
    [['take jug. n. fill jug. s', 'bring the water to Mrs Quill'], 'filled watered'],
    [['take the toad and put him on the fern'], 'perched'],
    [['print the poster'], 'printed'],
    [['put the pod in the machine and stir'], 'stirred'],
    [['n', 'give Mrs Quill the badge and waltz with her'], 'danced swapped'],
    [['take jug. n', 'give the badge to Mrs Quill with the jug'], 'swapped watered'],
    [['n', 'how much is a ticket?', 'yes please'], 'booked'],
    [['take off'], 'flown'],
    [['load the mail into the glider and take off'], 'flown'],
    [['n. s', 'go to the store and try 1926 on the lock'], 'dialled'],
    [['n', 'Mrs Quill, would you swap it for my badge?'], 'swapped'],
  ])('%j sets %s', async (lines, flags) => expect((await after(...lines)).flags.join(' ')).toBe(flags));

  test.each([
    [['take rope. n. tie rope to bridge', 'cross the bridge'], 'copse'],
    [['n. w', 'go home'], 'home'],
    [['n. w', 'take the badge home'], 'home'],
    [['n', 'roll west through the gap'], 'dairy'],
    [['go down to the boiler'], 'boiler'],
    [['d. s. n', 'go back out'], 'home'],
  ])('%j ends in the %s', async (lines, room) => expect((await after(...lines)).room).toBe(room));

  test.each([
    [['put the pod in the machine and make a coffee'], /It screams\.$/],
    [['take pod', 'put the pod in the machine and press the machine'], /^It screams\.$/],
    [['take the parka and check its pockets'], /Just the parka\./],
    [['n', 'give Mrs Quill the form and the photograph'], /^She files both\.$/],
    [['n. s', 'go give Mrs Quill my form and photograph'], /She files both\.$/],
  ])('%j does not fail at what is done', async (lines, text) => expect((await after(...lines)).text).toMatch(text));
});

test.each([
  [['n', 'cross the bridge'], /^It has no handrope\.$/],
  [['n. s', 'x fountain'], /You last saw it in the green\.$/],
  [['look around for some cheese'], /^You see no sign of any cheese.* You could try the press, /],
  [['n and look for a spade'], /You see no sign of any spade/],
  [['take candle', 'grease the lever with the candle'], /^The candle is no help with the lever\./],
  [['pick some saxifrage and feed it to the fern'], /saxifrage/],
])('the refusal of %j says what is lacking', async (lines, text) => expect((await after(...lines)).text).toMatch(text));

test.each([
  ['ask Mrs Quill how to get Biscuit to come out', /Squeak\./],
  ['ask Mrs Quill how I can get back inside', /Squeak\./],
  ['why has the wheel stopped?', /Gout\./],
  ["I'd like to buy some saffron", /Twenty\./],
  ['where are the boots and the saffron?', /In the locker\.[^]*Twenty\./],
  ['where can I get some dates?', /^Mrs Quill points west, the way to the dairy\./],
  ["I'll have your paper in a minute", /at your word/],
])('"%s" gets the answer that there is', async (line, text) => expect((await after('n', line)).text).toMatch(text));

test.each([
  ['where is my torch?', 'Mrs Quill cannot tell you where your torch is.'],
  ['have you got a spare windlass I could borrow?', 'Mrs Quill offers you no windlass.'],
  ['ask Mrs Quill if she has any cheese', 'Mrs Quill offers you no cheese.'],
  ['could I have some paper?', 'Mrs Quill is not ready to part with the paper.'],
  [
    'Mrs Quill, how do I knot the rope?',
    'Mrs Quill has no ready answer as to how to knot the rope, but another question may bring it out.',
  ],
  ['Mrs Quill, do you have the mail?', 'You already have the mail.'],
])('"%s", which has no topic, is denied in its own terms', async (line, text) => {
  expect((await after('n', 'talk', line)).text.split('\n')[0]).toBe(text);
});

describe('what the player has made ready', () => {
  const quarry = worldOf({
    rooms: [
      {
        ...room('ledge', {
          north: { to: 'hut', door: 'door' },
          up: { to: 'loft', needs: { set: 'propped' }, blocked: 'The hatch is too high.' },
        }),
        details: { hut: 'Tin.', hatch: 'Small.' },
      },
      room('hut', { south: 'ledge' }),
      room('loft', { down: 'ledge' }),
    ],
    things: [
      { id: 'door', name: 'hut door', door: true, locked: true, key: 'hairpin', text: 'Shut.' },
      ...['winch', 'slab', 'tiller', 'bell'].map((id) => fixed(id, 'ledge')),
      fixed('trunk', 'ledge', { container: true, locked: true, key: 'key' }),
      thing('silks', 'trunk', { wearable: true }),
      ...['hairpin', 'key', 'clapper', 'thesis'].map((id) => thing(id, 'bag')),
    ],
    characters: [
      person('hob', 'ledge', {
        name: 'Hob',
        proper: true,
        pronoun: 'he',
        topics: {
          ladder: { ask: 'Have you a ladder?', say: 'No.' },
          wages: { ask: 'May I be paid?', needs: { set: 'lowered' }, say: 'Here.', do: [{ set: 'paid' }] },
          thesis: { ask: 'Will you sign my thesis?', say: 'There.', do: [{ set: 'signed' }] },
        },
      }),
    ],
    rules: [
      sets('oil winch', 'oiled'),
      sets('put clapper in bell', 'hung'),
      sets('say hob', 'accused'),
      sets('kick bell', 'propped'),
      { on: 'turn winch', needs: { set: 'oiled' }, say: 'The slab sails down.', do: [{ set: 'lowered' }] },
      { on: 'push tiller', needs: { set: 'hung' }, say: 'Off you go.', do: [{ set: 'afloat' }] },
    ],
  });

  test.each([
    ['lower the slab', ''],
    ['oil winch. lower the slab', 'lowered oiled'],
    ['oil winch. lick the slab', 'oiled'],
    ['take the tiller', ''],
    ['hang the clapper and take the tiller', 'afloat hung'],
    ['tell Hob that the slab is down', ''],
    ['oil winch. turn winch. tell Hob that the slab is down', 'lowered oiled paid'],
    ['please sign my thesis', 'signed'],
    ['Hob, may I borrow a ladder?', ''],
  ])('"%s" sets "%s"', async (line, flags) => {
    const session = sessionOf(quarry);
    await type(session, line);
    expect([...flagsIn(quarry, session.state)].sort().join(' ')).toBe(flags);
  });

  test.each([
    ['pick the hut lock with the hairpin', /^You unlock the hut door/],
    ['unlock the hut', /^You unlock the hut door/],
    ['unlock the trunk and put on the silks', /You put on the silks\.$/],
    ['try the hatch', /^The hatch is too high\.$/],
    ['go to the hut, unlock the door and go in', /There is a door to your south\.$/],
  ])('"%s" is done to what it means', async (line, text) =>
    expect((await type(sessionOf(quarry), line)).text).toMatch(text),
  );
});

describe('in an orchard', () => {
  const orchard = worldOf({
    roomHolds: 30,
    rooms: [room('orchard', { south: 'lodge' }), room('lodge', { north: 'orchard', south: 'outside' })],
    things: [
      fixed('tree', 'orchard', { name: 'apple tree', text: 'It is slim enough to shake.' }),
      ...['barbell', 'anvil', 'tank', 'coat', 'reed'].map((id) => fixed(id, 'orchard')),
      thing('apple', 'nowhere'),
      thing('hammer', 'orchard'),
      thing('buttons', 'bag'),
      thing('cup', 'bag', { text: [{ when: { unset: 'drunk' }, say: 'It is full of dew.' }, { say: 'Empty.' }] }),
    ],
    characters: [
      person('troll', 'orchard', { pronoun: 'he', topics: { riddle: { ask: 'What is the riddle?', say: 'Guess.' } } }),
    ],
    verbs: [{ id: 'sew', words: ['sew'] }],
    rules: [
      sets('roll barbell', 'rolled'),
      sets('hammer anvil', 'forged', { needs: { carrying: 'hammer' } }),
      sets('sew buttons on coat', 'sewn'),
      sets('search coat', 'searched'),
      sets('cut reed', 'felled'),
      sets('give cup to troll', 'drunk'),
      sets('dig', 'dug'),
      { on: 'stand on anvil', say: 'You reach the apple.', do: [{ move: 'apple', to: 'bag' }] },
      sets('put cup on tank', 'fitted'),
      sets('turn tank', 'turned', { needs: { set: 'dug' }, otherwise: { say: 'It needs oil.' } }),
      sets('dial 72', 'tuned'),
      { on: 'player enters outside', say: 'Free.', do: [{ set: 'left' }], end: 'won' },
    ],
  });

  test.each([
    ['lift the barbell', 'rolled'],
    ['hammer the anvil', 'forged'],
    ['sew the buttons on', 'sewn'],
    ['check the pockets of the coat', 'searched'],
    ['gnaw through the reed', 'felled'],
    ['give the dew to the troll', 'drunk'],
    ['dig under the anvil', 'dug'],
    ['72', 'tuned'],
    ['s. n. leave by the front door', 'left'],
  ])('"%s" sets "%s"', async (line, flags) => {
    const session = sessionOf(orchard);
    await type(session, line);
    expect([...flagsIn(orchard, session.state)].join(' ')).toBe(flags);
  });

  test.each([
    ['pick an apple', /^You cannot get at the apple just now\. It is slim enough to shake\.$/],
    ['plug the tank with the buttons', /^It would get you nowhere to plug the tank with the buttons just now\.$/],
    ['get rid of the cup', /^You put the cup down/],
    ['stand on the anvil and get the apple', /^You reach the apple\.$/],
    ['put the cup on the tank and turn the tank', /It needs oil\.$/],
    ['look at the troll and harness him', /"harness"/],
    ['Hello troll, may I get past?', /Guess\./],
    ['ask the troll if he could lift the anvil', /^The troll will not do that/],
  ])('"%s" gets %s', async (line, text) => expect((await type(sessionOf(orchard), line)).text).toMatch(text));
});
