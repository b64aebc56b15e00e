import { describe, expect, test } from 'vitest';
import { type } from '../../support/session';
import { play, thing, worldOf } from '../../support/worlds';

const person = (id, name, more) => ({ id, kind: 'bystander', name, in: 'hall', text: `Just ${name}.`, ...more });
const smith = (more) =>
  person('smith', 'old smith', {
    pronoun: 'he',
    replies: { talk: [{ say: 'Evening.', again: ['Evening again.', 'He nods.'] }], ask: 'Never heard of it.' },
    topics: {
      yourself: { ask: 'Who are you?', say: 'The smith.' },
      'trouble, horse': { ask: 'Why the long face?', say: 'My horse is lame.', again: 'The horse is still lame.' },
      shoe: { ask: 'Where did it lose the shoe?', after: 'trouble', say: 'By the ford.' },
      sword: 'Blunt.',
    },
    ...more,
  });
const miller = person('miller', 'miller', { topics: { yourself: 'The miller.', flour: 'White.' } });
const forge = (more) =>
  play({
    things: [thing('sword', 'bag', { words: ['blade'] }), thing('lever', 'hall', { fixed: true })],
    characters: [smith()],
    rules: [
      { on: 'give sword to smith', do: [{ set: 'sharp' }], say: 'He grinds it.' },
      { on: 'pull lever', do: [{ set: 'pulled' }], say: 'You pull it.' },
      { on: 'say who goes there', say: 'A password.' },
    ],
    ...more,
  });
const firstLine = async (session, ...lines) => (await type(session, ...lines)).text.split('\n')[0];

describe('a question', () => {
  test.each([
    ['who are you?', 'The smith.'],
    ["What's your name?", 'The smith.'],
    ['tell me about yourself', 'The smith.'],
    ['ask the smith about himself', 'The smith.'],
    ['ask smith about the smith', 'The smith.'],
    ['what do you need?', 'My horse is lame.'],
    ["ask the old smith what's wrong", 'My horse is lame.'],
    ['old smith, can I help?', 'My horse is lame.'],
    ['how is your horse, smith?', 'My horse is lame.'],
    ['tell the smith that I have seen his horse', 'My horse is lame.'],
    ['why the long face', 'My horse is lame.'],
    ['what do you think of my blade?', 'Blunt.'],
    ['x sword. ask smith about it', 'Just the sword.\nBlunt.'],
    ['say hello', 'Evening.'],
    ['So, dear old smith, what is your name, by the way?', 'The smith.'],
    ['why such a long face, sir?', 'My horse is lame.'],
    ['where was the shoe lost?', 'By the ford.'],
    ['Is your horse hurt? I love horses.', 'My horse is lame.'],
    ['Hello there, can I help?', 'My horse is lame.'],
    ['Hello smith, I am new here', 'Evening.'],
    ['seen the shoe?', 'By the ford.'],
    ['ask smith about his swrod', 'Blunt.'],
    ['could you lend me a horse?', 'My horse is lame.'],
    ['do you like cheese?', '(The old smith has no answer to that question.)\nNever heard of it.'],
  ])('"%s" finds its answer', async (line, answer) => {
    expect((await type(forge(), line)).text.slice(0, answer.length)).toBe(answer);
  });

  test.each([
    ['what is the lever?', /^Just the lever/],
    ['where am I?', /^hall/],
    ['say who goes there', /^A password/],
    ['can I pull the lever?', /^You pull it/],
  ])('"%s" stays with the game, even in a conversation', async (line, answer) => {
    expect((await type(forge(), 'talk to smith', line)).text).toMatch(answer);
  });

  test('goes to the one being talked to, or to the only one who knows, and otherwise asks whom', async () => {
    const two = () => forge({ characters: [smith(), miller] });
    expect(await firstLine(two(), 'talk to miller', 'who are you?')).toBe('The miller.');
    expect(await firstLine(two(), 'have you any flour?')).toBe('White.');
    expect(await firstLine(two(), 'who are you?')).toBe('Are you speaking to the old smith or the miller?');
    expect(await firstLine(two(), 'who are you?', 'the miller')).toBe('The miller.');
  });

  test('that has no topic is answered in character, with what can be asked', async () => {
    expect((await type(forge(), 'ask smith about taxes')).text).toMatch(
      /^\(.* no answer .*\)\nNever heard of it\.\n.*\n1\. Who are you\?/,
    );
  });

  test('never ends the game by a word that it merely shares with a topic', async () => {
    const topics = { duel: { ask: 'Shall we settle this outside?', say: 'He wins.', end: 'dead' } };
    const session = forge({ characters: [smith({ topics })] });
    await type(session, 'is it raining outside?');
    expect(session.standing.status).toBe('playing');
  });
});

