import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { plainText } from '../../../src-main/engine/core/text/passage';
import { LiveEdit } from '../../../src-main/app/workshop/liveEdit';
import { plannerFor } from '../../../src-main/engine/planners';
import { Watch } from '../../../src-main/files/workshop/watch';
import { sessionOf, type } from '../../support/session';
import { edit, player } from '../../support/workshop';

const searcher = {
  judge: async (game, state) => plannerFor(game).judge(state),
  audit: async (game) => plannerFor(game).audit(),
};

function author() {
  const world = player().workshop.newWorld('Mine');
  const session = sessionOf(world.load());
  return { path: world.path, session, live: new LiveEdit(world, session) };
}

test('after an edit the player is where they were, with their bag and their undo steps', async () => {
  const { path, session, live } = author();
  await type(session, 'north', 'take key');
  edit(path, 'Rooms.txt', 'smells of rain', 'smells of toast');
  expect(plainText(live.reload())).toContain('smells of toast');
  expect(session.report).toEqual({ room: 'garden', bag: ['key'] });
  await type(session, 'undo', 'undo');
  expect(session.report).toEqual({ room: 'hall', bag: [] });
  expect(live.reload()).toEqual([]);
});

test('a broken edit leaves the last good version running, and names file and line until it is mended', async () => {
  const { path, session, live } = author();
  edit(path, 'World.yaml', 'north: garden', 'north: gardne');
  const line =
    readFileSync(join(path, 'World.yaml'), 'utf8')
      .split('\n')
      .findIndex((text) => text.includes('gardne')) + 1;
  expect(plainText(live.reload())).toContain(`World.yaml, line ${line}`);
  expect(live.survey().faults).toMatchObject([
    { file: 'World.yaml', line, message: expect.stringMatching(/did you mean/i) },
  ]);
  await type(session, 'north');
  expect(session.report.room).toBe('garden');

  edit(path, 'World.yaml', 'gardne', 'garden');
  expect(live.reload()).not.toEqual([]);
  expect(live.survey().faults).toEqual([]);
});

test('when the player’s room is edited away, play goes on in one that exists', async () => {
  const { path, session, live } = author();
  await type(session, 'north');
  for (const key of ['id', 'north', 'in']) edit(path, 'World.yaml', `${key}: garden`, `${key}: yard`);
  edit(path, 'Rooms.txt', 'garden:', 'yard:');
  live.reload();
  expect(session.report.room).toBe('hall');
  await type(session, 'north');
  expect(session.report.room).toBe('yard');
});

test('the audit says whether the edited world can be won, and points at what is wrong', async () => {
  const { path, live } = author();
  expect(await live.audit(searcher, true)).toMatchObject({ verdict: 'winnable', findings: [] });
  edit(path, 'World.yaml', 'in: garden', 'in: nowhere');
  live.reload();
  const { verdict, findings } = await live.audit(searcher, true);
  expect(verdict).toBe('lost');
  expect(findings).toContainEqual(
    expect.objectContaining({ file: 'World.yaml', message: expect.stringContaining('key') }),
  );
});

test('the author sees every room, and a jump to any of them can be saved and undone', async () => {
  const tower = player().library.find('tower');
  const session = sessionOf(tower.load());
  const live = new LiveEdit(tower, session);
  const start = session.state;
  expect(session.view.map).toHaveLength(1);
  const { map } = live.survey().atlas;
  expect(map).toHaveLength(session.game.world.rooms.length);
  for (const { id } of map) {
    live.jump(id);
    expect(session.game.decode(session.game.encode(session.state)).state.room).toBe(id);
    await type(session, 'undo');
    expect(session.state).toBe(start);
  }
  expect(() => live.jump('no-such-room')).toThrow('no longer there');
});

test('an edited maze begins again on the new map', async () => {
  const { library, desktop } = player();
  const path = join(desktop, 'a.txt');
  writeFileSync(path, '1 4 9\nP..E\n');
  const maze = library.find(path);
  const session = sessionOf(maze.load());
  await type(session, 'r');
  writeFileSync(path, '1 4 9\nP.HE\n');
  new LiveEdit(maze, session).reload();
  expect(session.report.grid).toEqual(['P.HE']);
});

test('every way of saving is noticed, each time, and an editor’s own files are not', async () => {
  const world = player().workshop.newWorld('Mine');
  const file = join(world.path, 'Rooms.txt');
  const saved = vi.fn();
  const watch = new Watch(world, saved);
  onTestFinished(() => watch.stop());
  const ways = [
    () => writeFileSync(file, 'in place'),
    () => [writeFileSync(`${file}.tmp`, 'by renaming'), renameSync(`${file}.tmp`, file)],
    () => [renameSync(file, `${file}~`), writeFileSync(file, 'with a backup')],
    () => {
      cpSync(world.path, `${world.path}-new`, { recursive: true });
      rmSync(world.path, { recursive: true });
      renameSync(`${world.path}-new`, world.path);
    },
  ];
  for (const save of [...ways, ...ways]) {
    saved.mockClear();
    save();
    await vi.waitFor(() => expect(saved).toHaveBeenCalledWith(false), 10_000);
  }
  writeFileSync(join(world.path, 'hall.png'), '');
  await vi.waitFor(() => expect(saved).toHaveBeenCalledWith(true), 10_000);

  saved.mockClear();
  writeFileSync(join(world.path, '.Rooms.txt.swp'), '');
  await setTimeout(400);
  expect(saved).not.toHaveBeenCalled();
});

test('a thing follows its starting place until the player has moved it', async () => {
  const { path, session, live } = author();
  await type(session, 'wait');
  edit(path, 'World.yaml', 'in: garden', 'in: hall');
  expect(plainText(live.reload())).toContain('brass key');
  await type(session, 'take key');
  edit(path, 'World.yaml', 'in: hall', 'in: garden');
  live.reload();
  expect(session.report.bag).toEqual(['key']);
});

test('before the first move, an edit shows the opening afresh', () => {
  const { path, live } = author();
  edit(path, 'Start.txt', 'great-aunt', 'uncle');
  expect(plainText(live.reload())).toContain('Your uncle');
});

test('after an edit AGAIN repeats the last command, so that its new reply can be read', async () => {
  const { path, session, live } = author();
  await type(session, 'north', 'look');
  edit(path, 'Rooms.txt', 'smells of rain', 'smells of toast');
  live.reload();
  expect((await type(session, 'again')).text).toContain('smells of toast');
});
