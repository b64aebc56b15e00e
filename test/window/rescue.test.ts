import { join } from 'node:path';
import { expect, test } from 'vitest';
import { put } from '../support/disk';
import { scratchFolder } from '../support/scratch';
import { launch } from './launch';
import { dataWithMaps } from './maps';
import { eventually } from './player';

const openDrill = () => launch({ play: 'rescue/drill', data: dataWithMaps() });

test('a maze is chosen by number and won by arrows, and the list remembers the fewest steps', async () => {
  const { page, player } = await launch({ data: dataWithMaps() });
  await player.tabTo(player.button('Hostage Rescue'));
  await page.keyboard.press('Enter');
  await player.button('1 Play Game').waitFor();
  await page.keyboard.press('1');
  await page.keyboard.type(await player.button(/drill/i).getAttribute('data-number'));
  await page.keyboard.press('Enter');

  const right = 'ArrowRight';
  for (const key of [right, `Shift+${right}`, 'ArrowLeft', 'Space', 'Space', ...Array(6).fill(right), 'ArrowDown']) {
    await player.press(key);
  }
  await player.heading('Everyone is out').waitFor();
  expect((await player.lines()).join(' ')).toBe('r br l w w r r r r r r d');

  await page.keyboard.type('q\n');
  await player.button('1 Play Game').waitFor();
  await page.keyboard.press('1');
  await player.button(/drill.*Won in 11$/is).waitFor();
});

test('a maze is chosen and won by clicks, and a broken map is listed with its reason and hides no other', async () => {
  const { player } = await launch({ data: dataWithMaps() });
  await player.button('Hostage Rescue').click();
  await player.button('1 Play Game').click();
  expect(await player.button(/broken/i).innerText()).toMatch(/broken\.txt:2: .*\?/);
  await player.button(/drill/i).click();

  await player.clickSquare(3, 3);
  await player.click(player.button('Bomb right'));
  await player.clickSquare(3, 2);
  await player.click(player.button('Wait'));
  await player.click(player.button('Wait'));
  await player.clickSquare(3, 7);
  await player.clickSquare(4, 8);
  await player.heading('Everyone is out').waitFor();
});

test('the menu has Instructions and Credits by number, and 4 exits', async () => {
  const { app, page, player } = await launch({ play: 'rescue' });
  await player.button('4 Exit').waitFor();
  for (const [key, name, words] of [
    ['2', 'Instructions', 'bu bd bl br'],
    ['3', 'Credits', 'Srinivasa Santosh Kumar'],
  ]) {
    await page.keyboard.press(key);
    expect(await player.dialog(name).innerText()).toContain(words);
    await page.keyboard.press('Escape');
    await player.dialog(name).waitFor({ state: 'detached' });
  }
  const closed = app.waitForEvent('close', { timeout: 60_000 });
  // The window may be gone before the key is acknowledged.
  await page.keyboard.down('4').catch(() => undefined);
  await closed;
});

test('one press is one step, arrows edit a line that is not empty, and no key dismisses a result', async () => {
  const { page, player } = await openDrill();
  await player.answered(async () => {
    for (let repeats = 0; repeats < 5; repeats++) await page.keyboard.down('ArrowRight');
    await page.keyboard.up('ArrowRight');
  });
  await page.keyboard.type('r');
  await page.keyboard.press('ArrowLeft');
  await player.type('b');
  await player.type('w w w');
  await player.heading('Caught in the blast').waitFor();

  for (const key of ['Space', 'Space', 'Enter', 'Enter', 'ArrowLeft']) await page.keyboard.down(key);
  await player.type('score');
  expect(await player.lines()).toEqual(['r', 'br', 'w w w', 'score']);
  expect(await player.heading('Caught in the blast').isVisible()).toBe(true);

  await player.type('cz');
  await player.region('Ending').waitFor({ state: 'detached' });
});

test('a solution can be stopped by a key, and watched to its end', async () => {
  const { page, player } = await openDrill();
  await player.region('Maze').waitFor();
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await player.type('solution');
  const notice = page.getByText('Playing a solution');
  await notice.waitFor();
  await page.keyboard.press('ArrowUp');
  await notice.waitFor({ state: 'detached' });
  await page.clock.runFor(5000);
  await player.type('score');
  expect(await player.lines()).toEqual(['solution', 'score']);

  await page.clock.resume();
  await player.fromMenu('Watch a solution');
  await player.heading('Everyone is out').waitFor();
});

test('Random maze builds a maze and opens it', async () => {
  const { player } = await launch({ play: 'rescue' });
  await player.button('1 Play Game').click();
  await player.button('Easy').click();
  await player.region('Maze').waitFor();
  await eventually(() => player.hasFocus(player.commandLine)).toBe(true);
});

test('the board follows the player across the largest maze, and a click still finds its square', async () => {
  const rows = Array(200)
    .fill('.'.repeat(200))
    .with(0, `P${'.'.repeat(198)}E`);
  const map = put(join(scratchFolder(), 'vast.txt'), ['200 200 999', ...rows].join('\n'));
  const { player } = await launch({ play: map, size: [900, 600] });
  await player.type('go to 150 160');
  await player.clickSquare(152, 157);
  expect((await player.lines()).at(-1)).toContain('go to 152 157');
});
