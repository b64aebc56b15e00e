import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { plainText } from '../../src-main/engine/core/text/passage';
import { CASTLE_WIN } from '../support/castleRoute';
import { sessionOf, type } from '../support/session';
import { shippedWorld } from '../support/games';
import { placesIn } from '../support/worlds';

const castle = shippedWorld('castle');
const { world } = castle;

/** The words of the castle's descriptions that are not nouns, or name nothing in particular. */
const NOT_THINGS = new Set(
  `a above ago all an and at behind but by climb cold comes crowded every falls for forty from full gutter hangs has have in is
  joined laid left lifelike long looking looms nailed nested of on once one open over round same scored small smother something south
  still stirring stripped the thing this through to very were where whistles with chalked enormous dry`.split(/\s+/),
);

test('the rooms are joined as the rules draw them', () => {
  const exits = world.rooms.map((room) =>
    room.exits
      .map(({ direction, to }) => `${direction[0]}${to}`)
      .sort()
      .join(' '),
  );
  expect(exits).toEqual(['e2 s4 woutside', 'e3 s5 w1', 'w2', 'n1', 'e6 n2 s8', 's9 w5', 'e8', 'n5 w7', 'n6']);
});

test('the items and characters start where the rules put them', () => {
  expect(placesIn(castle, castle.start().state)).toEqual({
    egg: '2',
    shield: '3',
    chalice: '4',
    medusa: '5',
    dracula: '6',
    dagger: '7',
    proof: '8',
    princess: '9',
  });
});

test.each(world.rooms.map((room) => [room.name, room]))(
  'every noun in the description of the %s can be examined',
  async (_, room) => {
    const session = sessionOf(castle);
    session.jumpTo({ ...session.state, room: room.id }, 'test');
    const { description, notes } = session.view.room;
    const words = [description, ...notes]
      .join(' ')
      .toLowerCase()
      .match(/[a-z']+/g);
    for (const word of words.filter((each) => !NOT_THINGS.has(each))) {
      expect((await type(session, `examine ${word}`)).outcome, word).toBe('done');
    }
  },
);

test("every exit's text begins with the sentence that the rules give it", () => {
  const sentences = world.rooms.flatMap(({ exits }) =>
    exits.flatMap(({ direction, texts }) => texts.open.variants.map(({ say }) => [direction, say])),
  );
  expect(sentences.length).toBeGreaterThanOrEqual(17);
  expect(sentences.filter(([direction, say]) => !say.startsWith(`There is a door to your ${direction}. `))).toEqual([]);
});

test('the first letters of the notice spell the weapon, as the princess says that they do', async () => {
  const lines = (await type(sessionOf(castle), 'read notice')).text.split('\n').slice(1, -1);
  expect(lines.map((line) => line[0]).join('')).toBe('SHIELD');
});

test('every reply of a detail, an item or a character is given to each of its verbs', async () => {
  const session = sessionOf(castle);
  const states = [session.state];
  for (const line of CASTLE_WIN.slice(0, -1)) {
    await session.submit(line);
    states.push(session.state);
  }
  const { rooms, things, characters } = parse(castle.source.files['World.yaml'].text);
  const nouns = [
    ...rooms.flatMap(({ id, details }) =>
      Object.entries(details).map(([names, { replies }]) => ({ name: names.split(',')[0], room: id, replies })),
    ),
    ...[...things, ...characters].map(({ name, in: room, replies }) => ({ name, room, replies })),
  ];
  const NEED_MORE_WORDS = ['say', 'ask', 'order', 'give', 'put'];
  const unanswered = nouns.flatMap(({ name, room, replies = {} }) =>
    Object.entries(replies).flatMap(([verbs, reply]) => {
      const answers = [reply].flat().map((one) => one.say ?? one);
      const isAnswered = (line) =>
        [states[0], ...states.toReversed()].some((visited) => {
          const state = { ...visited, room: String(room) };
          const there = name === 'princess' ? visited : state;
          const { command } = castle.parser().parse(line, there);
          return command && answers.some((say) => plainText(castle.apply(there, command).passages).includes(say));
        });
      const lines = verbs.split(', ').flatMap((verb) => (NEED_MORE_WORDS.includes(verb) ? [] : `${verb} ${name}`));
      return lines.filter((line) => !isAnswered(line));
    }),
  );
  expect(unanswered).toEqual([]);
});

test('the view shows only rooms that have been seen, and labels the way out', async () => {
  const session = sessionOf(castle);
  expect(session.view.map.map(({ id }) => id)).toEqual(['1']);
  expect(session.view.exits.map(({ label }) => label)).toEqual([undefined, undefined, 'Leave the castle']);
  expect(JSON.stringify(session.view)).not.toMatch(/Mews|egg|Medusa/);
  await type(session, 'e', 's', 'attack');
  expect(session.view.ending).toMatchObject({
    status: 'dead',
    text: expect.stringMatching(/^You charge at Medusa[^]*bring it along\.\n\n.*The armoury/),
  });
});

test('HELP fits one screen of a terminal, and names the eight commands', () => {
  const text = plainText(castle.help());
  expect(text.split('\n').reduce((rows, line) => rows + Math.ceil(line.length / 80), 0)).toBeLessThanOrEqual(22);
  for (const word of ['MOVE', 'PICK', 'DROP', 'EXIT', 'ATTACK', 'LOOK', 'LOAD', 'SAVE']) expect(text).toContain(word);
});
