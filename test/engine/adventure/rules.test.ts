import { describe, expect, test } from 'vitest';
import { type } from '../../support/session';
import { placesIn, play, room, thing, worldOf } from '../../support/worlds';

const many = (count, place, name) => Array.from({ length: count }, (_, n) => thing(`${name}${n}`, place));
const cat = { ...thing('cat', 'hall'), kind: 'bystander' };

describe('limits', () => {
  test('the bag holds ten items, and one more is refused with the reason', async () => {
    const session = play({ things: [...many(9, 'bag', 'pebble'), ...many(2, 'hall', 'coin')] });
    expect((await type(session, 'pick all')).text).toContain(
      'You cannot pick up the coin1: your bag is full. It holds 10 items',
    );
    expect(session.report.bag).toHaveLength(10);
    expect(await type(session, 'pick coin1')).toMatchObject({ outcome: 'refused' });
    expect(session.standing.turn).toBe(1);
  });

  test('a room holds five items, not counting what is fixed', async () => {
    const session = play({ things: [...many(6, 'bag', 'pebble'), thing('stove', 'hall', { fixed: true })] });
    expect((await type(session, 'drop all')).text).toContain('this room is full. It holds 5 items');
    expect(session.report.bag).toEqual(['pebble5']);
  });

  const gift = { on: 'stroke cat', do: [{ set: 'happy' }, { move: 'mouse', to: 'bag' }], say: 'A present.' };

  test('a gift that does not fit in the bag lands on the floor', async () => {
    const session = play({
      bagHolds: 1,
      things: [thing('hat', 'bag'), thing('mouse', 'nowhere')],
      characters: [cat],
      rules: [gift],
    });
    expect((await type(session, 'pet cat')).text).toBe('A present.\n(Your bag is full, so the mouse is on the floor.)');
    expect(placesIn(session.game, session.state).mouse).toBe('hall');
  });

  test('a rule whose gift fits nowhere does not happen at all', async () => {
    const things = [thing('hat', 'bag'), thing('boot', 'hall'), thing('mouse', 'nowhere')];
    const session = play({ bagHolds: 1, roomHolds: 1, things, characters: [cat], rules: [gift] });
    const before = session.state;
    expect(await type(session, 'pet cat')).toMatchObject({
      outcome: 'refused',
      text: expect.stringContaining('too full'),
    });
    expect(session.state).toBe(before);
  });
});

