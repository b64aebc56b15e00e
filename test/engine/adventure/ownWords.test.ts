import { describe, expect, test } from 'vitest';
import { reportedQuestion } from '../../../src-main/engine/adventure/language/reportedSpeech';
import { sessionOf, type } from '../../support/session';
import { fixed, flagsIn, person, room, sets, thing, worldOf } from '../../support/worlds';

const band = worldOf({
  roomHolds: 30,
  rooms: [
    room('stage', { north: 'yard' }),
    room('yard', { south: 'stage', north: 'lawn' }),
    room('lawn', { south: 'yard' }),
  ],
  things: [
    ...['valve', 'ink', 'silt', 'radio', 'statue', 'mill', 'ray'].map((id) => fixed(id, 'stage')),
    fixed('crank', 'stage', { text: 'Turn it to open the skylight.' }),
    fixed('lane', 'stage', { name: 'ball alley', text: 'The rack is empty.' }),
    fixed('gorse', 'yard', { name: 'gorse bush' }),
    fixed('oven', 'stage'),
    fixed('rack', 'yard'),
    ...['quill', 'trumpet', 'plunger', 'saddle', 'lens', 'battery', 'dough', 'chain'].map((id) => thing(id, 'bag')),
    thing('bone', 'stage'),
    ...['ring', 'malt', 'ball', 'fuel', 'hairpin'].map((id) => thing(id, 'nowhere')),
  ],
  characters: [
    person('pony', 'stage'),
    person('verger', 'yard', {
      pronoun: 'he',
      topics: {
        'advice, candle': { ask: 'May I have a candle?', say: 'Not since the curtains.' },
        'key, gloves': { ask: 'What is your locker number?', say: 'What I weighed at twenty.' },
        'mire, hairpin': { ask: 'How do I cross the mire?', say: 'With a hairpin and a prayer.' },
        'wire, bell': { ask: 'What is wrong with the wire?', say: 'Snapped.' },
      },
    }),
  ],
  rules: [
    sets('dip quill in ink', 'dipped'),
    sets(['put plunger in trumpet', 'mute trumpet'], 'muted'),
    sets('play trumpet', 'played'),
    sets('put saddle on pony', 'saddled'),
    sets('ride pony', 'ridden', { needs: { set: 'saddled' }, otherwise: { say: 'Saddle her first.' } }),
    sets('use radio', 'called'),
    sets('rattle chain', 'rattled', { needs: { in: 'yard' } }),
    sets('put lens in ray', 'focused'),
    sets('put battery in ray', 'powered'),
    sets('put fuel in oven', 'stoked'),
    sets('oil valve', 'oiled'),
    sets('turn valve', 'turned', { needs: { set: 'oiled' }, otherwise: { say: 'It is rusted fast.' } }),
    sets('put dough in oven', 'baked', { needs: { set: 'stoked' }, otherwise: { say: 'It is cold.' } }),
    sets('turn crank', 'aired', { say: 'The skylight rumbles back.' }),
    { on: 'sift silt', say: 'A ring!', do: [{ move: 'ring', to: 'bag' }, { set: 'sifted' }] },
    { on: 'cut gorse', say: 'Done.', do: [{ move: 'fuel', to: 'bag' }] },
  ],
});

async function after(...lines) {
  const session = sessionOf(band);
  const reply = await type(session, ...lines);
  return { ...reply, ...session.report, flags: [...flagsIn(band, session.state)].sort().join(' ') };
}

test.each([
  [['dip the quill'], 'dipped'],
  [['use the plunger as a mute and play again'], 'muted played'],
  [['saddle the pony'], 'saddled'],
  [['sift for the ring'], 'sifted'],
  [['call home on the radio'], 'called'],
  [['open the skylight'], 'aired'],
  [['go north, rattling the chain'], 'rattled'],
  [['fit the lens and the battery'], 'focused powered'],
  [['n. cut gorse. s', 'put the gorse in the oven'], 'stoked'],
  [['turn the valve to the left'], ''],
])('%j sets "%s"', async (lines, flags) => expect((await after(...lines)).flags).toBe(flags));

test('what is taken along is picked up first', async () => {
  expect((await after('go north, taking the bone with me', 'i')).text).toContain('the bone');
});

