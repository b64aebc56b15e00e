import { describe, expect, test } from 'vitest';
import { sourceOf } from '../../generators/worlds';
import { type } from '../../support/session';
import { findingsOf, placesIn, play, room, thing } from '../../support/worlds';

const placeOf = (session, id) => placesIn(session.game, session.state)[id];
const valuesOf = (session, kind) => session.game.encode(session.state).values?.[kind];
const cook = (more) => ({ ...thing('cook', 'hall'), kind: 'bystander', ...more });

/** What a line costs, in turns. */
async function turnsFor(session, line) {
  const { turn } = session.standing;
  await type(session, line);
  return session.standing.turn - turn;
}

describe('containers and surfaces', () => {
  const pantry = (box = {}, more = {}) =>
    play({
      things: [
        thing('box', 'hall', { container: true, ...box }),
        thing('table', 'hall', { surface: true, fixed: true }),
        thing('coin', 'box'),
        thing('pin', 'bag'),
      ],
      ...more,
    });

  test.each([
    'put pin in box',
    'place the pin inside the box',
    'drop pin into box',
    'throw pin in box',
    'use pin on box',
    'put all in box',
  ])('"%s" puts it in', async (line) => {
    const session = pantry();
    await type(session, line);
    expect(placeOf(session, 'pin')).toBe('box');
  });

  test.each(['take coin', 'take coin from box', 'get the coin out of the box', 'remove coin', 'take all from box'])(
    '"%s" takes it out',
    async (line) => {
      const session = pantry();
      await type(session, line);
      expect(session.report.bag).toEqual(['coin', 'pin']);
    },
  );

  test('what a box holds goes with it, is carried, and takes no place in the bag', async () => {
    const session = pantry(
      {},
      { bagHolds: 2, rules: [{ on: 'player enters kitchen', needs: { carrying: 'coin' }, end: 'won' }] },
    );
    await type(session, 'take all', 'east');
    expect([session.report.bag, session.standing.status]).toEqual([['box', 'pin'], 'won']);
  });

  test('a closed box hides what it holds, from the text, the view and completion alike', async () => {
    const session = pantry({ open: false });
    const said = [await type(session, 'look'), await type(session, 'x box')];
    expect(JSON.stringify([said, session.view, session.complete('take c')])).not.toContain('coin');
    expect(await type(session, 'take coin')).toMatchObject({ outcome: 'unknown-noun' });
    expect((await type(session, 'open box')).text).toContain('coin');
  });

  test('a thing behind glass can be examined as it is, and is opened up to be taken', async () => {
    const session = pantry({ open: false, clear: true });
    expect([await turnsFor(session, 'x coin'), await turnsFor(session, 'take coin')]).toEqual([0, 2]);
    expect(placeOf(session, 'coin')).toBe('bag');
  });

  test.each([
    ['a full one', { holds: 1 }, 'put pin in box'],
    ['itself', {}, 'put box in box'],
    ['a locked one', { locked: true }, 'put pin in box'],
    ['the space under one', {}, 'put pin under table'],
  ])('nothing goes into %s', async (_, box, line) => {
    const session = pantry(box);
    expect(await type(session, line)).toMatchObject({ outcome: 'refused' });
    expect(session.canUndo).toBe(false);
  });

  test('two boxes cannot each hold the other, by hand or by rule', async () => {
    const things = [thing('jar', 'bag', { container: true }), thing('tin', 'jar', { container: true })];
    const session = play({ things, rules: [{ on: 'jump', do: [{ move: 'jar', to: 'tin' }] }] });
    await type(session, 'put jar in tin', 'jump');
    expect([placeOf(session, 'jar'), placeOf(session, 'tin')]).toEqual(['bag', 'jar']);
  });

  test('EMPTY takes one turn, but does not slip a thing past a rule on taking it', async () => {
    const session = pantry({}, { rules: [{ on: 'take coin', say: 'Stuck fast.' }] });
    await type(session, 'put pin in box');
    expect(await turnsFor(session, 'empty box onto table')).toBe(1);
    expect([placeOf(session, 'pin'), placeOf(session, 'coin')]).toEqual(['table', 'box']);
  });

  test("a world's own bag is not the player's", async () => {
    const session = play({
      things: [thing('sack', 'hall', { name: 'leather bag', container: true }), thing('pin', 'bag')],
    });
    await type(session, 'put pin in bag');
    expect(placeOf(session, 'pin')).toBe('sack');
  });
});

