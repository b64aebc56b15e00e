import { stringify } from 'yaml';
import { expect, test } from 'vitest';
import { sourceOf } from '../../generators/worlds';
import { type } from '../../support/session';
import { findingsOf, play, thing } from '../../support/worlds';

const world = (rule) => ({
  variables: { bangs: { to: 9 } },
  rooms: [
    { id: 'hall', name: 'Hall', exits: { north: 'attic' } },
    { id: 'attic', name: 'Attic' },
  ],
  things: [thing('lever', 'hall', { fixed: true, art: 'lever' }), thing('coin', 'nowhere')],
  characters: [thing('cat', 'attic', { kind: 'bystander', art: 'cat' })],
  rules: [
    {
      on: 'pull lever',
      do: [
        { move: 'coin', to: 'hall' },
        { add: 1, to: 'bangs' },
      ],
      ...rule,
    },
  ],
});
const BEATS = [{ say: 'It creaks.' }, { say: 'Bang {bangs}!', paragraph: true }, { say: 'A coin drops.' }];
const beatsOf = ({ events }) => events.flatMap((event) => event.beats ?? []);
const idsOf = (nouns) => nouns.map(({ id }) => id);
const faultsOf = (rule) =>
  findingsOf(sourceOf(stringify({ format: 2, id: 'test', title: 'Test', ...world(rule) }), 2)).join('\n');

test('the reply has the words of all its beats at once, with their blanks filled', async () => {
  const reply = await type(play(world({ beats: BEATS })), 'pull lever');
  expect(reply.text).toBe('It creaks.\n\nBang 1! A coin drops.');
  expect(beatsOf(reply).map(({ text }) => text)).toEqual(['It creaks.', 'Bang 1!', 'A coin drops.']);
});

test.each([
  ['the last beat', BEATS, [0, 0, 1]],
  ['the beat marked "after"', BEATS.with(1, { say: 'Bang!', after: true }), [0, 1, 1]],
])("the picture shows a rule's effects from %s on", async (_, beats, coins) => {
  const reply = await type(play(world({ beats })), 'pull lever');
  expect(beatsOf(reply).map(({ picture }) => picture.items.length)).toEqual(coins);
});

test('a beat brings on, hides and invents actors in its own picture alone', async () => {
  const staging = { cat: { x: 10 }, lever: { hidden: true }, spark: { art: 'gem', on: 'player' }, player: { x: 50 } };
  const session = play(world({ beats: [{ say: 'One.', staging }, { say: 'Two.' }] }));
  const [first, second] = beatsOf(await type(session, 'pull lever')).map(({ picture }) => picture);
  expect([first.characters, first.fixtures, first.items].map(idsOf)).toEqual([['cat'], [], ['spark']]);
  expect(first.player).toEqual({ x: 50 });
  expect([second.characters, second.fixtures, second.items].map(idsOf)).toEqual([[], ['lever'], ['coin']]);
  expect(session.view.characters).toEqual([]);
});

test('a "say" whose conditions hold is said in place of the beats', async () => {
  const session = play(world({ say: [{ when: { atLeast: { bangs: 1 } }, say: 'Again.' }], beats: BEATS }));
  expect(beatsOf(await type(session, 'pull lever'))).toHaveLength(3);
  const again = await type(session, 'pull lever');
  expect([again.text, beatsOf(again)]).toEqual(['Again.', []]);
});

test('beats that end the game are played before its ending is shown', async () => {
  const session = play(world({ beats: BEATS, end: 'won' }));
  const beats = beatsOf(await type(session, 'pull lever'));
  expect(beats.map(({ view }) => view.ending)).toEqual([undefined, undefined, undefined]);
  expect(session.view.ending.text).toContain('A coin drops.');
});

test('UNDO and REDO play no beats', async () => {
  const session = play(world({ beats: BEATS }));
  expect(beatsOf(await type(session, 'pull lever', 'undo'))).toEqual([]);
  expect(beatsOf(await type(session, 'redo'))).toEqual([]);
});

test.each([
  [{ say: 'Always.', beats: BEATS }, /would never play/],
  [{ beats: [{ say: 'One.', closeUp: 'levre' }] }, /no thing, character or detail "levre".*"lever"/],
  [{ beats: [{ say: 'One.', staging: { dragonfly: { x: 1 } } }] }, /"dragonfly".*give it "art"/],
  [{ beats: [{ say: 'Long. '.repeat(50) }] }, /299 characters, and 240 fit/],
])('a slip in a beat is reported: %#', (rule, message) => {
  expect(faultsOf(rule)).toMatch(message);
});