test.each([
  [['sing softly to the pony to calm her down'], /^You try to sing softly to the pony to calm her down, but /],
  [['wind myself up with my chain'], /^You try to wind yourself up with your chain, but /],
  [
    ['look for something to use as a nose'],
    /^You look about for something to use as a nose\.\nIn plain sight you see the bone\./,
  ],

  [['roll a ball'], /^You cannot get at the ball just now\. The rack is empty\./],
  [['n. s', 'put the dough on the rack'], /^The rack is not here\./],
  [['tell the bishop through the door that I am here'], /^No answer comes\./],
])('the reply to %j is about what was typed', async (lines, text) =>
  expect((await after(...lines)).text).toMatch(text),
);

describe('a question', () => {
  test.each([
    ['Sam, how do I reach the rope?', 'how to reach the rope'],
    ['ask her where I can find my boots', 'where to find your boots'],
    ['where are your gloves', 'where his gloves are'],
    ["what's behind the door, sir", 'what is behind the door'],
    ['ask him if he knows why we stopped', 'why you stopped'],
    ['who has the key to the store', 'who has the key to the store'],
    ["who's got the key", 'who has got the key'],
    ['where is the gold mine', 'where the gold mine is'],
    ['ask him why I was sent', 'why you were sent'],
    ['what about the mayor', undefined],
    ['what a lovely morning', undefined],
    ['what is the mayor doing', undefined],
    ['who am I', undefined],
    ['where was I', undefined],
    ['where did you lose it', undefined],
    ['why does the bell ring', undefined],
    ['ask him if he has a torch', undefined],
    ['tell me about the bell', undefined],
  ])('"%s" is reported as %s', (clause, reported) => expect(reportedQuestion(clause, 'he')).toBe(reported));

  test.each([
    [
      'where are your gloves?',
      /^\(You want to know where his gloves are, so you ask, "What is your locker number\?"\)/,
    ],
    ['verger, who has the clock?', /^The verger cannot tell you who has the clock\./],
    ['ask the verger about the bishop', /^The verger has nothing to tell you about the bishop\./],
    ['ask the verger for a hairpin', /^The verger does not hand over any hairpin\.\nWith a hairpin/],
    ['ask the verger to mend the wire', /^The verger leaves that to you\.\nSnapped\./],
    ['verger, where can I get a quill?', /^You already have the quill\./],
    ['tell the verger I will find him a hat, then go south', /^The verger /],
  ])('"%s" is not passed over for the topic that is nearest', async (line, text) =>
    expect((await after('n', line)).text).toMatch(text),
  );
});

describe('at the gate', () => {
  const gate = worldOf({
    rooms: [room('gate')],
    things: [thing('letter', 'gate'), thing('mirror', 'bag'), thing('coffee', 'bag')],
    characters: [
      person('porter', 'gate', {
        topics: {
          'letter, delivery': 'Only if you have it with you.',
          key: { ask: 'Where is the key?', say: 'I threw it in the pond.' },
          password: { ask: 'What is the password?', say: 'Rhubarb.' },
        },
      }),
    ],
    rules: [
      sets('ask porter about letter', 'admitted', { needs: { carrying: 'letter' } }),
      sets('show mirror to porter', 'shown'),
      sets('give coffee to porter', 'woken'),
    ],
  });

  test.each([
    [['ask porter about letter', 'take letter', "I'm here with a letter"], ['admitted']],
    [['ask porter about letter', "I'm here with a letter"], []],
    [['hold the mirror up so the porter can see his face'], ['shown']],
    [['hold the mirror up so I can see my face'], []],
  ])('%j sets %j', async (lines, flags) => {
    const session = sessionOf(gate);
    await type(session, ...lines);
    expect([...flagsIn(gate, session.state)]).toEqual(flags);
  });

  test.each([
    [['ask porter about key', 'What did you throw in the pond, porter? The key?'], 'I threw it in the pond.'],
    [['Give the porter the coffee and ask for the password'], 'Rhubarb.'],
  ])('the last part of %j is answered', async (lines, text) =>
    expect((await type(sessionOf(gate), ...lines)).text).toContain(text),
  );
});
