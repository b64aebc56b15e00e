import { expect, test } from 'vitest';
import { sessionOf, type } from '../../support/session';
import { fixed, flagsIn, person, play, room, sets, thing, worldOf } from '../../support/worlds';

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
    ...['reader', 'socket', 'bell', 'cork', 'stove', 'urn', 'safe', 'pump', 'hoist'].map((id) => fixed(id, 'loft')),
    fixed('well', 'loft', { text: 'A hat floats in it.' }),
    thing('hat', 'nowhere'),
    fixed('mangle', 'loft', { text: 'It has two rollers.' }),
    ...['key', 'card', 'fuse', 'loaf', 'shield', 'net', 'matches', 'broom'].map((id) => thing(id, 'loft')),
    thing('coin', 'loft', { name: 'pound coin' }),
  ],
  characters: [
    person('miller', 'nowhere'),
    person('carter', 'yard', {
      pronoun: 'he',
      replies: { 'talk, ask': 'Morning.' },
      topics: {
        night: { ask: 'What happened last night?', say: 'A fox took the goose.' },
        fox: { ask: 'What does the fox like?', after: 'night', say: 'Geese.' },
        yourself: 'Man and boy.',
        escape: { ask: 'How do I get out?', say: 'By the lane.' },
        'lift, ride': { ask: 'May I have a lift?', needs: { set: 'loaf' }, say: 'Hop on.' },
      },
    }),
  ],
  rules: [
    sets('pull lever', 'lever'),
    sets('rub plaque', 'plaque'),
    sets('ring bell', 'bell'),
    sets('put net in well', 'well'),
    sets('tie net to broom', 'knot'),
    sets('climb hoist', 'hoist'),
    sets('put broom in mangle', 'mangle'),
    sets('cut broom', 'broom'),
    sets('pump pump', 'pump'),
    sets('turn on urn', 'urn'),
    sets('dial 1922', 'safe'),
    sets('show shield to carter', 'shield'),
    sets('take cork with net', 'cork'),
    sets('light stove with matches', 'stove'),
    sets('give coin to carter', 'coin'),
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
  ['fish the cork out with the net', 'cork'],
  ['strike a match', 'stove'],
  ['light the stove with the matches and some paper', 'stove'],
  ['can I reach the cork with the net?', 'cork'],
  ['ring for the miller', 'bell'],
  ['change the fuse', 'fuse'],
  ['put the broom in the rollers', 'mangle'],
  ['get the hat with the net', 'well'],
  ['use the net to fish out the hat', 'well'],
  ['tie the net and the broom together', 'knot'],
  ['make a landing net from the broom and the net', 'knot'],
  ['climb up', 'hoist'],
  ['dial nineteen hundred and twenty two', 'safe'],
  ['take loaf. e. kick the loaf to the carter', 'loaf'],
  ['take the broom and cut a peg from its handle', 'broom'],
  ['start pumping', 'pump'],
  ['replace the blown fuse with the new one', 'fuse'],
  ['open the socket and put the fuse in it', 'fuse'],
  ["While I'm here I'll ring the bell", 'bell'],
  ['No, I wanted to ring the bell', 'bell'],
  ['take loaf. e. offer him the loaf in exchange for a ride', 'loaf'],
  ['take loaf. e. trade the loaf with the carter', 'loaf'],
  ['e. w. take loaf. take the carter his loaf', 'loaf'],
  ['e. w. take loaf. d. go up and give the loaf to the carter', 'loaf'],
  ['Oh dear. Mind if I ring the bell?', 'bell'],
  ['make some tea with the urn', 'urn'],
  ['turn the safe to nineteen twenty-two', 'safe'],
  ['dial one nine two two', 'safe'],
  ['take loaf. e. talk to carter. How about this loaf?', 'loaf'],
  ['take loaf. e. Here carter, have a loaf!', 'loaf'],
  ['take shield. e. hold the shield up to his face', 'shield'],
  ['take shield. e. Here, let me hold the shield up to your face', 'shield'],
  ["take coin. e. Here's your pound", 'coin'],
  ['take loaf. e. Is this your loaf?', 'loaf'],
  ['e. w. take the loaf and bring it to the carter', 'loaf'],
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
  ['go outside', 'yard'],
  ['e. go inside', 'lane'],
  ['follow the rumbling', 'race'],
  ["what's to the east? I'll go and see", 'yard'],
  ['go east and see', 'yard'],
  ['carry the loaf to the yard', 'yard'],
])('"%s" ends in the %s', async (line, room) => expect(await after(line)).toMatchObject({ room, outcome: 'done' }));

