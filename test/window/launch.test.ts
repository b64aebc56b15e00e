import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openWindow } from '../../build/window';
import { findElectron, rootFlags } from '../../src-main/files/electronRuntime';
import { PACKAGE_FOLDER } from '../../src-main/files/places';
import { sourceOf } from '../generators/worlds';
import { playJson } from '../support/cperia';
import { folderWith } from '../support/disk';
import { scratchFolder } from '../support/scratch';
import { launch, onFrame } from './launch';
import { eventually } from './player';

test("window and terminal, running at once, load each other's saves", async () => {
  const { player, data } = await launch({ play: 'castle' });
  await player.type('east', 'save');
  expect(playJson('castle', ['load', 'east', 'save'], { data })[2].room).toBe('3');
  expect(await player.type('load')).toContain('Armoury');
});

test('a second launch hands its game to the first window and ends', async () => {
  const { app, page, data } = await launch();
  const args = [PACKAGE_FOLDER, ...rootFlags(), '--disable-gpu', '--data', data, '--play', 'tower'];
  expect(spawnSync(findElectron().program, args, { stdio: 'ignore' }).status).toBe(0);
  await eventually(() => page.title()).toContain("The Wizard's Tower");
  expect(app.windows()).toHaveLength(1);
});

test('a large world says that it is opening while it is parsed, and is then cached', async () => {
  const rooms = Array.from(
    { length: 2000 },
    (_, id) => `  - { id: r${id}, name: Room ${id}, exits: { north: r${(id + 1) % 2000} } }`,
  );
  const { files } = sourceOf(['format: 1', 'id: big', 'title: Big', 'rooms:', ...rooms].join('\n'), 2000);
  const world = folderWith(Object.fromEntries(Object.values(files).map(({ path, text }) => [path, text])));
  const data = scratchFolder();
  const app = await openWindow(findElectron(), data, world);
  onTestFinished(() => app.close());
  const page = await app.firstWindow();
  await page.getByText('Opening your game…').waitFor();
  await page.getByRole('textbox', { name: 'Command' }).waitFor();
  expect(readdirSync(join(data, 'cache/worlds'))).toHaveLength(1);
});

test('the window reopens at the size and place where it was closed', async () => {
  const bounds = { x: 120, y: 90, width: 1000, height: 700 };
  const first = await launch();
  await onFrame(first.app, (frame, to) => frame.setBounds(to), bounds);
  await eventually(() => onFrame(first.app, (frame) => frame.getBounds())).toEqual(bounds);
  await first.app.close();
  expect(await onFrame((await launch({ data: first.data })).app, (frame) => frame.getBounds())).toEqual(bounds);
});

test('a continued game shows its earlier exchanges in order, and can be undone to its start', async () => {
  const lines = ['east', 'pick egg', 'east', 'pick shield', 'west', 'drop egg', 'west'];
  const first = await launch({ play: 'castle' });
  await first.player.type(...lines);
  await first.app.close();
  const { player } = await launch({ play: 'castle', data: first.data });
  await eventually(() => player.lines()).toEqual(lines);
  expect(await player.type(...lines.map(() => 'undo'))).toContain('Undone: east.');
  expect(await player.type('undo')).toContain('nothing to undo');
});