describe('a remark', () => {
  test.each([
    "Here's your sword, smith",
    'Good evening smith, I have brought a sword for you',
    'would you like this blade?',
  ])('"%s" hands the thing over', async (line) => expect(await firstLine(forge(), line)).toBe('He grinds it.'));

  test.each([
    ['go on', 'By the ford.'],
    ['pardon?', 'The horse is still lame.'],
    ['the first one', 'The smith.'],
    ['option three', 'By the ford.'],
    ['I had a goat once', 'The old smith listens, and takes that in.'],
    ['why is it lame?', '(The old smith can add nothing to what you have been told.)'],
    ['I see', 'The old smith waits, in case there is anything else.'],
    ['sorry about your horse', 'The old smith does not hold it against you.'],
    ['see you later', 'You take your leave of the old smith.'],
  ])('"%s" follows from what was last said', async (line, reply) => {
    expect(await firstLine(forge(), 'what is wrong?', line)).toBe(reply);
  });

  test("leaves a world's own rule on a bare word to that rule", async () => {
    const session = forge({ rules: [{ on: 'yes', say: 'It is a bargain.' }] });
    expect(await firstLine(session, 'talk to smith', 'yes')).toBe('It is a bargain.');
  });

  test('that only runs on from a question gets no answer of its own', async () => {
    expect((await type(forge(), 'Who are you? I am new here.')).text).toBe('The smith.');
  });

  test('to someone who has been left behind says so', async () => {
    expect(await firstLine(forge(), 'east', 'smith, who are you?')).toBe('The old smith is not here.');
  });
});

describe('a request', () => {
  test.each([
    'ask the smith to sharpen my sword',
    'smith, grind the blade',
    'Hey smith, would you mind mending this sword?',
  ])('"%s" fires the rule that it amounts to', async (line) =>
    expect(await firstLine(forge(), line)).toBe('He grinds it.'),
  );

  test("does not do the player's own deeds for them", async () => {
    const session = forge();
    expect(await type(session, 'tell smith to pull the lever')).toMatchObject({ outcome: 'refused' });
    expect(session.standing.turn).toBe(0);
  });

  test.each(['ask smith to open the door', 'smith, please unlock the oak portal'])(
    '"%s" fires a rule on that request, though its thing is far off',
    async (line) => {
      const things = [thing('door', 'pantry', { name: 'oak door', words: ['portal'], fixed: true })];
      const session = forge({ things, rules: [{ on: 'ask smith to open door', say: 'He goes off to do it.' }] });
      expect(await firstLine(session, line)).toBe('He goes off to do it.');
    },
  );

  test('that only shares a noun with a topic gets that topic once, and is then refused', async () => {
    const session = forge();
    expect((await type(session, 'ask smith to ride the horse')).text).toContain(
      'The old smith leaves that to you.\nMy horse is lame.',
    );
    expect(await type(session, 'again', 'again')).toMatchObject({ outcome: 'refused' });
  });

  test('that would lose the game is only suggested', async () => {
    const session = forge({ rules: [{ on: 'give sword to smith', say: 'He runs you through.', end: 'dead' }] });
    expect((await type(session, 'ask smith to hold my sword')).text).toContain('GIVE SWORD TO OLD SMITH');
    expect(session.standing.status).toBe('playing');
  });
});

describe('the list of topics', () => {
  const labels = (session) =>
    session.view.characters[0].topics.map(({ label, heard }) => (heard ? `(${label})` : label));

  test('keeps its numbers, marks what has been heard, and grows as one topic leads to another', async () => {
    const session = forge();
    expect(labels(session)).toEqual(['Who are you?', 'Why the long face?']);
    expect((await type(session, 'talk to smith', '2')).text).toMatch(/\n1\. Who are you\?\n3\. Where did it lose/);
    expect(labels(session)).toEqual(['Who are you?', '(Why the long face?)', 'Where did it lose the shoe?']);
    expect(await firstLine(session, '3')).toBe('By the ford.');
    expect(await firstLine(session, '4')).toBe('There is no number 4 to choose.');
  });

  test('is made from their names where the author has worded none', () => {
    expect(labels(forge({ characters: [miller], rules: [] }))).toEqual(['Who are you?', 'Tell me about the flour.']);
  });

  test('may belong to a thing', async () => {
    const topics = { weather: { ask: 'Any news?', say: 'Gales.', end: 'won' } };
    const session = play({ things: [thing('radio', 'hall', { fixed: true, topics })] });
    await type(session, session.view.fixtures[0].topics[0].command);
    expect(session.standing.status).toBe('won');
  });

  test('an "after" that names nothing is an error', () => {
    const topics = { horse: 'Lame.', shoe: { ask: 'Which?', after: 'hors', say: 'That.' } };
    expect(() => worldOf({ characters: [smith({ topics })] })).toThrow(/"hors" is not the first name.*horse/);
  });
});

describe('what has been said', () => {
  test('is said in other words the next time, and takes no turn', async () => {
    const session = forge();
    const { state } = session;
    const said = [];
    for (const line of ['talk to smith', 'g', 'g', 'g', 'ask about horse', 'g', 'ask about sword', 'g'])
      said.push(await firstLine(session, line));
    expect(said).toEqual([
      ...['Evening.', 'Evening again.', 'He nods.', 'He nods.'],
      ...['My horse is lame.', 'The horse is still lame.', 'Blunt.', 'Blunt.'],
    ]);
    expect(session.state).toBe(state);
  });

  test('is remembered by a save, and forgotten by a new game', async () => {
    const [first, second] = [forge(), forge()];
    await type(first, 'talk to smith');
    second.resume(first.autosave());
    expect(await firstLine(second, 'talk to smith')).toBe('Evening again.');
    expect(await firstLine(second, 'restart', 'talk to smith')).toBe('Evening.');
  });
});
