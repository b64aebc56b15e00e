import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { plainText } from '../../../src-main/engine/core/text/passage';
import { plannerFor } from '../../../src-main/engine/planners';
import { GameWatcher } from '../../../src-main/files/workshop/gameWatcher';
import { put } from '../../support/disk';
import { type } from '../../support/session';
import { edit, liveEditOf, player } from '../../support/workshop';

const searches = {
  judge: async (game, state) => plannerFor(game).judge(state),
  audit: async (game) => plannerFor(game).audit(),
};

function author() {
  const { workshop, catalog } = player();
  return liveEditOf(catalog, workshop.newWorld('Mine'));
}

test('after an edit the player is where they were, with their bag and their undo steps', async () => {
  const { path, session, live } = await author();
  await type(session, 'north', 'take key');
  edit(path, 'Rooms.txt', 'smells of rain', 'smells of toast');
  expect(plainText(await live.reload())).toContain('smells of toast');
  expect(session.report).toEqual({ room: 'garden', bag: ['key'] });
  await type(session, 'undo', 'undo');
  expect(session.report).toEqual({ room: 'hall', bag: [] });
  expect(await live.reload()).toEqual([]);
});

test('a broken edit leaves the last good version running, and names file and line until it is mended', async () => {
  const { path, session, live } = await author();
  edit(path, 'World.yaml', 'north: garden', 'north: gardne');
  const line =
    readFileSync(join(path, 'World.yaml'), 'utf8')
      .split('\n')
      .findIndex((text) => text.includes('gardne')) + 1;
  expect(plainText(await live.reload())).toContain(`World.yaml, line ${line}`);
  expect(live.status().faults).toMatchObject([
    { file: 'World.yaml', line, message: expect.stringMatching(/did you mean/i) },
  ]);
  await type(session, 'north');
  expect(session.report.room).toBe('garden');

  edit(path, 'World.yaml', 'gardne', 'garden');
  expect(await live.reload()).not.toEqual([]);
  expect(live.status().faults).toEqual([]);
});

test('when the player’s room is edited away, play goes on in one that exists', async () => {
  const { path, session, live } = await author();
  await type(session, 'north');
  for (const key of ['id', 'north', 'in']) edit(path, 'World.yaml', `${key}: garden`, `${key}: yard`);
  edit(path, 'Rooms.txt', 'garden:', 'yard:');
  await live.reload();
  expect(session.report.room).toBe('hall');
  await type(session, 'north');
  expect(session.report.room).toBe('yard');
});

test('a check says whether the edited world can be won', async () => {
  const { path, live } = await author();
  expect(await live.check(searches)).toMatchObject({ verdict: 'winnable' });
  edit(path, 'World.yaml', 'in: garden', 'in: nowhere');
  await live.reload();
  expect(await live.check(searches)).toMatchObject({
    verdict: 'lost',
    summary: expect.stringMatching(/^Cannot be won/),
  });
});

test('an author’s jump to any room can be saved and undone', async () => {
  const { catalog } = player();
  const { session, live } = await liveEditOf(catalog, catalog.find('tower'));
  const start = session.state;
  for (const { id } of session.game.world.rooms) {
    live.jump(id);
    expect(session.game.decode(session.game.encode(session.state)).state.room).toBe(id);
    await type(session, 'undo');
    expect(session.state).toBe(start);
  }
  expect(() => live.jump('no-such-room')).toThrow('no longer there');
});

test('an edited maze begins again on the new map', async () => {
  const { catalog, desktop } = player();
  const path = join(desktop, 'a.txt');
  writeFileSync(path, '1 4 9\nP..E\n');
  const { session, live } = await liveEditOf(catalog, catalog.find(path));
  await type(session, 'r');
  writeFileSync(path, '1 4 9\nP.HE\n');
  await live.reload();
  expect(session.report.grid).toEqual(['P.HE']);
});

test('every way of saving is noticed, each time, and other files are not', async () => {
  const world = player().workshop.newWorld('Mine');
  const file = join(world.path, 'Rooms.txt');
  let noticed;
  const afterDoing = (save) => new Promise((resolve) => [(noticed = resolve), save()]);
  const begun = afterDoing(() => undefined);
  const watcher = new GameWatcher(world.path, (pictures) => noticed({ pictures, text: readFileSync(file, 'utf8') }));
  onTestFinished(() => watcher.stop());
  await begun;
  const ways = [
    (text) => writeFileSync(file, text),
    (text) => [writeFileSync(`${file}.tmp`, text), renameSync(`${file}.tmp`, file)],
    (text) => [renameSync(file, `${file}~`), writeFileSync(file, text)],
    (text) => {
      cpSync(world.path, `${world.path}-new`, { recursive: true });
      writeFileSync(join(`${world.path}-new`, 'Rooms.txt'), text);
      rmSync(world.path, { recursive: true });
      renameSync(`${world.path}-new`, world.path);
    },
    // A picture that is not the world's own would be told of along with the save that follows it.
    (text) => [put(join(world.path, 'old', 'hall.png'), ''), put(`${world.path}.png`, ''), writeFileSync(file, text)],
  ];
  for (const [count, save] of [...ways, ...ways].entries()) {
    expect(await afterDoing(() => save(`Save ${count}`))).toEqual({ pictures: false, text: `Save ${count}` });
  }
  expect((await afterDoing(() => writeFileSync(join(world.path, 'hall.png'), ''))).pictures).toBe(true);
});

test('a thing follows its starting place until the player has moved it', async () => {
  const { path, session, live } = await author();
  await type(session, 'wait');
  edit(path, 'World.yaml', 'in: garden', 'in: hall');
  expect(plainText(await live.reload())).toContain('brass key');
  await type(session, 'take key');
  edit(path, 'World.yaml', 'in: hall', 'in: garden');
  await live.reload();
  expect(session.report.bag).toEqual(['key']);
});

test('before the first move, an edit shows the opening afresh', async () => {
  const { path, live } = await author();
  edit(path, 'Start.txt', 'great-aunt', 'uncle');
  expect(plainText(await live.reload())).toContain('Your uncle');
});

test('after an edit AGAIN repeats the last command, so that its new reply can be read', async () => {
  const { path, session, live } = await author();
  await type(session, 'north', 'look');
  edit(path, 'Rooms.txt', 'smells of rain', 'smells of toast');
  await live.reload();
  expect((await type(session, 'again')).text).toContain('smells of toast');
});
