import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { audit } from './axe';
import { launch } from './launch';
import { eventually } from './player';

async function openEditor(player) {
  await player.button('Make your own').click();
  await player.button('New maze').click();
  await player.button('Start with an empty room').click();
  await player.page.getByText('Can be won in 13 steps').waitFor();
}

const press = async (page, ...keys) => {
  for (const key of keys) await page.keyboard.press(key);
};

test('a maze is painted by mouse, judged as it changes, tested and saved in the original’s format', async () => {
  const { page, player, data } = await launch();
  await openEditor(player);
  await page.mouse.move(...(await player.middleOf(2, 4)));
  await page.mouse.down();
  await page.mouse.move(...(await player.middleOf(7, 4)));
  await page.mouse.up();
  await page.getByText('Cannot be won', { exact: true }).waitFor();
  await player.button('Undo').click();
  await page.getByText('Can be won in 13 steps').waitFor();
  await player.button('Redo').click();

  await player.button('Warp').click();
  await page.mouse.click(...(await player.middleOf(2, 3)));
  await page.getByText(/Row 2: Warp 1 in column 3 has no twin/).waitFor();
  expect(await player.button('Save').isDisabled()).toBe(true);
  await page.mouse.click(...(await player.middleOf(4, 5)));
  await page.mouse.click(...(await player.middleOf(7, 4)), { button: 'right' });
  await page.getByText('Can be won in 9 steps').waitFor();
  await player.button('Set the limit to 11').click();
  await page.getByText('Can be won in 9 steps').waitFor();
  await audit(player, 'the maze editor');

  await player.button('Test').click();
  await player.region('Maze').waitFor();
  await audit(player, 'a test game');
  await player.region('Counters').waitFor();
  await player.press('ArrowRight');
  await player.clickSquare(4, 6);
  await player.clickSquare(7, 10);
  await player.region('Ending').getByText('Everyone is out').waitFor();
  await player.button('Back to the editor').click();
  expect(await player.button('Undo').isEnabled()).toBe(true);
  await player.button('Save').click();
  await player.button('Saved').waitFor();
  expect(readFileSync(join(data, 'maps', 'My-maze.txt'), 'utf8').split('\n')).toEqual([
    '8 11 11',
    'XXXXXXXXXXX',
    'XP1X......X',
    'X..X......X',
    'X..X1H....X',
    'X..X......X',
    'X..X......X',
    'X........EX',
    'XXXXXXXXXXX',
    '',
  ]);
  await eventually(() => readdirSync(join(data, 'drafts'))).toEqual(['trial']);
});

test('a maze is painted and resized by keyboard, and its draft survives a crash', async () => {
  const first = await launch();
  const { data } = first;
  await openEditor(first.player);
  await press(first.page, 'ArrowRight', 'o', 'ArrowRight', 'x', 'Shift+ArrowDown', 'Shift+ArrowDown', 'ArrowLeft', 'b');
  await press(first.page, 'ArrowLeft', 'h', 'Control+z');
  await first.player.tabTo(first.page.getByRole('spinbutton', { name: 'Rows' }));
  await press(first.page, '5', 'Enter');
  await first.page.getByText(/has no exit/).waitFor();
  first.app.process().kill('SIGKILL');
  await first.app.waitForEvent('close');

  const { page, player } = await launch({ data });
  await player.button('Make your own').click();
  await player.button('Discard').click();
  await player.button('Bring it back').click();
  await player.button('Carry on').waitFor();
  await audit(player, 'the workshop with a draft');
  await player.button('Carry on').click();
  await page.getByText(/has no exit/).waitFor();
  await press(page, 'ArrowDown', 'e', 'Control+s');
  await player.button('Saved').waitFor();
  expect(readFileSync(join(data, 'maps', 'My-maze.txt'), 'utf8')).toBe(
    '5 11 30\nXXXXXXXXXXX\nXPoX......X\nXE.X......X\nX.BX.H....X\nXXXXXXXXXXX\n',
  );
  await press(page, 'Escape');
  await player.button('New maze').click();
  await audit(player, 'a new maze');
});
