import { describe, expect, test } from 'vitest';
import { sessionOf, type } from '../../support/session';
import { fixed, flagsIn, person, room, sets, thing, worldOf } from '../../support/worlds';

const using = (on, flag, used, more) => ({
  ...sets(on, flag, more),
  do: [{ set: flag }, { move: used, to: 'nowhere' }],
});

const depot = worldOf({
  roomHolds: 20,
  rooms: [
    {
      ...room('depot', {
        east: 'office',
        north: { to: 'siding', kind: 'path', text: 'The old tramway is north.' },
        up: 'balcony',
      }),
      details: { 'posters, timetable, map': 'Years out of date.', 'overalls, toolbag': 'Oily.' },
    },
    room('office', { west: 'depot', east: 'store' }),
    room('store', { west: 'office' }),
    room('siding', { south: 'depot' }),
    room('balcony', { down: 'depot' }),
  ],
  things: [
    ...['red', 'amber'].map((colour) => fixed(colour, 'depot', { name: `${colour} button` })),
    ...['mast', 'wireless', 'gong', 'tram', 'furnace', 'haystack', 'tank'].map((id) => fixed(id, 'depot')),
    fixed('vice', 'depot', { container: true }),
    fixed('locker', 'depot', { container: true, locked: true, key: 'key' }),
    fixed('heater', 'office', { switch: 'on' }),
    ...['pennant', 'foil', 'rocket', 'chock', 'ingot', 'can', 'key', 'coin', 'flask'].map((id) => thing(id, 'depot')),
    thing('wellies', 'depot', { wearable: true }),
    thing('biscuit', 'locker'),
    thing('ledger', 'store'),
    thing('needle', 'nowhere'),
  ],
  characters: [
    person('clerk', 'office', {
      pronoun: 'she',
      topics: {
        fares: { ask: 'What are the fares?', say: 'Tuppence.' },
        route: { ask: 'Where does it run?', say: 'To the pier.' },
        'driver, husband': { ask: 'Is he back yet?', say: 'Not since noon.' },
        stamp: { ask: 'What have you got there?', say: 'A date stamp.' },
        tea: { ask: 'Are you thirsty?', say: 'Bring me cocoa in that flask.' },
      },
    }),
  ],
  rules: [
    sets('push red', 'red'),
    sets('push amber', 'amber'),
    sets('put pennant on mast', 'pennant'),
    sets('crumple foil', 'foil'),
    sets('light rocket', 'rocket'),
    sets('use wireless', 'wireless', { say: 'London answers.' }),
    sets('dial 47', 'tuned'),
    sets('pour can into tank', 'tank', { say: 'The diesel gurgles in.' }),
    using('put chock under tram', 'chock', 'chock'),
    sets('push tram', 'tram', { needs: { set: 'chock', unset: 'tram' } }),
    using('put ingot in furnace', 'ingot', 'ingot', { say: 'You melt it down.' }),
    { ...sets('search haystack', 'needle'), do: [{ set: 'needle' }, { move: 'needle', to: 'bag' }] },
    sets('give coin to clerk', 'paid'),
    sets('give flask to clerk', 'flask'),
    sets('knock mast', 'knocked'),
    sets('knock mast', 'knocked-twice'),
    { on: 'ring gong', say: 'Bong.' },
  ],
});

async function after(...lines) {
  const session = sessionOf(depot);
  const reply = await type(session, ...lines);
  return { ...reply, ...session.report, flags: [...flagsIn(depot, session.state)].sort() };
}

describe('a rule', () => {
  test.each([
    ['run the pennant up the mast', 'pennant'],
    ['wrinkle the foil a little', 'foil'],
    ['set off the rocket', 'rocket'],
    ['call London on the wireless', 'wireless'],
    ['tune the wireless to channel 47', 'tuned'],
    ['pour the diesel into the tank', 'tank'],
    ["pour what's left in the can into the tank", 'tank'],
    ['pull a needle out of the haystack', 'needle'],
    ['take coin. e. pay the fare', 'paid'],
    ['take can. top up the tank from the can', 'tank'],
    ['turn the wireless until it points at 47', 'tuned'],
    ["take flask. e. Here's your cocoa, clerk", 'flask'],
    ['e. w. lug the flask over to the clerk', 'flask'],
  ])('is found in "%s"', async (line, flag) => expect((await after(line)).flags).toEqual([flag]));

  test.each([
    'kick the red button hard',
    'look at the foil in the light',
    "don't rustle the foil",
    'do something to the tank',
    'take the pennant off the mast',
    'take coin. e. take the coin from the clerk',
    'take coin. e. hide the coin from the clerk',
    'take coin. e. give the clerk anything but the coin',
    'take a photo of the rocket',
    'never dial 47',
    'knock on the foil',
    'take pennant. put on the pennant',
    'take can. put the can down',
    'take pennant. pull the pennant from the mast',
    'take pennant. show the pennant to the mast',
    'open the foil',
    'polish the red button a bit',
    'paint the amber button',
    'take the posters and press the red button',
    'pour the rest into the can',
    'has the foil crumpled?',
    'the red button looks inviting',
    'take flask. e. show the flask to the clerk',
  ])('is not found in "%s"', async (line) => expect((await after(line)).flags).toEqual([]));
});

