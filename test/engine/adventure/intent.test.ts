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
    fixed('lever', 'loft', { text: 'It sends the water to the wheel or to the pond.' }),
    fixed('plaque', 'loft', { read: 'Built in 1802.' }),
    fixed('hammock', 'loft', { text: 'The miller is asleep in it.', replies: { wake: 'He snores on.' } }),
    fixed('chest', 'loft', { container: true, open: false }),
    thing('lamp', 'chest', { light: true }),
    ...['reader', 'socket', 'bell'].map((id) => fixed(id, 'loft')),
    ...['key', 'card', 'fuse', 'loaf', 'shield'].map((id) => thing(id, 'loft')),
  ],
  characters: [
    person('miller', 'nowhere'),
    person('carter', 'yard', {
      pronoun: 'he',
      replies: { 'talk, ask': 'Morning.' },
      topics: {
        night: { ask: 'What happened last night?', say: 'A fox took the goose.' },
        'lift, ride': { ask: 'May I have a lift?', needs: { set: 'loaf' }, say: 'Hop on.' },
      },
    }),
  ],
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
  ['send the water back to the pond', 'lever'],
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
  ["let's have a look at the yard first", 'yard'],
  ["let's see what's to the east", 'yard'],
  ['look at the yard', 'loft'],
  ['let me look at the archway', 'loft'],
  ['carry the loaf to the yard', 'yard'],
])('"%s" ends in the %s', async (line, room) => expect(await after(line)).toMatchObject({ room, outcome: 'done' }));

test.each([
  ['go to the lane', 'You have not come across'],
  ['wiggle the key in the bin', 'You unlock the bin'],
  ['search the archway', 'An archway leads east'],
  ['can I wake the miller up?', 'He snores on.'],
  ['take the lamp out of the chest', 'You take the lamp'],
  ['open chest. shine the lamp on the plaque', 'Built in 1802.'],
  ['when was this place built?', 'Built in 1802.'],
  ['read plaque. e. e. when was it built?', '(recalling the plaque)\nBuilt in 1802.'],
  ['e. e. when was it built?', 'Nothing that you have seen or heard'],
  ['e. carter, did you see who took the goose?', 'A fox took the goose.'],
  ['e. ask carter about night. e. who took the goose?', '(recalling what the carter said)\nA fox'],
  ['e. e. who took the goose?', 'Nothing that you have seen or heard'],
  ['e. carter, could you give me a ride?', 'not ready to talk about that'],
  ['e. ask carter about cheese', 'nothing to say about that'],
  ['e. carter, can you hear me?', 'Morning.'],
])('"%s" says "%s"', async (line, said) => expect((await after(line)).text).toContain(said));

test('a look after a step does not tell of the room twice', async () => {
  expect((await after('go east and have a look')).text).toBe((await after('go east')).text);
});

test('a remark that leads up to a question gets no answer of its own', async () => {
  expect((await after('e', 'Carter, I slept badly. What happened last night?')).text).toBe('A fox took the goose.');
});
