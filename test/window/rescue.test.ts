import { join } from 'node:path';
import { expect, test } from 'vitest';
import { put } from '../support/disk';
import { scratchFolder } from '../support/scratch';
import { launch } from './launch';
import { dataWithMaps } from './maps';
import { eventually } from './player';

async function openMaze(play) {
  const window = await launch({ play, data: dataWithMaps() });
  await window.player.region('Maze').waitFor();
  return window;
}

const counters = (player) => player.region('Counters').innerText();

test('a maze is chosen by number and won by arrows, and the list remembers the fewest steps', async () => {
  const { page, player } = await launch({ data: dataWithMaps() });
  await player.tabTo(player.button('Hostage Rescue'));
  await page.keyboard.press('Enter');
  await player.button('1 Play Game').waitFor();
  await page.keyboard.press('1');
  await page.keyboard.type(await player.button(/drill/i).getAttribute('data-number'));
  await page.keyboard.press('Enter');

  await player.region('Maze').waitFor();
  const right = 'ArrowRight';
  for (const key of [right, `Shift+${right}`, 'ArrowLeft', 'Space', 'Space', ...Array(6).fill(right), 'ArrowDown']) {
    await player.press(key);
  }
  await player.heading('Everyone is out').waitFor();
  expect((await player.lines()).join(' ')).toBe('r br l w w r r r r r r d');

  await player.button('Replay best').click();
  await eventually(() => player.region('Replay').innerText()).toMatch(/Your best win\s+\d+ of 12/);
  await page.keyboard.type('q\n');
  await player.button('1 Play Game').waitFor();
  await page.keyboard.press('1');
  await player.button(/drill.*Won in 11$/is).waitFor();
});

test('a maze is won by clicks, each shown before it is made, and a double click never reaches the next screen', async () => {
  const { page, player } = await launch({ play: 'rescue', data: dataWithMaps() });
  const preview = () => page.locator('[data-preview]').allInnerTexts();
  /** The second half comes only once the next screen is there to be hit. */
  async function doubleClick(button, nextScreen) {
    await button.click();
    await nextScreen.waitFor();
    await player.settled();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  }
  await doubleClick(player.button('1 Play Game'), player.button(/drill/i));
  expect(await player.button(/broken/i).innerText()).toMatch(/broken\.txt:2: .*\?/);
  expect(await player.region('Your own mazes').innerText()).toMatch(/put it in .*maps/);
  await doubleClick(player.button(/drill/i), page.locator('[data-tile]'));

  await player.hoverSquare(2, 4);
  await eventually(preview).toEqual(['3 steps']);
  await player.clickSquare(3, 3);
  await player.button('Bomb').click();
  await player.hoverSquare(3, 4);
  await eventually(preview).toEqual(['Lay a bomb']);
  await player.clickSquare(3, 4);
  await player.clickSquare(3, 2);
  await player.click(player.button('Wait'));
  await player.click(player.button('Wait'));
  await player.clickSquare(3, 7);
  await player.clickSquare(4, 8);
  await player.heading('Everyone is out').waitFor();
  expect((await player.lines()).join()).toBe('go to 3 3,br,go to 3 2,w,w,go to 3 7,go to 4 8');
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

test('a held arrow walks until a step could not be walked back, and one key undoes, restarts or opens the menu', async () => {
  const { page, player } = await openMaze('rescue/19');
  const hasWalked = (steps) => async () => (await player.lines()).length >= steps;
  await player.hold('ArrowLeft', hasWalked(7));
  expect(await player.lines(), 'up to the bomb').toEqual(Array(7).fill('l'));
  await player.press('ArrowLeft');
  expect(await counters(player)).toMatch(/8 of 115[^]*1 of 3/);

  await page.keyboard.type('x');
  await player.press('ArrowRight');
  expect(await player.press('Backspace')).toContain('Undone: r.');
  await player.press('Home');
  expect(await counters(player)).toMatch(/\b0 of 115/);

  await page.keyboard.type('go to 5 2');
  await page.keyboard.press('ArrowLeft');
  await player.type('1');
  expect((await player.lines()).at(-1), 'Left edits a line of several words').toBe('go to 5 12');

  await player.type('q');
  for (const key of ['Space', 'Space', 'Enter', 'Enter', 'ArrowLeft']) await page.keyboard.down(key);
  await player.type('score');
  expect((await player.lines()).slice(-2), 'no key dismisses a loss').toEqual(['q', 'score']);

  await page.keyboard.press('Escape');
  const allMazes = player.button('All mazes');
  await allMazes.waitFor();
  while (!(await player.hasFocus(allMazes))) await page.keyboard.press('ArrowDown');
  await page.keyboard.up('Enter');
  await page.keyboard.press('Enter');
  await eventually(() => player.hasFocus(player.button(/First Steps Next/))).toBe(true);
  await page.keyboard.press('ArrowRight');
  expect(await player.hasFocus(player.button(/Heave Ho/))).toBe(true);
});

test("a hint marks its square, and a solution is paused, stepped and watched without touching the player's game", async () => {
  const { page, player } = await openMaze('rescue/drill');
  await player.type('u', 'hint', 'hint');
  expect(await page.locator('[data-hint]').getAttribute('data-hint')).toBe('2,2');

  const replay = () => player.region('Replay').innerText();
  await player.answered(() => player.fromMenu('Watch a solution'));
  await player.button('Pause').waitFor();
  for (const key of ['Space', 'Home', 'ArrowRight', 'ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
  expect(await replay()).toMatch(/\b1 of/);
  await eventually(() => counters(player)).toContain('2 of 30');
  for (const key of ['ArrowUp', 'ArrowUp', 'Space']) await page.keyboard.press(key);
  await eventually(replay).toMatch(/4×[^]*You have won/);

  await page.keyboard.press('Escape');
  expect(await counters(player)).toContain('1 of 30');
  expect(await player.lines()).toEqual(['u', 'hint', 'hint', 'solution']);
  await player.button('Mazes').click();
  expect(await player.button(/drill/i).innerText()).not.toContain('Won');
});

test('a random maze is followed by another, and both stay on their shelf', async () => {
  const { page, player } = await launch({ play: 'rescue' });
  await player.button('1 Play Game').click();
  await player.button('Easy').click();
  await player.region('Maze').waitFor();
  const title = await page.title();
  await player.type('solution');
  await player.type(`w ${await player.newest.locator('p').last().innerText()}`);
  await player.button('Another maze').waitFor();
  await page.keyboard.press('Enter');
  await eventually(() => page.title()).not.toBe(title);
  await player.click(player.button('Wait'));
  await player.button('Mazes').click();
  await eventually(() => player.button(/easy maze 11 × 15 · seed \d+/i).count()).toBe(2);
});

test('the board follows the player across the largest maze, and after a zoom a click still finds its square', async () => {
  const rows = Array(200)
    .fill('.'.repeat(200))
    .with(0, `P${'.'.repeat(198)}E`);
  const map = put(join(scratchFolder(), 'vast.txt'), ['200 200 999', ...rows].join('\n'));
  const { page, player } = await launch({ play: map, size: [900, 600] });
  await player.type('go to 150 160');
  const tile = async () => Number(await page.locator('[data-tile]').getAttribute('data-tile'));
  const usual = await tile();
  await player.button('Zoom in').click();
  expect(await tile()).toBeGreaterThan(usual);
  await player.clickSquare(152, 157);
  expect((await player.lines()).at(-1)).toContain('go to 152 157');
});
