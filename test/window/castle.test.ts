import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CASTLE_WIN } from '../support/castleRoute';
import { scratchFolder } from '../support/scratch';
import { launch } from './launch';
import { eventually } from './player';

const lastWordsOf = (file) => readFileSync(`resources/worlds/castle/${file}`, 'utf8').trim().split('\n').at(-1);

test('the castle can be won with the mouse alone, from the title screen, by clicking in the picture', async () => {
  const { page, player } = await launch();
  await player.button('The Princess of CPeria').click();
  const picture = page.getByRole('img').filter({ has: page.locator('[data-exit]') });
  for (const [verb, noun] of CASTLE_WIN.map((line) => line.split(' '))) {
    await player.settled();
    if (verb === 'move') await player.click(picture.locator(`[data-exit=${noun}]`));
    else if (verb === 'pick') await player.choose(picture.locator(`[data-noun=${noun}]`), /^Pick up/);
    else await player.choose(picture.locator('[data-noun=medusa], [data-noun=dracula]'), /^Attack/);
  }
  await player.heading('You have won').waitFor();
  const ending = await player.region('Ending').innerText();
  expect(ending).toContain(lastWordsOf('EndWin.txt'));
  expect(ending).toContain('$2,000,000');
  expect(await player.lines()).toHaveLength(CASTLE_WIN.length);
});

test('the castle can be won with the keyboard alone, from the title screen', async () => {
  const { page, player } = await launch();
  await page.keyboard.press('1');
  await player.type(...CASTLE_WIN);
  await player.heading('You have won').waitFor();
  expect(await player.region('Ending').innerText()).toContain('$2,000,000');
});

test("the console folds away what the room's page has just begun to say, but LOOK shows it all", async () => {
  const { player } = await launch({ play: 'castle', size: [1280, 800] });
  const shown = async (text) => (await player.newest.getByText(text).boundingBox()).height > 1;
  await player.type('e');
  await eventually(async () => [await shown('There is a door'), await shown('lying on the floor')]).toEqual([
    false,
    true,
  ]);
  await player.type('look');
  expect(await shown('There is a door')).toBe(true);
});

test('the way out is labelled, and leaving without the princess loses', async () => {
  const { player } = await launch({ play: 'castle' });
  await player.click(player.button(/west.*ends the game/, player.region('Room')));
  await player.heading('You have lost').waitFor();
  expect(await player.region('Ending').innerText()).toContain(lastWordsOf('EndLose.txt'));

  await player.click(player.button('Undo', player.region('Ending')));
  await player.region('Room').waitFor();
});

test('attacking Medusa without the shield is death, and REWIND is offered and works', async () => {
  const { player } = await launch({ play: 'castle' });
  await player.type('e', 's');
  const lair = await player.room();
  await player.type('attack');
  await player.heading('You have died').waitFor();
  expect(await player.region('Ending').innerText()).toContain(lastWordsOf('EndDead.txt'));

  await player.click(player.button('Rewind'));
  await eventually(() => player.room()).toBe(lair);
});

test('the map shows only rooms that were seen, and a click on one travels there by ordinary turns', async () => {
  const { page, player } = await launch({ play: 'castle' });
  const rooms = player.region('Map').locator('[data-command]');
  const start = await player.room();
  await eventually(() => rooms.count()).toBe(1);
  await player.type('e', 'e');
  await eventually(() => rooms.count()).toBe(3);

  await player.click(player.button(start, player.region('Map')));
  await eventually(() => player.room()).toBe(start);
  expect(await page.getByRole('banner').innerText()).toContain('turn 4');
  await eventually(() => player.region('Map').locator('[aria-current]').innerText()).toContain(start);
});

test('a carried thing and then a target uses one on the other', async () => {
  const { page, player } = await launch({ play: 'castle' });
  await player.type('e', 'e', 'pick shield', 'w', 's');
  await player.button(/shield/, player.region('Bag')).click();
  await page.getByRole('menuitem', { name: 'Use on…' }).click();
  const reply = await player.click(player.region('Room').locator('[data-noun=medusa]'));
  expect(reply).toMatch(/^use .*shield on medusa/i);
  expect(reply).toContain('stone');
});

test('a click on one of two things with the same name reaches that one, and uses a carried thing on it', async () => {
  const folder = scratchFolder();
  cpSync('test/mechanics/cloak', folder, { recursive: true });
  writeFileSync(join(folder, 'Rooms.txt'), 'A bare hall.');
  writeFileSync(
    join(folder, 'World.yaml'),
    `{ format: 2, id: twins, title: Twins, rooms: [{ id: hall, name: Hall }], things: [
      { id: recipe, name: scroll, in: hall, text: A recipe. }, { id: spell, name: scroll, in: hall, text: A spell. },
      { id: seal, name: Dr. Who's seal, in: bag, text: Wax. }], rules: [{ on: put seal on spell, end: won }] }`,
  );
  const { player } = await launch({ play: folder });
  const spell = player.region('Room').locator('[data-noun=spell]');
  expect(await player.choose(spell, 'Examine')).toContain('A spell.');
  await player.button(/seal/, player.region('Bag')).click();
  await spell.click({ position: { x: 4, y: 4 } });
  await player.region('Ending').waitFor();
});

test('going back to the menu shows the score, and Continue takes the game up again after a restart', async () => {
  const first = await launch({ play: 'castle' });
  await first.player.type('e', 'pick egg');
  const room = await first.player.room();
  await first.player.fromMenu('Main menu');
  await first.page.getByRole('status').getByText('$500,000').waitFor();
  await first.app.close();

  const { player } = await launch({ data: first.data });
  await player.button(/^Continue/).click();
  await eventually(() => player.room()).toBe(room);
  await player.button(/egg/, player.region('Bag')).waitFor();
});

test('EXIT shows a farewell with the score, and then closes the window', async () => {
  const { app, page, player } = await launch({ play: 'castle' });
  await player.type('e', 'pick egg');
  // The page reports the farewell itself, since a slow machine might not get a look at it in two seconds.
  let farewell = '';
  await page.exposeFunction('report', (text) => (farewell = text));
  await page.evaluate(() => {
    const { document, MutationObserver, report } = globalThis;
    new MutationObserver(() => report(document.body.innerText)).observe(document.body, { childList: true });
  });
  const closed = app.waitForEvent('close', { timeout: 60_000 });
  await page.keyboard.type('exit\n');
  await eventually(() => farewell).toMatch(/Farewell.*\$500,000/s);
  await closed;
});
