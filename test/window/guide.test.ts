import { expect, test } from 'vitest';
import { folderWith } from '../support/disk';
import { launch } from './launch';
import { dataWithMaps } from './maps';
import { eventually } from './player';

const guideOf = (page) => page.getByRole('status', { name: 'The guide' });

test('only the last level of a hint marks the way, until the player takes it', async () => {
  const { page, player } = await launch({ play: 'castle' });
  const marked = player.region('Compass').locator('.marked');
  await player.click(player.button('Hint'));
  await player.click(player.button('Hint'));
  await player.region('Compass').waitFor();
  await player.settled();
  expect(await marked.count()).toBe(0);

  const hint = await player.click(player.button('Hint'));
  expect(hint.toLowerCase()).toContain((await marked.getAttribute('data-command')).split(' ').at(-1));
  await player.click(player.button('Do it'));
  expect(await page.getByRole('banner').innerText()).toContain('turn 2');
  await eventually(() => marked.count()).toBe(0);
});

test("an adventure's solution is watched, and leaves the player where they were", async () => {
  const { page, player } = await launch({ play: 'castle' });
  const start = await player.room();
  await player.type('solution');
  await player.button('Pause').waitFor();
  await page.keyboard.press('End');
  await eventually(() => page.getByRole('status', { name: "The solution's turn" }).innerText()).toMatch(/princess/i);
  await page.keyboard.press('Escape');
  await eventually(() => player.room()).toBe(start);
  expect(await page.getByRole('banner').innerText()).toContain('turn 0');
});

test('set to always, the guide gives its verdict after each turn; set to off, it shows nothing', async () => {
  const { page, player } = await launch({ play: 'rescue/drill', data: dataWithMaps() });
  const verdict = () => guideOf(page).innerText();
  await player.type('guide always');
  await eventually(verdict).toContain('you can still win');
  await player.type('r bl r w w');
  await eventually(verdict).toContain('no longer win');
  await player.click(player.button('Rewind', guideOf(page)));
  await eventually(verdict).toContain('you can still win');

  await player.type('guide off', 'q');
  await player.heading('White flag').waitFor();
  expect(await verdict()).toBe('');
  await eventually(() => player.button(/Hint|Rewind/).count()).toBe(0);
});

test('a long search shows its progress, and can be cancelled', async () => {
  const side = 120;
  const symbolAt = (row, column) =>
    row % 7 === 3 && column % 11 === 5 ? 'H' : (row * 7 + column * 3) % 13 ? '.' : 'B';
  const rows = Array.from({ length: side }, (_, row) => Array.from({ length: side }, (_, at) => symbolAt(row, at)));
  [rows[0][0], rows[side - 1][side - 1]] = ['P', 'E'];
  const data = folderWith({ 'maps/vast.txt': `${side} ${side} 9000\n${rows.map((row) => row.join('')).join('\n')}` });

  const { page, player } = await launch({ play: 'rescue/vast', data });
  await page.keyboard.type('winnable\n');
  await guideOf(page).getByRole('progressbar').waitFor();
  await player.button('Cancel').click();
  await eventually(() => player.newest.innerText()).toMatch(/cancelled|stopped/i);
  await guideOf(page).getByRole('progressbar').waitFor({ state: 'detached' });
  await player.press('ArrowRight');
});
