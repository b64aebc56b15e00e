import { expect, test } from 'vitest';
import { launch } from './launch';
import { dataWithMaps } from './maps';
import { eventually } from './player';

/** Types a line that begins with a space, which would press any button that had kept the focus. */
async function expectTypingToArrive(player, after) {
  const before = await player.lines();
  await player.type(' my score');
  expect(await player.lines(), `after ${after}`).toEqual([...before, 'my score']);
}

test('after each kind of click in an adventure, typed text arrives whole and no button fires again', async () => {
  const { page, player } = await launch({ play: 'castle' });
  const room = player.region('Room');
  const closed = (name) => player.dialog(name).waitFor({ state: 'detached' });
  const clicks = {
    'a door in the picture': () => player.click(page.locator('[data-exit=east]')),
    'a thing in the picture': () => page.locator('svg [data-noun=egg]').click(),
    'a verb': () => player.choose(room.locator('[data-noun=egg]'), /^Pick/),
    'a thing in the bag': () => player.button(/egg/, player.region('Bag')).click(),
    'a word of the description': () => room.locator('p [data-noun]').first().click(),
    'an exit in the text': () => player.click(player.button(/to your east/, room)),
    'the compass': () => player.click(player.button(/^Go west/)),
    'the map': () => player.click(player.region('Map').locator('[data-command]').first()),
    'a button of the bar': () => player.click(player.button('Undo')),
    'a button that it disables': () => player.click(player.button('Redo')),
    'the console': () => page.getByRole('log').click(),
    'a selection in the console': () => player.newest.locator('p').last().dblclick(),
    'bare table': () => page.getByRole('heading', { level: 1 }).click(),
    "a dialog's cross": async () => {
      await player.button('Load').click();
      await player.button('Close').click();
      await closed('Saved games');
    },
    'outside a dialog': async () => {
      await player.fromMenu('Settings');
      await page.getByRole('radio', { name: 'Daylight' }).click();
      await page.mouse.click(4, 300);
      await closed('Settings');
    },
    'an entry of the menu': () => player.answered(() => player.fromMenu('Start again')),
    'a button of an ending': async () => {
      await player.type('w');
      await player.click(player.button('Play again'));
    },
  };
  for (const [name, click] of Object.entries(clicks)) {
    await click();
    await expectTypingToArrive(player, name);
  }
  expect(await page.getByRole('menu').count()).toBe(0);
});

test('after a click in a maze, Space waits once and typed text arrives whole', async () => {
  const { player } = await launch({ play: 'rescue/drill', data: dataWithMaps() });
  await player.click(player.button('Wait'));
  await player.press('Space');
  await player.click(player.region('Maze').locator('[data-tile]'));
  await player.type('my score');
  expect(await player.lines()).toEqual(['w', 'w', expect.stringMatching(/^go to/), 'my score']);
});

test('Tab navigation keeps its own focus, and reaches exits, things and their verbs', async () => {
  const { page, player } = await launch({ play: 'castle' });
  const east = player.button(/^Go east/);
  await player.tabTo(east);
  await player.press('Space');
  expect(await player.hasFocus(east)).toBe(true);

  await player.tabTo(player.region('Room').locator('[data-noun=egg]'));
  await page.keyboard.press('Enter');
  const pick = page.getByRole('menuitem', { name: /^Pick/ });
  await pick.waitFor();
  while (!(await player.hasFocus(pick))) await page.keyboard.press('ArrowDown');
  await player.press('Enter');
  await player.button(/egg/, player.region('Bag')).waitFor();
  await eventually(() => player.hasFocus(player.commandLine)).toBe(true);
});

test('the command line has history and completion, and Tab can always leave it', async () => {
  const { page, player } = await launch({ play: 'castle' });
  const line = () => player.commandLine.inputValue();
  await player.type('look', 'move east');
  await page.keyboard.type('pick gol');
  for (const [key, expected] of [
    ['ArrowUp', 'move east'],
    ['ArrowUp', 'look'],
    ['ArrowUp', 'look'],
    ['ArrowDown', 'move east'],
    ['ArrowDown', 'pick gol'],
  ]) {
    await page.keyboard.press(key);
    expect(await line()).toBe(expected);
  }
  await page.keyboard.press('Tab');
  await eventually(line).toMatch(/^pick golden/);
  await player.tabTo(player.button('Menu'));
});

test('Enter does nothing while an input method is composing', async () => {
  const { page, player } = await launch({ play: 'castle' });
  await page.keyboard.type('loo');
  await player.commandLine.dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await player.type('k');
  expect(await player.lines()).toEqual(['look']);
});

test("the native menu's entries are sent as commands, and are disabled when they cannot work", async () => {
  const { app, player } = await launch({ play: 'castle' });
  const start = await player.room();
  const disabled = () =>
    app.evaluate(({ Menu }) =>
      Menu.getApplicationMenu()
        ?.items.flatMap(({ submenu }) => submenu.items)
        .flatMap(({ label, enabled }) => (enabled ? [] : label)),
    );
  await eventually(disabled).toEqual(['Undo Turn', 'Redo Turn']);
  await player.type('e');
  await player.answered(() =>
    app.evaluate(({ Menu }) => Menu.getApplicationMenu().getMenuItemById('Undo Turn').click()),
  );
  await eventually(() => player.room()).toBe(start);
  await player.type('guide off');
  await eventually(disabled).toEqual(['Undo Turn', 'Hint', 'Can I Still Win?']);
  await player.page.keyboard.type('menu\n');
  await eventually(disabled).toEqual(
    expect.arrayContaining(['Main Menu', 'Save', 'Saved Games…', 'Export Transcript…']),
  );
});

test('Ctrl+Z and Ctrl+Y take back and redo a typed turn, once each', async () => {
  const { player } = await launch({ play: 'castle' });
  await player.type('east', 'east');
  expect(await player.press('Control+z')).toContain('Undone: east.');
  expect(await player.press('Control+y')).toContain('Redone: east.');
  expect(await player.lines()).toEqual(['east', 'east', 'undo', 'redo']);
});

test('keys typed before the reply has come begin the next line, and Enter twice sends once', async () => {
  const { page, player } = await launch({ play: 'castle' });
  await page.keyboard.type('east\n\nlook\ninvent');
  await eventually(() => player.lines()).toEqual(['east', 'look']);
  expect(await player.commandLine.inputValue()).toBe('invent');
});