describe('doors and locks', () => {
  const house = (keyAt, rules = []) =>
    play({
      rooms: [room('hall', { east: { to: 'lab', door: 'door' } }), room('lab', { west: { to: 'hall', door: 'door' } })],
      things: [
        { id: 'door', name: 'oak door', text: 'Oak.', door: true, locked: true, key: 'key' },
        thing('key', keyAt),
        thing('pin', 'bag'),
      ],
      rules,
    });

  test('walking unlocks and opens a door on the way, each a turn, and all one step to undo', async () => {
    const session = house('bag');
    expect((await type(session, 'east')).text).toMatch(/first unlocking[^]*first opening/);
    expect([session.report.room, session.standing.turn]).toEqual(['lab', 3]);
    await type(session, 'undo');
    expect(valuesOf(session, 'locked')).toEqual({ door: 1 });
  });

  test.each(['east', 'open door', 'unlock door', 'unlock door with pin'])(
    'without its key in hand, "%s" changes nothing',
    async (line) => {
      const session = house('hall');
      expect(await type(session, line)).toMatchObject({ outcome: 'refused' });
      expect(session.canUndo).toBe(false);
    },
  );

  test.each(['unlock door', 'unlock east door with key', 'use key on door', 'put key in door', 'open door with key'])(
    '"%s" unlocks it',
    async (line) => {
      const session = house('bag');
      await type(session, line);
      expect(valuesOf(session, 'locked')).toEqual({ door: 0 });
    },
  );

  test('it is one door from both sides, and locking closes it first', async () => {
    const session = house('bag');
    await type(session, 'east');
    expect(await turnsFor(session, 'lock door')).toBe(2);
    expect(session.view.exits).toMatchObject([{ open: false, door: { open: false, locked: true } }]);
  });

  test('an implied step meets the rules as a typed one does', async () => {
    const session = house('bag', [{ on: 'open door', say: 'It is painted shut.' }]);
    expect((await type(session, 'east')).text).toContain('painted shut');
    expect(session.report.room).toBe('hall');
  });
});

describe('the dark', () => {
  const cellar = (lamp) =>
    play({
      rooms: [
        room('hall', { down: 'cellar' }),
        { ...room('cellar', { up: 'hall', east: 'vault' }), dark: true, details: { rack: 'Wine.' } },
        room('vault'),
      ],
      things: [
        thing('lamp', 'bag', { light: true, ...lamp }),
        thing('box', 'bag', { container: true, open: true }),
        thing('gem', 'cellar'),
      ],
      characters: [{ ...thing('rat', 'cellar'), kind: 'bystander' }],
    });

  test('shows nothing but what is carried, and can be walked out of', async () => {
    const session = cellar({ switch: 'off' });
    const said = [await type(session, 'down'), await type(session, 'take all'), await type(session, 'exits')].map(
      ({ text }) => text,
    );
    const { room: shown, map, blindMoves, ...rest } = session.view;
    expect(blindMoves).toHaveLength(11);
    const seen = [
      said,
      { ...shown, id: '' },
      map.map(({ name, items, characters, passages }) => [
        name,
        items,
        characters,
        passages.map(({ direction }) => direction),
      ]),
      rest,
      session.complete('x '),
    ];
    expect(JSON.stringify(seen)).not.toMatch(/gem|\brat\b|rack|cellar|east|Description 2/);
    for (const line of ['take gem', 'x rack', 'talk to rat'])
      expect((await type(session, line)).outcome).toBe('unknown-noun');
    await type(session, 'east');
    expect(session.report.room).toBe('vault');
  });

  test.each(['turn on lamp', 'switch the lamp on', 'light lamp', 'use lamp'])('"%s" shows the room', async (line) => {
    expect((await type(cellar({ switch: 'off' }), 'down', line)).text).toContain('gem');
  });

  test('a light shut in a box lights nothing', async () => {
    const session = cellar({});
    await type(session, 'down', 'put lamp in box');
    expect(session.view.room.dark).toBe(false);
    expect((await type(session, 'close box')).events).toContainEqual({ kind: 'light', dark: true });
  });
});

