import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { plannerFor } from '../../../src-main/engine/planners';
import { PACKAGE_FOLDER } from '../../../src-main/files/places';
import { type } from '../../support/session';
import { liveEditOf, player } from '../../support/workshop';

const tutorial = readFileSync(join(PACKAGE_FOLDER, 'docs', 'tutorial.md'), 'utf8');
const edits = [
  ...tutorial.matchAll(/^(Replace everything in|Add this to the end of) `(.+?)`.*\n\n```\w+\n([^]*?)```/gm),
];
const commands = /```commands\n([^]*?)\n```/.exec(tutorial)[1].split('\n');

test('the tutorial, followed as printed, goes as it says and ends in a win', async () => {
  expect(edits).toHaveLength(tutorial.match(/```(yaml|text)/g).length);
  const { workshop, catalog } = player();
  const { path, session, live } = await liveEditOf(catalog, workshop.newWorld('The Dark Lighthouse'));

  const bar = [];
  for (const [, how, file, text] of edits) {
    (how.startsWith('Add') ? appendFileSync : writeFileSync)(join(path, file), text);
    await live.reload();
    const [fault] = live.status().faults;
    bar.push(fault ? fault.file : plannerFor(session.game).judge(session.game.start(1).state).kind);
  }
  expect(bar).toEqual(['Rooms.txt', 'lost', 'lost', 'winnable', 'winnable', 'winnable']);
  expect([...session.game.warnings, ...plannerFor(session.game).audit()]).toEqual([]);
  expect(session.game.world.rooms).toHaveLength(3);

  let reply = await type(session, 'restart');
  for (const command of commands) {
    reply = await type(session, command);
    expect([command, reply.outcome]).toEqual([command, 'done']);
  }
  expect(session.standing.status).toBe('won');
  expect(reply.text).toContain('the cat takes the credit');
});
