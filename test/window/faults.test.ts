import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from '../support/disk';
import { launch, onFrame } from './launch';
import { eventually } from './player';

test('after a renderer crash the window comes back at the same turn', async () => {
  const { app, player } = await launch({ play: 'castle' });
  await player.type('east', 'pick egg');
  const pageProcess = () => onFrame(app, (frame) => frame.webContents.getOSProcessId());
  const crashed = await pageProcess();
  process.kill(crashed, 'SIGKILL');

  // The driver loses a page that has crashed, so the new one is read through the main process.
  const screen = () =>
    onFrame(app, ({ webContents }) =>
      webContents.isCrashed() || webContents.isLoading()
        ? ''
        : webContents.executeJavaScript('document.body.innerText'),
    );
  await eventually(pageProcess).not.toBeOneOf([crashed, 0]);
  await eventually(screen).toMatch(/\$500,000\s+turn 2[^]*Mews[^]*pick egg/);
});

test.each([
  ['empty', ''],
  ['cut short', '{"cperia":"save","format":1,"ga'],
  ['garbage', '\u0000\u00ff\u0001'],
])('files that are %s never stop the launch', async (_, text) => {
  const names = ['settings.json', 'window.json', 'recent.json', 'records.json', 'saves/castle/Autosave.dat'];
  const { page, player } = await launch({
    play: 'castle',
    data: folderWith(Object.fromEntries(names.map((name) => [name, text]))),
  });
  await page.getByRole('alert').getByText('set aside as settings.json.damaged').waitFor();
  expect(await player.newest.innerText()).toContain('set aside as Autosave.dat.damaged');
  expect(await player.type('east')).toContain('Mews');
});

test('a data folder that takes no writes gets a message, and play goes on', async () => {
  const { page, player } = await launch({ play: 'castle', data: join(folderWith({ taken: '' }), 'taken') });
  expect(await player.type('east', 'save')).toContain('The game was not saved');
  await page.getByRole('alert').getByText('Your progress is not being saved').waitFor();
  expect(await player.type('east')).toContain('Armoury');
});

test('a world with a file missing gets file, line and cause, over a title screen that works', async () => {
  const { page, player } = await launch({ play: folderWith({ 'Start.txt': 'Hello.' }) });
  await page.getByRole('alert').getByText('World.yaml:1: This file is missing.').waitFor();
  await player.button('Dismiss').click();
  await player.button(/The Princess of CPeria/).click();
  await player.commandLine.waitFor();
});

test('the page has no Node, and main refuses calls that it does not expect', async () => {
  const { page } = await launch({ play: 'castle' });
  const call = (...args) => page.evaluate((given) => globalThis.cperia.call(...given), args);
  expect(await page.evaluate(() => [typeof require, typeof process])).toEqual(['undefined', 'undefined']);
  await expect(call('constructor')).rejects.toThrow('There is no such call');
  await expect(call('send', 7)).rejects.toThrow('are not valid');
  await expect(call('changeSettings', { textSize: 9000 })).rejects.toThrow('are not valid');
  expect(await call('open', join(folderWith({ 'map.txt': '1 3 5\nPHE' }), 'map.txt'), 'new')).toMatchObject({
    ok: false,
  });
});