describe('clothes, food and vehicles', () => {
  test('clothes come off from the outside in, and before they are put down', async () => {
    const worn = { wearable: true, worn: true };
    const session = play({ things: [thing('shirt', 'bag', worn), thing('coat', 'bag', { ...worn, over: 'shirt' })] });
    expect(await turnsFor(session, 'take off shirt')).toBe(0);
    expect(await turnsFor(session, 'drop coat')).toBe(2);
    await type(session, 'remove shirt');
    expect([valuesOf(session, 'worn'), session.report.bag]).toEqual([{ shirt: 0, coat: 0 }, ['shirt']]);
  });

  test('what a rule takes away is no longer worn', async () => {
    const session = play({
      things: [thing('hat', 'bag', { wearable: true, worn: true })],
      rules: [{ on: 'jump', do: [{ move: 'hat', to: 'here' }] }],
    });
    await type(session, 'jump', 'take hat');
    expect(valuesOf(session, 'worn')).toEqual({ hat: 0 });
  });

  test('food is picked up and used up', async () => {
    const session = play({ things: [thing('bun', 'hall', { edible: true })] });
    expect([await turnsFor(session, 'eat bun'), placeOf(session, 'bun')]).toEqual([2, 'nowhere']);
  });

  test('a vehicle goes along as far as it can, and a rule that moves it moves its passenger', async () => {
    const session = play({
      things: [thing('cart', 'hall', { fixed: true, vehicle: ['hall', 'kitchen'] })],
      rules: [{ on: 'sing', do: [{ move: 'cart', to: 'hall' }] }],
    });
    await type(session, 'get in cart', 'east', 'sing');
    expect(session.report.room).toBe('hall');
    await type(session, 'east', 'east');
    expect([session.report.room, placeOf(session, 'cart')]).toEqual(['pantry', 'kitchen']);
  });
});

describe('variables and time', () => {
  test('a number is held within its range, and a text shows it as the rule leaves it', async () => {
    const session = play({
      variables: { gold: { from: 0, to: 20, start: 5 } },
      rules: [{ on: 'jump', do: [{ add: -3, to: 'gold' }], say: 'You have {gold}.' }],
    });
    expect([(await type(session, 'jump')).text, (await type(session, 'jump')).text]).toEqual([
      'You have 2.',
      'You have 0.',
    ]);
  });

  test.each(['jump', 'every turn', 'first runs out'])(
    'a fuse of three turns started by "%s" runs out three turns later',
    async (on) => {
      const session = play({
        rules: [
          { on: 'sing', do: [{ start: 'first', turns: 1 }] },
          { on, needs: { unset: 'lit' }, do: [{ set: 'lit' }, { start: 'fuse', turns: 3 }], say: 'Lit.' },
          { on: 'fuse runs out', say: 'Bang.' },
        ],
      });
      const texts = [];
      for (const line of ['sing', 'jump', 'z', 'look', 'z', 'z', 'z', 'z']) {
        const { turn } = session.standing;
        const { text } = await type(session, line);
        if (session.standing.turn > turn) texts.push(text);
      }
      const turnOf = (word) => texts.findIndex((text) => text.includes(word));
      expect(turnOf('Bang.') - turnOf('Lit.')).toBe(3);
      expect(texts.filter((text) => text.includes('Bang.'))).toHaveLength(1);
    },
  );

  test('every rule for every turn fires in order, and only when a turn passes', async () => {
    const session = play({
      rules: [
        { on: 'every turn', do: [{ set: 'a' }], say: 'One.' },
        { on: 'every turn', needs: { set: 'a' }, say: 'Two.' },
      ],
    });
    expect((await type(session, 'look')).text).not.toContain('One.');
    expect((await type(session, 'wait')).text).toBe('Time passes.\nOne.\nTwo.');
  });

  test('an "after" rule fires in the same turn, and only on success', async () => {
    const session = play({
      things: [thing('cloak', 'bag'), thing('hook', 'hall', { fixed: true, surface: true })],
      rules: [{ on: 'after put cloak on hook', say: 'There.' }],
    });
    expect([(await type(session, 'hang cloak on hook')).text, session.standing.turn]).toEqual([
      expect.stringMatching(/There\.$/),
      1,
    ]);
    expect((await type(session, 'hang cloak on hook')).text).not.toContain('There.');
  });

  test('"any command" catches all that is understood but its exceptions, by whatever words they come', async () => {
    const session = play({
      variables: { slips: { to: 9 } },
      things: [thing('pin', 'bag')],
      rules: [{ on: 'any command', except: ['west', 'look'], needs: { in: 'kitchen' }, do: [{ add: 1, to: 'slips' }] }],
    });
    await type(session, 'east', 'east', 'x pin', 'drop pin', 'jump', 'look', 'score', 'blorp', 'back');
    expect([valuesOf(session, 'variable'), session.report.room]).toEqual([{ slips: 4 }, 'hall']);
  });

  test('a kind in a trigger means the thing that was named, but in allAt the whole kind', async () => {
    const session = play({
      things: [thing('ruby', 'bag', { kinds: 'gem' }), thing('opal', 'bag', { kinds: 'gem' }), thing('pin', 'bag')],
      characters: [cook()],
      rules: [
        { on: 'give gem to cook', do: [{ move: 'gem', to: 'cook' }] },
        { on: 'show gem to cook', needs: { allAt: { gem: 'bag' } }, end: 'won' },
      ],
    });
    await type(session, 'give pin to cook', 'give opal to cook', 'show ruby to cook');
    expect([session.report.bag, session.standing.status]).toEqual([['ruby', 'pin'], 'playing']);
  });
});