test.each([
  ['go to the lane', 'You do not know the way'],
  ['wiggle the key in the bin', 'You unlock the bin'],
  ['search the archway', 'An archway leads east'],
  ['look at the plaque, then in the chest', 'Inside you see the lamp'],
  ['take the key, then the card', 'You pick up the card'],
  ['take loaf. e. show him the loaf', 'You could GIVE it'],
  ['e. ask carter about night. what does he like?', 'Geese.'],
  ['e. I give him the parcel', 'You see no'],
  ['e. talk to carter. Have I got any money?', 'Your bag is empty.'],
  ['e. ask the carter how I can get out of here', 'By the lane.'],
  ['e. are you the carter?', 'Man and boy.'],
  ['e. carter, how do I get to the race?', 'The carter points west, the way to '],
  ['e. could you open the east door for me?', 'will not do that for you'],
  ['count the words on the plaque', 'Built in 1802.'],
  ["what's written on the plaque?", 'Built in 1802.'],
  ['is there a hammock here?', 'The miller is asleep in it.'],
  ['is it in the chest?', 'Inside you see the lamp'],
  ['search the loft for a lamp', 'only what is in plain sight'],
  ['that net might come in handy', 'Just the net.'],
  ['is anybody there?', 'nobody here'],
  ['e. carter, where is the pump?', 'The carter points west, the way to '],
  ['take the hat', 'You cannot get at the hat'],
  ['check whether the chest door is open', 'The chest is closed.'],
  ['e. Sorry to interrupt, but what happened last night?', 'A fox took'],
  ['e. Evening carter, what happened last night?', 'A fox took'],
  ['e. carter, can you help with the fox?', 'Geese.'],
  ['open chest. test the lamp', 'no use for the lamp'],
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
  expect((await after('e', 'Carter, I slept badly. What happened last night?')).text).toMatch(/^A fox took/);
});

test('news of a topic that has been heard does not bring its answer again', async () => {
  expect((await after('e', 'ask carter about night', 'I was awake all night')).text).toContain('has nothing to add');
});

test('a promise is not taken for a question about what it names', async () => {
  expect((await after('e', 'ask carter about night', "I'll find you the fox")).text).toContain(
    'takes you at your word',
  );
});

test('a way out that wins is taken, however it is named, and one that loses is not', async () => {
  const shop = () =>
    play({
      rooms: [
        {
          ...room('shop', { north: 'store', south: { to: 'outside', text: 'The street is south.' } }),
          details: { 'street, door': 'Wet.' },
        },
        room('store', { south: 'shop' }),
      ],
      things: [thing('bun', 'shop')],
      rules: [{ on: 'player enters outside', needs: { carrying: 'bun' }, end: 'won' }],
    });
  const [won, wary] = [shop(), shop()];
  await type(won, 'take bun', 'walk out into the street');
  await type(wary, 'walk out into the street');
  expect([won.standing.status, wary.standing.status]).toEqual(['won', 'playing']);
});

test.each(['go through the door that just opened', 'go through the open door'])(
  '"%s" finds the new way',
  async (line) => {
    const session = play({
      rooms: [
        room('hall', { north: 'den', east: { to: 'vault', needs: { set: 'bell' } } }),
        room('den'),
        room('vault', { west: 'hall' }),
      ],
      things: [fixed('bell', 'hall')],
      rules: [sets('ring bell', 'bell')],
    });
    await type(session, 'ring bell', line);
    expect(session.report.room).toBe('vault');
  },
);

test('no word for a verb sends the search for its sense round in a circle', async () => {
  const session = sessionOf(mill);
  await type(session, 'open chest', 'take lamp', 'take fuse', 'e');
  const parser = mill.parser();
  for (const word of mill.world.verbs.words)
    for (const rest of ['lamp', 'carter', 'fuse on lamp'])
      expect(parser.parse(`${word} ${rest}`, session.state).kind).toBeDefined();
});

test('an everyday word finds a thing that goes by another, unless something goes by that word', async () => {
  const things = [thing('lantern', 'a'), thing('pail', 'a'), thing('bucket', 'a')];
  const session = play({ rooms: [room('a')], things });
  await type(session, 'take the lamp', 'take bucket');
  expect(session.report.bag).toEqual(['lantern', 'bucket']);
});

test.each([
  ['hall', 'floor', 'sunrise'],
  ['shore', 'ground', 'new-day'],
  ['cockpit', 'floor', 'lift-off'],
])('in a %s things lie on the %s, and a win is pictured as %s', async (setting, floor, art) => {
  const rooms = [{ ...room('a'), art: { setting } }];
  const session = play({ rooms, things: [thing('coin', 'a')], rules: [{ on: 'rub coin', end: 'won' }] });
  expect((await type(session, 'look')).text).toContain(`The coin is lying on the ${floor}.`);
  await type(session, 'rub coin');
  expect(session.view.ending.art).toBe(art);
});
