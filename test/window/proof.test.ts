import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch';
import { edit, player as someone } from '../support/workshop';
import { audit } from './axe';
import { launch } from './launch';
import { eventually } from './player';

/** The small starter in the editor, with a way to lose its key, and the line ends of Windows. */
async function editTrappedHouse() {
  const data = scratchFolder();
  const { path } = someone().workshop.newWorld('House', 'starter', join(data, 'worlds', 'house'));
  edit(path, 'World.yaml', 'rules:\n', 'rules:\n  - { on: eat key, do: [{ move: key, to: nowhere }] }\n');
  const file = join(path, 'World.yaml');
  const yaml = () => readFileSync(file, 'utf8');
  writeFileSync(file, yaml().replaceAll('\n', '\r\n'));
  const { page, player } = await launch({ data, size: [1280, 800] });
  await player.button('Make your own').click();
  await player.button('Edit', page.getByRole('listitem', { name: 'House' })).click();
  const verdict = (text) => player.region('Verdict').getByText(text).waitFor();
  await verdict('Can be won');
  const tab = (name) => page.getByRole('tab', { name });
  const choose = async (control) => {
    await player.tabTo(control);
    await page.keyboard.press('Enter');
  };
  return { page, player, file, yaml, verdict, tab, choose };
}

test('by keyboard, an author reads the proof, plays into a dead end, comes back and says that it is meant', async () => {
  const { page, player, yaml, verdict, tab, choose } = await editTrappedHouse();
  await choose(player.button('1 finding'));
  expect(await page.getByRole('list', { name: 'Puzzles' }).getByRole('button').last().innerText()).toMatch(
    /Open sea chest\s+Dusty Hall\s+Wins. Needs unlock sea chest/,
  );
  await choose(player.button('Help'));
  await page.getByRole('searchbox', { name: 'Search the help' }).fill('dark lamp');
  await choose(player.button(/A dark room, and a lamp/));
  await page.getByRole('article').getByText('every turn').first().waitFor();
  await audit(player, 'the proof and the help');

  await choose(player.button('Play into it'));
  await eventually(() => player.lines()).toContain('eat brass key');
  expect(await player.type('winnable')).toContain('gone for good');
  await player.button('Back to the editor').click();

  await page.getByRole('combobox', { name: 'Room to play from' }).selectOption('Walled Garden');
  await choose(player.button('Play from there'));
  await eventually(() => player.room()).toBe('Walled Garden');
  await player.button('Back to the editor').click();

  await choose(player.button('Show me'));
  expect(await tab('Rules').getAttribute('aria-selected')).toBe('true');
  await tab('Proof').click();
  await choose(player.button('I meant it'));
  await verdict('No dead end found.');
  expect(yaml()).toContain('  # cperia-ignore dead-end\r\n  - { on: eat key');
});

test('in the text view a slip is shown on its line and mended, and no other byte changes', async () => {
  const { page, player, file, yaml, verdict, tab, choose } = await editTrappedHouse();
  const before = yaml();
  await tab('Text').click();
  const text = page.getByRole('textbox', { name: 'World.yaml' });
  await text.getByText('name: Dusty Hall').click();
  await page.keyboard.press('End');
  await page.keyboard.type('\npoints:5');
  await verdict('The files have a mistake.');
  expect(await page.locator('.cm-line.error').innerText()).toBe('    points:5');
  await text.getByText('A colon needs a space after it.').waitFor();
  await audit(player, 'the text view with a slip');

  await page.keyboard.press('Escape');
  await choose(player.button('Mend it'));
  await verdict('Can be won');
  expect(yaml()).toBe(before.replace('Dusty Hall\r\n', 'Dusty Hall\r\n    points: 5\r\n'));

  await text.getByText('points: 5').click();
  await page.keyboard.press('Control+z');
  await text.getByText('points:5', { exact: true }).waitFor();
  writeFileSync(file, before.replace('Dusty Hall', 'Clean Hall'));
  await text.getByText('name: Clean Hall').waitFor();
});
