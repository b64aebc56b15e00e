import { expect, test } from 'vitest';
import { shippedWorld } from '../../support/games';
import { sessionOf, type } from '../../support/session';
import { fixed, person, play, room, sets, thing } from '../../support/worlds';

const castle = shippedWorld('castle');

test.each([
  ['', 'the west door looks scary'],
  ['', 'should I go west?'],
  ['', 'go anywhere but west'],
  ['', 'do not go west'],
  ['', 'go west after I find the princess'],
  ['', 'go west with the princess'],
  ['', 'maybe go west'],
  ['', 'go to the princess'],
  ['e. take egg', 'drop everything but my weapon'],
  ['e. take egg. e. take shield', 'drop all except shield and egg'],
  ['', 'take the banner and go west'],
  ['e. e', 'take sword. w. s. attack medusa'],
  ['e', 'take all but the egg'],
  ['e. take egg', 'drop everything except the egg'],
  ['e. take egg', 'put the egg away'],
  ['e. s', 'can I kill medusa'],
  ['e. s', 'I wonder if I should attack'],
  ['e. s', 'attack medusa? no way'],
  ['e. s', 'attack medusa if I have the shield'],
  ['e. s', 'leave medusa alone'],
  ['e. e. take shield. w. s', 'attack anything except medusa'],
])('after "%s", "%s" changes nothing', async (before, line) => {
  const session = sessionOf(castle);
  await type(session, before);
  const { state } = session;
  expect((await type(session, line)).text).not.toBe('');
  expect(session.state).toBe(state);
});

test.each([
  ['', 'should I go west?'],
  ['', 'go west later'],
  ['e. s', 'shall I fight medusa?'],
])('after "%s", the command that "%s" is told to type does it', async (before, line) => {
  const session = sessionOf(castle);
  const [, command] = /type (.+)\.$/.exec((await type(session, before, line)).text);
  await type(session, command);
  expect(session.standing.status).not.toBe('playing');
});

test('a word of doubt in a name holds nothing back', async () => {
  const session = play({
    things: [fixed('lever', 'hall', { name: 'lever without a label' })],
    rules: [{ on: 'pull lever', say: 'The floor opens.', end: 'dead' }],
  });
  await type(session, 'pull the lever without a label');
  expect(session.standing.status).toBe('dead');
});

test('a rule on putting a thing away is set off by that, and not by picking it up', async () => {
  const session = play({ things: [thing('sword', 'hall')], rules: [sets('put sword away', 'sheathed')] });
  expect((await type(session, 'take sword')).text).toContain('You pick up the sword');
  expect((await type(session, 'put the sword away')).text).toBe('sheathed!');
});

test('a polite question is carried out where no harm can come of it', async () => {
  const session = sessionOf(castle);
  await type(session, 'can I go east?', 'may I take the egg?');
  expect(session.report.bag).toEqual(['egg']);
});

test('a plain verb and noun are never read as a command on something else', async () => {
  const verbs = ['knock on', 'put on', 'put down', 'turn off', 'oil', 'paint', 'jump on', 'lock', 'sell', 'count'];
  const tower = shippedWorld('tower');
  const session = sessionOf(tower);
  const { solution } = await type(session, 'solution');
  const swapped = [];
  for (const [at, step] of solution.entries()) {
    const { bag, items, fixtures } = session.view;
    const nouns = at % 4 === 0 ? [...bag, ...items, ...fixtures] : [];
    for (const [line, id] of nouns.flatMap(({ id, phrase }) => verbs.map((verb) => [`${verb} the ${phrase}`, id]))) {
      const { command } = tower.parser().parse(line, session.state);
      if (command && command.noun?.id !== id) swapped.push(line);
    }
    await type(session, step);
  }
  expect([session.standing.status, swapped]).toEqual(['won', []]);
});

test.each([
  'give the pie to the cook',
  'please eat the pie',
  'refuse to pay',
  'shake hands with the porter',
  'look for marmalade',
  'tell the porter to close the hatch',
  "porter, don't open the hatch",
  'what happens if I pull the brake',
  'shall I pull the brake?',
  'move away from the brake',
  'cross the pool',
  'go down on one knee',
])('"%s" does nothing that it did not ask for', async (line) => {
  const session = play({
    rooms: [room('hall', { east: 'kitchen', down: 'pit' }), room('kitchen', { west: 'hall' }), room('pit')],
    things: [
      thing('pie', 'bag'),
      thing('bell', 'bag', { name: 'hand bell' }),
      ...['brake', 'pool', 'hatch'].map((id) => fixed(id, 'hall')),
    ],
    characters: [
      person('porter', 'hall', {
        topics: { hatch: { ask: 'Will you open the hatch?', say: 'Yes.', do: [{ set: 'ajar' }] } },
      }),
      person('cook', 'kitchen'),
    ],
    rules: [
      sets(['give pie to porter', 'pay porter'], 'fed'),
      sets('shake bell', 'rung'),
      sets('say marmalade', 'said'),
      { on: 'pull brake', end: 'won' },
    ],
  });
  const { state } = session;
  expect((await type(session, line)).text).not.toBe('');
  expect(session.state).toBe(state);
});
