import { expect, test } from 'vitest';
import { sessionOf, type } from '../../support/session';
import { fixed, flagsIn, person, room, sets, thing, worldOf } from '../../support/worlds';

const mill = worldOf({
  roomHolds: 20,
  rooms: [
    room('loft', {
      east: { to: 'yard', text: 'An archway leads east to the yard.' },
      down: { to: 'race', text: 'A hatchway leads down, towards a rumbling.' },
    }),
    room('race', { up: 'loft' }),
    room('yard', { west: 'loft', east: { to: 'lane', text: 'The lane is east.' } }),
    room('lane', { west: 'yard' }),
  ],
  things: [
    fixed('bin', 'loft', { container: true, locked: true, key: 'key', text: 'It has a rusty hasp.' }),
    ...['lever', 'plaque', 'reader', 'socket', 'bell'].map((id) => fixed(id, 'loft')),
    ...['key', 'card', 'fuse', 'loaf', 'shield'].map((id) => thing(id, 'loft')),
  ],
  characters: [person('carter', 'yard', { pronoun: 'he' })],
  rules: [
    sets('pull lever', 'lever'),
    sets('rub plaque', 'plaque'),
    sets('ring bell', 'bell'),
    sets('use card on reader', 'card'),
    sets('put fuse in socket', 'fuse'),
    sets('give loaf to carter', 'loaf'),
  ],
});

async function after(...lines) {
  const session = sessionOf(mill);
  const reply = await type(session, ...lines);
  return { ...reply, ...session.report, flags: [...flagsIn(mill, session.state)] };
}

test.each([
  ['throw the lever', 'lever'],
  ['lower the lever', 'lever'],
  ['shake the bell', 'bell'],
  ['wipe the flour off the plaque', 'plaque'],
  ['take card. swipe it on the reader', 'card'],
  ['put the fuse where it belongs', 'fuse'],
  ['raise the shield and pull the lever', 'lever'],
  ['scrape the hasp, then pull the lever', 'lever'],
  ['e. w. take the loaf to the carter', 'loaf'],
])('"%s" does what the rule has other words for', async (line, flag) => {
  expect((await after(line)).flags).toEqual([flag]);
});

test.each(['kick the lever', 'open the bin and pull the lever'])('"%s" pulls no lever', async (line) => {
  expect((await after(line)).flags).toEqual([]);
});

test.each([
  ['e. w. go to the lane', 'lane'],
  ['go through the hatchway', 'race'],
  ['carry the loaf to the yard', 'yard'],
])('"%s" ends in the %s', async (line, room) => expect(await after(line)).toMatchObject({ room, outcome: 'done' }));

test.each([
  ['go to the lane', 'You have not come across'],
  ['wiggle the key in the bin', 'You unlock the bin'],
  ['search the archway', 'An archway leads east'],
])('"%s" says "%s"', async (line, said) => expect((await after(line)).text).toContain(said));
