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
