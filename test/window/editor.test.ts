import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { scratchFolder } from '../support/scratch';
import { edit as editElsewhere } from '../support/workshop';
import { audit } from './axe';
import { launch } from './launch';
import { eventually } from './player';

async function newWorld(from) {
  const { app, page, player, data } = await launch({ size: [1280, 760] });
  await player.button('Make your own').click();
  await player.button('New world').click();
  await page.getByText(from).click();
  await player.button('Make it').click();
  await page.getByRole('tab', { name: 'Map', selected: true }).waitFor();
  const folder = join(data, 'worlds', 'my-world');
  const text = (file = 'World.yaml') => readFileSync(join(folder, file), 'utf8');
  const revision = () => page.getByRole('main').getAttribute('data-revision');
  /** Waits for the edit that an act leads to. */
  const saved = async (act) => {
    const before = await revision();
    await act();
    await eventually(revision).not.toBe(before);
  };
  return { app, page, player, folder, text, saved, world: () => parse(text()) };
}

const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

async function drag(page, from, to) {
  await page.mouse.move(...(await middleOf(from)));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(to)), { steps: 3 });
  await page.mouse.up();
}

test('a game with five rooms, a locked door, a chest, a dark room and a character is made and exported by keyboard alone', async () => {
  const { app, page, player, text, saved, world } = await newWorld('An empty room');
  const { keyboard } = page;
  const reach = async (locator, key = 'Tab') => {
    await locator.waitFor();
    const hasFocus = () => locator.evaluate((element) => element.matches(':focus'));
    for (let presses = 0; !(await hasFocus()); presses++) {
      expect(presses, `${key} never reached ${locator}`).toBeLessThan(60);
      await keyboard.press(key);
    }
  };
  const press = async (name, key) => {
    await reach(player.button(name), key);
    await keyboard.press('Enter');
  };
  const selectedRoom = player.page.getByRole('group', { name: 'Map' }).locator('.room[tabindex="0"]');
  const puzzle = async (title, ...answers) => {
    await press('Add a puzzle', 'Shift+Tab');
    await press(title);
    for (const [at, answer] of answers.entries()) {
      await reach(page.getByRole('dialog').locator('input, select').nth(at));
      await keyboard.type(answer);
    }
    await saved(() => press('Add it'));
  };

  await reach(selectedRoom);
  for (const [key, name] of Object.entries({
    ArrowUp: 'Hall',
    ArrowRight: 'Kitchen',
    ArrowDown: 'Garden',
    PageDown: 'Cellar',
  })) {
    await saved(() => keyboard.press(`Shift+${key}`));
    await page.locator('input:focus').waitFor();
    await saved(() => keyboard.type(`${name}\n`));
    await keyboard.press('Tab');
    await keyboard.insertText(`This is the ${name}.`);
    await saved(() => reach(selectedRoom, 'Shift+Tab'));
  }
  await puzzle(/^A dark room/);
  await puzzle(/^A locked chest/, 'sea chest', 'Cellar', 'crown');
  await puzzle(/^A locked door/, 'From Hall, east');
  await puzzle(/^A guard/, 'From Garden, down', 'dog', 'bone', 'Kitchen');
  await puzzle(/^Win by finding it/, 'crown');
  await page.getByText(/^Can be won, in \d\d commands/).waitFor();
  await page.getByText('No dead end found.').waitFor();
  expect(world().rooms.map(({ id, dark }) => [id, dark])).toEqual([
    ...['first-room', 'hall', 'kitchen', 'garden'].map((id) => [id, undefined]),
    ['cellar', true],
  ]);
  expect(text('Rooms.txt')).toContain('cellar: This is the Cellar.');

  const path = join(scratchFolder(), 'game.html');
  await app.evaluate(({ dialog }, filePath) => void (dialog.showSaveDialog = async () => ({ filePath })), path);
  await press('Share', 'Shift+Tab');
  await page.getByText('Not written yet: the opening, the words on winning, the description of First Room.').waitFor();
  await press(/^Save as a web page/);
  await page.getByText('Saved as game.html').waitFor();
  expect(readFileSync(path, 'utf8')).toContain('<title>My World');
});

test('passages, pictures and rules are made by mouse, and axe finds no fault in any of their screens', async () => {
  const { page, player, folder, text, saved, world } = await newWorld('The old house');
  const original = text();
  const map = page.getByRole('group', { name: 'Map' });
  const choose = (name, label) =>
    saved(() => page.getByRole('combobox', { name, exact: true }).last().selectOption({ label }));
  const add = (menu, entry) =>
    player
      .button(menu)
      .first()
      .click()
      .then(() => saved(() => page.getByRole('menuitem', { name: entry }).click()));

  await saved(() => player.button('Add a room east of Dusty Hall').click());
  await saved(() => drag(page, player.button('Room 3', map), player.button('Walled Garden', map)));
  await saved(() => page.getByRole('radio', { name: 'A locked door' }).click());
  await saved(() => page.getByRole('checkbox', { name: /^One way/ }).click());
  expect(world().rooms.map(({ exits }) => exits)).toEqual([
    { north: 'garden', east: 'room-3' },
    { south: 'hall' },
    { west: 'hall', northwest: { to: 'garden', door: 'wooden-door' } },
  ]);
  await audit(player, 'the map and a passage');

  await player.button('Room 3', map).click();
  await player.button('Change the picture').click();
  await player.button('Characters').click();
  await page.getByRole('searchbox').fill('cat');
  await drag(page, player.button('cat', page.getByRole('toolbar')), page.locator('.composer .frame'));
  await eventually(() => world().rooms[2].art.staging?.cat.x).toBe(50);
  await page.locator('.composer .frame').getByRole('button', { name: 'cat' }).press('ArrowRight');
  await eventually(() => world().rooms[2].art.staging.cat.x).toBe(52);
  await audit(player, 'a picture and a room');

  await player.button('Name and describe').click();
  await saved(() => player.button('Add a topic').click());
  await audit(player, 'a character');
  await saved(() => player.button('Add a rule').click());
  await choose('What', 'the iron key');
  await add('Add a condition', 'something is locked');
  await add('Add an effect', /^end the game/);
  expect(world().rules[1]).toMatchObject({ on: 'give iron-key to cat', needs: { locked: 'chest' }, end: 'won' });
  await page.getByRole('combobox', { name: 'Does what' }).selectOption({ label: 'a verb of my own…' });
  await page.locator('input:focus').fill('Zap');
  await page.keyboard.press('Enter');
  await eventually(() => world().rules[1].on).toBe('zap iron-key');
  await audit(player, 'a rule');

  await page.getByRole('tab', { name: 'Things' }).click();
  await player.button(/^sea chest/).click();
  await player.button('Delete this thing').click();
  await player
    .dialog(/^Delete “sea chest”/)
    .getByText(/will lose a condition/)
    .waitFor();
  await saved(() => player.button('Delete').click());
  await audit(player, 'a thing');
  while (await player.button('Undo').isEnabled()) await saved(() => page.keyboard.press('Control+z'));
  expect(text()).toBe(original);

  editElsewhere(folder, 'World.yaml', 'brass key', 'glass key');
  await player.button(/^glass key/).waitFor();
});
