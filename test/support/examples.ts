import { readFileSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Adventure } from '../../src-main/engine/adventure/adventure';
import { parseWorld } from '../../src-main/engine/adventure/loader/parseWorld';
import { sourceOf } from '../generators/worlds';
import { clickFor } from './clicks';
import { sessionOf, type } from './session';
import { replay } from './transcripts';
import { findingsOf } from './worlds';

// An example is a "## " section of a Markdown file with three blocks: `yaml` is World.yaml, `text` is Rooms.txt, and
// `transcript` is a game that ends in a win. UPDATE=1 fills in the replies, as it does for any transcript.

function examplesIn(path) {
  return readFileSync(path, 'utf8')
    .split(/^## /m)
    .filter((section) => section.includes('```transcript'))
    .map((section) => {
      const block = (language) => section.split(`\`\`\`${language}\n`)[1].split('```')[0];
      const source = sourceOf(block('yaml'), 0, { 'Rooms.txt': block('text') });
      return { title: section.split('\n')[0], source, transcript: block('transcript') };
    });
}

/** Where one command moves a thing from holder to holder, a mouse has to take it first. */
function clickToTake(session, line) {
  const { game, state } = session;
  const after = game.apply(state, game.parser().parse(line, state).command).state;
  const moved = game.world.things.find((thing) => thing.placeIn(state) !== thing.placeIn(after));
  expect(moved, `No click does "${line}"`).toBeDefined();
  return clickFor(session, `take ${moved.phrase}`);
}

export async function followHintsByMouse(session) {
  for (let asked = 0; asked < 300 && session.standing.status === 'playing'; asked++) {
    const { command } = await type(session, 'hint');
    for (const line of command?.split(' then ') ?? []) {
      const isDialled = session.view.numberChoice && /^dial \d+$/.test(line);
      const click = isDialled ? line : (clickFor(session, line) ?? clickToTake(session, line)).command;
      await type(session, click);
    }
  }
}

/** Declares the tests of each example in a file. */
export function testExamples(path) {
  describe.each(examplesIn(path))('$title', ({ source, transcript }) => {
    const start = () => sessionOf(Adventure.load(parseWorld(source)));

    test('loads with no warning, and is won as printed', async () => {
      expect(findingsOf(source)).toEqual([]);
      const session = start();
      const played = await replay(session, transcript);
      if (process.env.UPDATE)
        writeFileSync(
          path,
          readFileSync(path, 'utf8').replace(transcript, () => played),
        );
      else expect(played).toBe(transcript);
      expect(session.standing.status).toBe('won');
    });

    test('is won by following the hints, each of which a mouse can carry out', async () => {
      const session = start();
      await followHintsByMouse(session);
      expect(session.standing.status).toBe('won');
    });
  });
}
