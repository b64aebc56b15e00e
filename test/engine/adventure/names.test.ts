import { expect, test } from 'vitest';
import { Random } from '../../../src-main/engine/core/random';
import { followHints, sessionOf, type } from '../../support/session';
import { room, thing, worldOf } from '../../support/worlds';

const PARTS = [
  'take open drop look wait ring save load exit undo help go use give put quit again hint say i x g'.split(' '),
  'north east up down in out n e u back left'.split(' '),
  'and then but except with on to of from all both it her now please just & the'.split(' '),
  'Mr. Dr. Capt. St. J. I.D. Jr. No.'.split(' '),
  '2 7 3.5 .45 1st second two 10,000 B-52 #9'.split(' '),
  `salt, Help! Who? (old) "best" R&D cat's C++ a/b half; café`.split(' '),
  'cup hat box key coin bag door room stock'.split(' '),
];
const WORLDS = Number(process.env.NAME_WORLDS ?? 60);
const wordsIn = (name) =>
  (
    name
      .toLowerCase()
      .replace(/&/g, ' and ')
      .match(/[\p{L}\p{N}']+/gu) ?? []
  ).filter((word) => !/^(the|a)$/.test(word));

/** Four names that differ in more than their marks. */
function namesFor(seed) {
  const random = new Random(seed);
  const names = new Map();
  while (names.size < 4) {
    const name = Array.from({ length: 1 + random.below(3) }, () => random.pick(random.pick(PARTS))).join(' ');
    if (wordsIn(name).some((word) => word !== 'and')) names.set(wordsIn(name).join(' '), name);
  }
  return [...names.values()];
}

/** It is won by carrying the first thing and tying the second to the third in the next room. */
function worldNamed(names) {
  return worldOf({
    rooms: [room('hall', { south: 'yard' }), room('yard', { north: 'hall' })],
    things: names.map((name, at) => thing(`zq${at}`, 'hall', { name, text: `Number ${at}.` })),
    rules: [{ on: 'tie zq1 to zq2', needs: { carrying: ['zq0', 'zq1', 'zq2'], in: 'yard' }, end: 'won' }],
  });
}

const seeds = Array.from({ length: WORLDS }, (_, seed) => seed + 1);

async function forEachWorld(check, namesOf = namesFor) {
  const faults = [];
  for (const seed of seeds) {
    const names = namesOf(seed);
    const game = worldNamed(names);
    const fault = (what) => faults.push(`${JSON.stringify(names)}: ${what}`);
    await check(game, names, fault);
  }
  expect(faults).toEqual([]);
}

const withTwin = (seed) => {
  const names = namesFor(seed);
  return names.toSpliced(seed % 4, 0, names[(seed >> 2) % 4]);
};

test('a name typed as it is printed is that thing: alone, in a list, in a chain and as an answer', () =>
  forEachWorld(async (game, [first, second], fault) => {
    for (const [lines, bag] of [
      [[`take ${first}`], ['zq0']],
      [[`pick up the ${first.toUpperCase()}`], ['zq0']],
      [[`take ${first} and ${second}`], ['zq0', 'zq1']],
      [[`take ${first}, ${second}`], ['zq0', 'zq1']],
      [[`take ${first} then take ${second}. drop ${first}`], ['zq1']],
      [['take', first], ['zq0']],
    ]) {
      const session = sessionOf(game);
      const { text } = await type(session, ...lines);
      if (String(session.report.bag) !== String(bag)) fault(`${lines.join(' / ')} → ${text}`);
    }
  }));

test('a click reaches the very thing clicked, even where two have one name', () =>
  forEachWorld(async (game, _, fault) => {
    const { state, view } = sessionOf(game);
    const check = (line, ...ids) => {
      const parser = game.parser();
      const { command } = parser.split(line).length === 1 ? parser.parse(line, state) : {};
      const named = [command?.noun, ...(command?.others ?? []), command?.second].flatMap((noun) => noun?.id ?? []);
      if (String(named) !== String(ids)) fault(`${line} → ${named}`);
    };
    for (const item of view.items) {
      for (const { command } of item.choices) check(command, item.id);
      for (const other of view.items)
        if (other !== item) check(`use ${item.phrase} on ${other.phrase}`, item.id, other.id);
    }
    for (const { command, direction } of view.exits)
      if (game.parser().parse(command, state).command?.direction !== direction) fault(command);
  }, withTwin));

test('the solution and the hints win, whatever things are called', () =>
  forEachWorld(async (game, _, fault) => {
    const [solved, hinted] = [sessionOf(game), sessionOf(game)];
    const { solution = [] } = await type(solved, 'solution');
    if (solution.length > 0) await type(solved, ...solution);
    if (solved.standing.status !== 'won') fault(`solution: ${solution.join(' / ')}`);
    await followHints(hinted);
    if (hinted.standing.status !== 'won') fault('hints');
  }, withTwin));
