import { expect, test } from 'vitest';
import { flagsIn, sets, thing, worldOf } from '../../support/worlds';
import { sessionOf, type } from '../../support/session';

const hears = async (password, line) => {
  const world = worldOf({ things: [thing('dough', 'hall')], rules: [sets(`say ${password}`, 'heard')] });
  const session = sessionOf(world);
  await type(session, line);
  return flagsIn(world, session.state).has('heard');
};

const PASSWORDS = [
  'sesame',
  'dough',
  'round',
  'open',
  'north',
  'please',
  'again',
  'hello',
  'sorry',
  'look',
  'it',
  'too',
];

test.each(PASSWORDS)('a rule on "say %s" hears that word and no other', async (password) => {
  expect([await hears(password, `say ${password}`), await hears(password, 'say banana')]).toEqual([true, false]);
});

test.each(['sesame', 'Is it sesame?', 'I think the answer is sesame', 'whisper "sesame"'])(
  '"%s" gives the password',
  async (line) => expect(await hears('sesame', line)).toBe(true),
);

test('a question about the password does not give it', async () => {
  expect(await hears('sesame', 'what is sesame?')).toBe(false);
});

test.each([
  ['say slow and sure', 'say slow and sure'],
  ['say stop look then listen', 'say stop, look, then listen'],
  ['say rock and the roll', 'look, then say rock and the roll'],
  ['load camera', 'load camera'],
  ['load camera with film', 'load camera with film'],
])('the rule on "%s" is set off by "%s", and the guide can type it', async (on, line) => {
  const game = worldOf({ things: [thing('camera', 'bag'), thing('film', 'bag')], rules: [{ on, end: 'won' }] });
  const [typed, guided] = [sessionOf(game), sessionOf(game)];
  await type(typed, line);
  expect([typed.standing.status, (await type(guided, 'winnable')).verdict]).toEqual(['won', 'winnable']);
});
