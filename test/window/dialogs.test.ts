import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { launch } from './launch';
import { eventually } from './player';

test('Ctrl+S in the dialog uses the name typed, and a save that was replaced can be had back there', async () => {
  const { page, player, data } = await launch({ play: 'castle' });
  const saves = player.dialog('Saved games');
  const openSaves = async () => {
    await player.button('Load').click();
    await saves.waitFor();
  };
  await player.type('east');
  await openSaves();
  await page.getByLabel('Save this game as').fill('Now and Then');
  await page.keyboard.press('Control+s');
  await saves.waitFor({ state: 'detached' });
  expect(readdirSync(join(data, 'saves/castle')).filter((name) => !/^(\.|Autosave|Transcript)/.test(name))).toEqual([
    'slot-now and then.dat',
  ]);

  await player.type('east');
  await openSaves();
  await player.click(player.button('Save over Now and Then'));
  await saves.waitFor({ state: 'detached' });
  await openSaves();
  await saves.getByText('It replaced: Mews').waitFor();
  expect(await player.click(player.button('Load the save that Now and Then replaced'))).toContain('Mews');
});

test('saves are listed with place, score and time, and can be loaded and deleted', async () => {
  const { page, player, data } = await launch({ play: 'castle' });
  await player.type('e', 'pick egg');
  const room = await player.room();
  await player.click(player.button('Save'));
  const saveDat = join(data, 'saves', 'castle', 'Save.dat');
  expect(existsSync(saveDat)).toBe(true);

  const saves = player.dialog('Saved games');
  const name = page.getByLabel('Save this game as');
  await player.button('Load').click();
  await name.fill('../elsewhere');
  await player.click(player.button('Save', saves));
  expect(await saves.getByRole('alert').innerText()).toMatch(/name/);
  await name.fill('rich');
  await player.click(player.button('Save', saves));
  await saves.waitFor({ state: 'detached' });
  await player.type('restart');

  await player.button('Load').click();
  const slot = await saves.getByRole('listitem').filter({ hasText: 'rich' }).innerText();
  expect(slot).toContain(`${room} · $500,000 · turn 2`);
  expect(slot).toMatch(/\d\d:\d\d/);

  await player.button('Delete Save.dat').click();
  await player.button('Keep Save.dat').click();
  expect(existsSync(saveDat)).toBe(true);
  await player.button('Delete Save.dat').click();
  await player.button('Delete for good').click();
  await eventually(() => saves.getByRole('listitem').count()).toBe(1);
  expect(existsSync(saveDat)).toBe(false);

  await player.click(player.button('Load rich'));
  await eventually(() => player.room()).toBe(room);
});

test('theme, text size, sound and motion take effect at once and are remembered', async () => {
  const choices = ['Daylight', '150%', 'Muted', 'Reduced'];
  const looks = (page) =>
    page.locator('html').evaluate((root) => ({
      theme: root.dataset.theme,
      scale: root.style.getPropertyValue('--text-scale'),
      motion: root.style.getPropertyValue('--motion'),
    }));
  const chosen = { theme: 'light', scale: '1.5', motion: '0' };

  const first = await launch();
  await first.player.button('Settings').click();
  for (const name of choices) await first.page.getByRole('radio', { name }).click();
  await eventually(() => looks(first.page)).toEqual(chosen);
  await first.app.close();

  const { page, player } = await launch({ data: first.data });
  expect(await looks(page)).toEqual(chosen);
  await player.button('Settings').click();
  for (const name of choices) expect(await page.getByRole('radio', { name }).isChecked()).toBe(true);
});

test('the console keeps only the end of a long game, and the exported transcript has all of it', async () => {
  const { app, page, player, data } = await launch({ play: 'castle' });
  await player.type('examine me first');
  await player.rush(Array(80).fill('score'));
  expect(await page.getByRole('log').innerText()).not.toContain('examine me first');

  const filePath = join(data, 'story.txt');
  await app.evaluate(({ dialog }, chosen) => void (dialog.showSaveDialog = async () => chosen), { filePath });
  await player.fromMenu('Export the transcript');
  await eventually(() => existsSync(filePath)).toBe(true);
  const transcript = readFileSync(filePath, 'utf8');
  expect(transcript).toContain('examine me first');
  expect(transcript.match(/> score/g)).toHaveLength(80);
});
