import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { scratchFolder } from '../support/scratch';
import { player as someone } from '../support/workshop';
import { audit } from './axe';
import { launch } from './launch';
import { eventually } from './player';

test('an author finds an icon by search, and marks a door in a picture of their own by mouse and by keyboard', async () => {
  const data = scratchFolder();
  const { path } = someone().workshop.newWorld('House', 'starter', join(data, 'worlds', 'house'));
  const world = () => parse(readFileSync(join(path, 'World.yaml'), 'utf8'));
  const { app, page, player } = await launch({ data, size: [1280, 800] });
  await app.evaluate(
    ({ dialog }, file) => void (dialog.showOpenDialog = async () => ({ filePaths: [file] })),
    resolve('docs/pictures/castle.png'),
  );
  await player.button('Make your own').click();
  await player.button('Edit', page.getByRole('listitem', { name: 'House' })).click();

  await player.button('Change the picture').click();
  await player.button('Use a picture of mine…').click();
  await page.getByRole('img', { name: 'The room' }).scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.getByRole('img', { name: 'The room' }).boundingBox();
  await page.mouse.move(x + width * 0.1, y + height * 0.2);
  await page.mouse.down();
  await page.mouse.move(x + width * 0.3, y + height * 0.7, { steps: 2 });
  await page.mouse.up();
  const hotspots = () => Object.values(world().rooms[0].hotspots ?? {});
  await eventually(hotspots).toEqual([{ x: 10, y: 20, width: 20, height: 50 }]);

  await player.button('Give it a spot').press('Enter');
  for (const key of ['ArrowRight', 'ArrowRight', 'Shift+ArrowDown']) await page.keyboard.press(key);
  await eventually(() => hotspots()[1]).toEqual({ x: 45, y: 36, width: 14, height: 29 });
  await audit(player, 'the hotspots');

  await page.getByRole('tab', { name: 'Things' }).click();
  await player
    .button(/brass key/)
    .first()
    .click();
  await player.button('Choose a picture').press('Enter');
  await page.keyboard.type('pizza');
  await player.button('pizza').waitFor();
  await audit(player, 'the picture picker');
  await player.button('pizza').press('Enter');
  await eventually(() => world().things.filter(({ icon }) => icon === 'pizza')).toHaveLength(1);
  expect(await player.hasFocus(player.button('Choose a picture'))).toBe(true);
});