describe('rules', () => {
  const feeding = {
    things: [thing('fish', 'hall'), thing('boot', 'bag')],
    characters: [cat],
    rules: [
      {
        on: 'offer fish to cat',
        do: [
          { move: 'fish', to: 'nowhere' },
          { points: 5, for: 'fish' },
        ],
        say: 'Purr.',
      },
      { on: 'give anything to cat', say: 'It sniffs at {thing}.' },
    ],
  };

  test.each([
    'give fish to cat',
    'give the cat the fish',
    'feed cat with fish',
    'hand fish',
    'use fish on cat',
    'use cat with fish',
  ])('"%s" fires a rule written in other words, picking the fish up first', async (line) => {
    const session = play(feeding);
    expect((await type(session, line)).text).toMatch(
      /\(first picking up the fish\)\n.*\nPurr.\n\(Your score goes up by 5 points.\)$/,
    );
    expect(session.standing).toMatchObject({ turn: 2, score: 5 });
  });

  test('a rule that only says something costs no turn', async () => {
    const session = play(feeding);
    expect(await type(session, 'give boot to cat')).toMatchObject({
      outcome: 'refused',
      text: 'It sniffs at the boot.',
    });
    expect(session.canUndo).toBe(false);
  });

  test('"otherwise" applies only if no later rule does', async () => {
    const session = play({
      things: [thing('bell', 'hall'), thing('drum', 'hall')],
      rules: [
        { on: 'ring bell', needs: { carrying: 'bell' }, say: 'Ding.', otherwise: { say: 'Silence.' } },
        { on: 'ring bell', needs: { carrying: 'drum' }, say: 'Boom.' },
      ],
    });
    expect((await type(session, 'ring bell')).text).toBe('Silence.');
    expect((await type(session, 'pick drum', 'ring bell')).text).toBe('Boom.');
  });

  test('"otherwise" beats a later wildcard', async () => {
    const rules = [
      { on: 'ring bell', needs: { carrying: 'bell' }, say: 'Ding.', otherwise: { say: 'Lift it.' } },
      { on: 'ring anything', say: 'Thud.' },
    ];
    expect((await type(play({ things: [thing('bell', 'hall')], rules }), 'ring bell')).text).toBe('Lift it.');
  });

  test('points are awarded once, and the maximum counts each name once', async () => {
    const award = { points: 3, for: 'music' };
    const session = play({
      things: [thing('bell', 'hall', { points: 2, worth: 10 })],
      rules: [
        { on: 'ring bell', do: [award] },
        { on: 'shake bell', do: [award] },
      ],
      score: {
        ranks: [
          { from: 0, title: 'Novice' },
          { from: 15, title: 'Ringer' },
        ],
      },
    });
    const { text } = await type(session, 'ring bell', 'shake bell', 'pick bell', 'drop bell', 'pick bell', 'score');
    expect(text).toBe('Your score is 15 points out of a possible 15 points, after 4 turns. Your rank: Ringer.');
  });

  test('a rule may take over PICK', async () => {
    const session = play({
      things: [thing('coal', 'hall'), thing('tongs', 'hall')],
      rules: [{ on: 'take coal', needs: { without: 'tongs' }, say: 'Too hot.' }],
    });
    expect((await type(session, 'pick coal')).text).toBe('Too hot.');
    await type(session, 'pick tongs and coal');
    expect(session.report.bag).toEqual(['coal', 'tongs']);
  });

  test.each(['drop ring beside wall', 'drop ring on me', 'drop ring north', 'wait beside wall', 'wait for ring'])(
    '"%s" does not slip past a rule',
    async (line) => {
      const session = play({ things: [thing('ring', 'bag')], rules: [{ on: ['drop ring', 'wait'], say: 'Not now.' }] });
      await type(session, line);
      expect(session.canUndo).toBe(false);
    },
  );

  test('a name with "of" in it is one noun', async () => {
    const session = play({
      things: [thing('bed', 'hall', { name: 'bed of nails', fixed: true })],
      rules: [{ on: 'lie on bed', do: [{ set: 'sore' }], say: 'Ow.' }],
    });
    expect((await type(session, 'use bed of nails')).text).toBe('Ow.');
  });

  test('looking into a thing shows at least what examining it does', async () => {
    expect((await type(play({ things: [thing('well', 'hall')] }), 'look into the well')).text).toBe('Just the well.');
  });

  test('a rule that moves the player sets off no other', async () => {
    const session = play({
      rules: [
        { on: 'say swordfish', do: [{ go: 'pantry' }] },
        { on: 'player enters pantry', end: 'dead' },
      ],
    });
    await type(session, 'whisper "Swordfish"');
    expect([session.report.room, session.standing.status]).toEqual(['pantry', 'playing']);
  });

  test('a key in the bag is implied, and the door it opens is announced', async () => {
    const session = play({
      rooms: [room('hall', { north: { to: 'vault', needs: { set: 'open' }, secret: true } }), room('vault')],
      things: [thing('key', 'bag'), thing('panel', 'hall', { fixed: true })],
      rules: [{ on: 'unlock panel with key', do: [{ set: 'open' }], say: 'Click.' }],
    });
    expect(session.view.exits).toEqual([]);
    expect(await type(session, 'open panel')).toMatchObject({
      text: '(with the key)\nClick.',
      events: [{ kind: 'opened', direction: 'north' }],
    });
    expect(session.view.exits).toHaveLength(1);
  });

  test('USE finds the verb, but never loses the game', async () => {
    const session = play({
      things: [thing('lever', 'hall', { fixed: true }), thing('poison', 'bag')],
      rules: [
        { on: 'pull lever', do: [{ set: 'pulled' }], say: 'Clunk.' },
        { on: 'drink poison', end: 'dead' },
      ],
    });
    expect((await type(session, 'use lever')).text).toBe('Clunk.');
    expect(await type(session, 'use poison')).toMatchObject({
      outcome: 'refused',
      text: expect.stringContaining('DRINK POISON'),
    });
    await type(session, 'drink poison');
    expect(session.standing.status).toBe('dead');
  });

  test('an implied PICK never springs a trap', async () => {
    const session = play({
      things: [thing('scroll', 'hall', { read: 'Boo.' })],
      rules: [{ on: 'pick scroll', end: 'dead' }],
    });
    expect(await type(session, 'read scroll')).toMatchObject({
      text: 'Boo.',
      events: [{ kind: 'noticed', id: 'scroll' }],
    });
    expect(session.canUndo).toBe(false);
  });

  test('leaving is a loss unless a rule says otherwise, and the room stays the last real one', async () => {
    const session = play({ rooms: [room('hall', { west: 'outside' })] });
    expect((await type(session, 'w')).text).toContain('You have lost.');
    expect([session.report.room, session.standing.status]).toEqual(['hall', 'lost']);
  });

  test('a world may add verbs and reword replies', async () => {
    const session = play({
      things: [thing('twig', 'bag', { replies: { 'lick, sniff': 'Sappy.' } }), thing('oak', 'hall', { fixed: true })],
      verbs: [
        { id: 'graft', words: ['splice in'], reply: '{Thing} would not take.' },
        { id: 'pick', words: ['yoink'] },
      ],
      rules: [{ on: 'graft twig onto oak', do: [{ set: 'grafted' }], say: 'It takes.' }],
      replies: { wait: 'Tick.', 'eat.thing': '{Thing} {is} off the menu.' },
    });
    const texts = [];
    for (const line of ['graft oak', 'splice in twig to oak', 'z', 'chew oak', 'smell twig', 'yoink twig'])
      texts.push((await type(session, line)).text);
    expect(texts).toEqual([
      'The oak would not take.',
      'It takes.',
      'Tick.',
      'The oak is off the menu.',
      'Sappy.',
      'You already have the twig.',
    ]);
  });

  test('each trigger yields the text of a command that fires it', () => {
    const game = worldOf({ ...feeding, things: [thing('fish', 'bag', { name: 'smoked herring' })] });
    const { trigger } = game.rulebook.commandEntries[0];
    expect(trigger.text()).toBe('offer smoked herring to cat');
    expect(game.parser().parse(trigger.text(), game.start().state).command).toMatchObject(trigger.command());
  });
});