describe('the clauses of a line', () => {
  test.each([
    ['press the red button, then amber', ['amber', 'red']],
    ['push the amber button first, and finally the red button', ['amber', 'red']],
    ['wedge the chock under the tram and trundle it down the line', ['chock', 'tram']],
    ['bang twice on the mast', ['knocked', 'knocked-twice']],
    ['give the mast two good knocks', ['knocked', 'knocked-twice']],
    ['take the coin to the office and hand it to the clerk', ['paid']],
    ['press the red button. try the amber one', ['amber', 'red']],
    ['It might be the red button, so press that button', ['red']],
  ])('"%s" does all that it says', async (line, flags) => expect((await after(line)).flags).toEqual(flags));

  test.each([
    ['put the ingot in the furnace and melt it', 'put the ingot in the furnace'],
    ['take a deep breath and ring the gong', 'ring the gong'],
    ['While nobody is looking, ring the gong', 'ring the gong'],
    ['Gongs make a noise, so ring the gong', 'ring the gong'],
    ['Time to go. Ring the gong', 'ring the gong'],
    ['take the key and have a look', 'take the key. examine the key'],
    ['take key. unlock the locker and get some biscuit', 'take key. unlock locker. open locker. take biscuit'],
    ['east, through the door', 'east'],
  ])('"%s" is answered as "%s"', async (line, plain) => {
    expect((await after(line)).text).toBe((await after(plain)).text);
  });

  test('a line of remarks gets an answer', async () => {
    expect((await after('e', "tell the clerk not to worry, I'm here to help")).text).not.toBe('');
  });

  test('a command is not taken as the answer to a question', async () => {
    expect((await after('put the rocket', 'light the rocket')).flags).toEqual(['rocket']);
  });
});

test.each([
  ['e. e. w. w. fetch the ledger from the store', { room: 'store', bag: ['ledger'] }],
  ['e. w. go to the store', { room: 'store' }],
  ['e. go to the tramway', { room: 'siding' }],
  ['carry the foil upstairs', { room: 'balcony', bag: ['foil'] }],
  ['push the tank to the office', { room: 'depot' }],
  ['drift east to the office', { room: 'office' }],
  ['e. w. pay the clerk a visit', { room: 'office' }],
  ['take foil and key. u. leave the foil on the key', { room: 'balcony' }],
  ['take foil. u. slide the foil out from under my arm', { room: 'balcony' }],
  ['explore to the east', { room: 'office' }],
  ['u. run inside', { room: 'depot' }],
  ['u. stagger out of the balcony', { room: 'depot' }],
  ['u. lower myself down', { room: 'depot' }],
])('"%s" finds its way', async (line, report) => expect(await after(line)).toMatchObject(report));

test.each([
  ['go through the toolbag', 'Oily.'],
  ['look at the timetable and the gong', 'The timetable: Years out of date.'],
  ['clamp the ingot in the vice', 'You put the ingot in the vice.'],
  ['search', 'You could try the red button, the amber button,'],
  ['e. kill the heater', 'You turn the heater off.'],
  ['e. where on earth does it run to, then?', 'To the pier.'],
  ['take coin. e. ask the clerk for the coin', 'You already have the coin.'],
  ['that gong looks old, take a closer look', 'Just the gong.'],
  ['take off the overalls and put on the wellies', 'You put on the wellies.'],
  ["I'll need the foil", 'You pick up the foil'],
  ['e. wish the clerk goodnight', 'You take your leave of the clerk.'],
  ['take foil. put the foil away', 'The foil is in your bag.'],
  ['run the ingot through the vice', 'You put the ingot in the vice.'],
  ['search among the overalls for a coin', 'Oily.'],
  ['examine the gong itself', 'Just the gong.'],
  ["go east and tell the clerk it's over", 'The clerk listens'],
  ['have a look at the "foil"', 'Just the foil.'],
  ['change into the wellies', 'You put on the wellies.'],
  ['put ingot in furnace. x ingot', 'The ingot is out of your hands now.'],
  ["e. Sorry clerk, I'm going to turn your heater off", 'You turn the heater off.'],
  ['e. ask her about the fares and the route', 'Tuppence.\nTo the pier.'],
  ['e. ask her what she has got there', 'A date stamp.'],
  ['e. ask her about the driver', '(asking "Is he back yet?")\nNot since noon.'],
])('"%s" says "%s"', async (line, said) => expect((await after(line)).text).toContain(said));
