import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder } from '../support/scratch';
import { edit, player as someoneElse } from '../support/workshop';
import { audit } from './axe';
import { launch } from './launch';
import { eventually } from './player';

/** The system's own dialogs are outside the window, so they are stood in for. */
const standIn = (app, path) =>
  app.evaluate(({ dialog }, chosen) => {
    dialog.showSaveDialog = async () => ({ canceled: !chosen, filePath: chosen });
    dialog.showOpenDialog = async () => ({ canceled: !chosen, filePaths: [chosen] });
  }, path);

async function drop(page, path) {
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop']) {
    await devtools.send('Input.dispatchDragEvent', { type, x: 300, y: 300, data });
  }
}

const card = (page, name) => page.getByRole('listitem', { name, exact: true });

test('an author makes a world, changes its files while playing it, and exports it for a friend', async () => {
  const { app, page, player, data } = await launch();
  const zip = join(scratchFolder(), 'gift.zip');
  const folder = join(data, 'worlds', 'old-house');
  const bar = page.getByRole('complementary', { name: 'Author’s bar' });
  await standIn(app, zip);

  await player.button('Make your own').click();
  await player.button('New world').waitFor();
  await audit(player, 'the empty workshop');
  await player.button('New world').click();
  await page.getByRole('textbox', { name: 'Title' }).fill('Old House');
  await page.getByRole('radio', { name: 'The old house' }).check();
  await audit(player, 'a new world');
  await page.keyboard.press('Enter');

  await player.heading('Old House').waitFor();
  await player.button('Back').click();
  await player.button('Play', card(page, 'Old House')).click();
  await player.commandLine.waitFor();
  await player.type('north');
  await player.type('take key');

  await page.keyboard.type('inven');
  await player.answered(async () => {
    writeFileSync(join(folder, 'new.tmp'), 'hall: Dusty.\ngarden: It smells of toast.\n');
    renameSync(join(folder, 'new.tmp'), join(folder, 'Rooms.txt'));
  });
  await player.region('Room').getByText('It smells of toast.').waitFor();
  expect(await player.type('tory')).toContain('brass key');

  await player.answered(async () => edit(folder, 'World.yaml', 'south: hall', 'south: hal'));
  await bar.getByText('Your last edit cannot be played').waitFor();
  await audit(player, 'a game with a broken edit');
  await player.type('south');
  await eventually(() => player.room()).toBe('Dusty Hall');

  edit(folder, 'World.yaml', 'south: hal', 'south: hall');
  edit(folder, 'World.yaml', 'in: garden', 'in: nowhere');
  await bar.getByText(/^Cannot be won/).waitFor();
  await player.button('Open in the editor').click();
  await player.button('Back').click();
  await player.button('Export', card(page, 'Old House')).click();
  await page.getByText('Saved as gift.zip').waitFor();
  await audit(player, 'the workshop with a world');
  const friend = someoneElse();
  expect((await friend.catalog.load((await friend.workshop.import(zip)).game)).title).toBe('Old House');
  await standIn(app, `${zip}.html`);
  await player.button('Web page', card(page, 'Old House')).click();
  await page.getByText('Saved as gift.zip.html').waitFor();
  expect(readFileSync(`${zip}.html`, 'utf8')).toContain('<title>Old House');
  await player.button('Back').click();
  await player.button('Old House').waitFor();
});

test('a zip, a folder and a map arrive by drop or dialog, even in the middle of a game', async () => {
  const { workshop, desktop } = someoneElse();
  workshop.export(workshop.newWorld('Zipped'), join(desktop, 'zipped.zip'));
  const unzipped = workshop.newWorld('Unzipped');
  writeFileSync(join(desktop, 'stroll.txt'), '1 3 5\nP.E\n');
  writeFileSync(join(desktop, 'cut.zip'), 'PK');
  const { app, page, player, data } = await launch({ play: 'castle' });
  await player.commandLine.waitFor();

  await drop(page, join(desktop, 'cut.zip'));
  await page.getByText('cut.zip was not added, because it is damaged').waitFor();
  await player.button('Dismiss').click();
  await player.type('look');
  await drop(page, join(desktop, 'zipped.zip'));
  await card(page, 'Zipped').waitFor();
  await drop(page, unzipped.path);
  await card(page, 'Unzipped').waitFor();

  await standIn(app, undefined);
  await player.button('Open a folder').click();
  await standIn(app, join(desktop, 'stroll.txt'));
  await player.button('Open a zip or a map').click();
  await card(page, 'Stroll').waitFor();
  expect(readdirSync(join(data, 'worlds')).sort()).toEqual(['unzipped', 'zipped']);
  await player.button('Play', card(page, 'Stroll')).click();
  await player.type('r r');
  await player.region('Ending').waitFor();
});

test('a broken world is listed with its fault, and opens in the editor as text', async () => {
  const data = scratchFolder();
  mkdirSync(join(data, 'worlds'));
  const { path } = someoneElse().workshop.newWorld('Broken', undefined, join(data, 'worlds', 'broken'));
  writeFileSync(join(path, 'Rooms.txt'), readFileSync(join(path, 'Rooms.txt'), 'utf8').split('\n')[0]);
  const { page, player } = await launch({ data });
  await player.button('Make your own').click();
  await card(page, 'broken')
    .getByText(/Rooms\.txt:\d/)
    .waitFor();
  await audit(player, 'a broken world');
  await player.button('Edit').click();
  await page.getByRole('tab', { name: 'Text', selected: true }).waitFor();
});