test('a command that names two topics has only the longer', async () => {
  const session = play({
    rules: [
      { on: 'say haddock', say: 'Fishy.' },
      { on: 'say open sesame', say: 'It opens.' },
    ],
  });
  expect((await type(session, 'say haddock open sesame')).text).toBe('It opens.');
  expect((await type(session, 'say haddock now')).text).toBe('Fishy.');
});

test('a rule on leaving a thing does not fire from another room', async () => {
  const session = play({
    things: [thing('boat', 'hall', { fixed: true, vehicle: true })],
    rules: [{ on: 'leave boat', end: 'won' }],
  });
  expect((await type(session, 'east', 'leave boat')).text).toBe('The boat is not here.');
  expect((await type(session, 'west', 'leave boat')).outcome).toBe('done');
});

test.each(['leave boat', 'get out of boat', 'exit boat', 'out', 'leave'])('%s works in the dark', async (line) => {
  const session = play({
    rooms: [{ id: 'hall', name: 'hall', dark: { set: 'night' } }],
    things: [thing('boat', 'hall', { fixed: true, vehicle: true })],
    rules: [
      { on: 'after enter boat', do: [{ set: 'night' }], say: 'Night falls.' },
      { on: 'after leave boat', end: 'won' },
    ],
  });
  expect((await type(session, 'enter boat', 'winnable')).text).toContain('Yes, you can still win.');
  expect((await type(session, line)).text).toContain('You get out of the boat.');
});
