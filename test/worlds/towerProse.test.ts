import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { sessionOf, type } from '../support/session';
import { shippedWorld } from '../support/games';
import { transcriptsOf } from '../support/transcripts';
import { unreachedLines } from '../support/unreachedLines';

const tower = shippedWorld('tower');

test('the tower loads without a warning', () => {
  expect(tower.warnings).toEqual([]);
});

test('every authored line is reached by a transcript', async () => {
  const games = transcriptsOf('tower').map(({ commands }) => commands);
  expect(await unreachedLines(tower, games)).toEqual([]);
});

test('a line that no transcript reaches is listed with its file and line', async () => {
  const unreached = (await unreachedLines(tower, [['read notice']])).join('\n');
  expect(unreached).toMatch(/^World\.yaml:\d+: There is room for one more sword/m);
  expect(unreached).toMatch(/^EndWin\.txt:1: /m);
  expect(unreached).not.toContain('NO HEROES. DELIVERIES ONLY.');
});

test('whatever a room description introduces with an article can be examined', () => {
  const figuresOfSpeech = ['a bad idea', 'the sun ought to', 'the middle', 'the whole north side', 'the kitchen'];
  const start = tower.start().state;
  const unknown = tower.world.rooms.flatMap((room) => {
    const state = { ...start, room: room.id };
    const isKnown = (word) => tower.parser().parse(`examine ${word}`, state).kind === 'command';
    return [...room.description.toLowerCase().matchAll(/\b(?:an?|the)(?=((?:,? [\w'-]+){1,3}))/g)]
      .filter(
        ([, words]) =>
          !words
            .trim()
            .split(/,? /)
            .some((word) => !/^(an?|the|of|in|to|and|it)$/.test(word) && isKnown(word)),
      )
      .map(([article, words]) => `${room.id}: ${article}${words}`)
      .filter((phrase) => !figuresOfSpeech.some((figure) => phrase.includes(figure)));
  });
  expect(unknown).toEqual([]);
});

test('the walkthrough in the spoilers wins with every point', async () => {
  const [, walkthrough] = /```text\n([^`]+)\n```/.exec(readFileSync('docs/tower-spoilers.md', 'utf8'));
  const session = sessionOf(tower);
  await type(session, ...walkthrough.split('\n'));
  expect(session.standing).toMatchObject({ status: 'won', score: tower.world.scoring.maximum });
});