describe('talk and endings', () => {
  const kitchen = () =>
    play({
      characters: [
        cook({
          topics: {
            soup: { ask: 'What is cooking?', say: 'Soup.', do: [{ set: 'told' }], once: true },
            peace: { ask: 'Shall we be friends?', needs: { set: 'told' }, say: 'Why not.', end: 'truce' },
          },
        }),
      ],
      endings: { truce: { result: 'won', title: 'A Truce', text: 'You shake on it.' } },
    });

  test('TALK TO numbers the topics that are open, and one that is asked once is gone', async () => {
    const session = kitchen();
    expect((await type(session, 'talk to cook')).text).toMatch(/1\. What is cooking\?$/);
    expect((await type(session, '1')).text).toMatch(/^Soup\.[^]*1\. Shall we be friends\?$/);
  });

  test.each(['1', 'ask cook about peace', 'ask cook about being friends'])(
    '"%s" chooses a topic, and a named ending has its own text',
    async (line) => {
      const session = kitchen();
      await type(session, session.view.characters[0].topics[0].command);
      expect((await type(session, line)).text).toContain('You shake on it.');
      expect(session.view.ending).toMatchObject({ status: 'won', id: 'truce', title: 'A Truce' });
    },
  );
});

describe('the loader', () => {
  const said = (things, more = '') =>
    findingsOf(
      sourceOf(
        `format: 2\nid: t\ntitle: T\nrooms:\n  - { id: hall, name: Hall }\nthings:\n${things.map((keys, at) => `  - { id: t${at}, name: t, text: T., ${keys} }\n`).join('')}${more}`,
        1,
      ),
    );
  const rule = (text) => `variables: { gold: { to: 5 }, plant: [low, tall] }\nrules:\n  - ${text}`;

  test.each([
    [['in: t1', 'in: hall'], '', '"t1" cannot hold things'],
    [['in: t1, container: true', 'in: t0, container: true'], '', 'would start inside itself'],
    [['in: hall, container: true, holds: 1', 'in: t0', 'in: t0'], '', '"t0" holds 1 item, and this is one more'],
    [['fixed: true'], '', '"in" is missing'],
    [['in: hall, wearable: true, worn: true'], '', 'needs "in: bag"'],
    [['in: hall, light: { dark: true }'], '', 'cannot depend on "dark"'],
    [['door: true'], '', 'No exit names this door'],
    [['in: hall'], rule('{ on: jump, do: [{ open: t0 }] }'), '"t0" does not open or close'],
    [
      ['in: hall'],
      rule('{ on: jump, do: [{ let: plant, be: tal }] }'),
      '"plant" cannot be "tal". Did you mean "tall"?',
    ],
    [['in: hall'], rule('{ on: jump, needs: { atLeast: { gold: 6 } }, say: Hi. }'), 'It is a number from 0 to 5'],
    [
      ['in: hall'],
      rule('{ on: jump, do: [{ add: 1, to: glod }] }'),
      'There is no variable "glod". Did you mean "gold"?',
    ],
    [['in: hall'], rule('{ on: bomb runs out, say: Hi. }'), 'No rule starts the fuse "bomb"'],
    [['in: hall'], rule('{ on: after push t0, say: Hi. }'), 'nothing can come after it'],
    [['in: hall'], rule('{ on: jump, except: look, say: Hi. }'), '"except" belongs to a rule with "on: any command"'],
    [['in: hall'], rule('{ on: jump, end: truce }'), 'There is no ending "truce"'],
  ])('of %j %s says: %s', (things, more, message) => {
    expect(said(things, more)).toEqual([expect.stringContaining(message)]);
  });
});
