import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { worldIn } from '../support/games';
import { scratchFolder } from '../support/scratch';
import { sessionOf } from '../support/session';
import { audit } from './axe';
import { launch } from './launch';
import { playByMouse } from './mouse';

const FERRY = resolve('test/mechanics/ferry');

async function open(folder) {
  const { page, player } = await launch({ play: folder, size: [900, 600] });
  await player.changeSettings({ motion: 'reduced', sound: false });
  await player.region('Bag').waitFor();
  const picture = page.getByRole('img', { name: /^Picture of this room/ });
  const drawn = async () => {
    await player.settled();
    return picture.locator('[data-noun]').evaluateAll((all) => all.map(({ dataset }) => dataset.noun).sort());
  };
  return { page, player, picture, drawn };
}

test('a world of containers, doors, darkness, a boat and topics is shown truly, and won with the mouse alone', async () => {
  const { page, player, picture, drawn } = await open(FERRY);
  const session = sessionOf(worldIn(FERRY));
  const play = (...lines) => playByMouse(player, session, lines);
  const bag = player.region('Bag');

  expect(await drawn()).toEqual(['apple', 'basket', 'bread', 'cloak', 'hook', 'lamp', 'table']);
  await player.choose(picture.locator('[data-noun=lamp]'), 'Take');
  await session.submit('take lamp');
  await play('take basket', 'wear cloak', 'open trapdoor', 'down');

  expect(await drawn()).toEqual([]);
  expect(await page.getByRole('main').innerText()).not.toMatch(/cellar|chest/i);
  expect(await bag.innerText()).toMatch(/lamp\s+off.*cloak\s+worn.*In the basket:\s+bread/s);
  await audit(player, 'a dark room');
  await play('east', 'turn on lamp', 'take box', 'open box', 'west');

  expect(await drawn()).toEqual(['chest']);
  await play('open chest');
  expect(await drawn()).toEqual(['bottle', 'cheese', 'chest']);
  await play('take cheese', 'put cheese in basket', 'up');

  await player.settled();
  await player.button('iron key', bag).click();
  expect(await player.click(picture.locator('[data-exit=north]'))).toContain('You unlock the oak door');
  await session.submit('unlock door');
  await play('north', 'get in boat', 'east');
  await player.choose(page.locator('button[data-noun="ferryman"]').first(), 'Talk');
  await audit(player, 'a conversation');

  await player.click(player.button(/some supper/, player.region('Room')));
  await player.heading('Bread and Cheese').waitFor();
  expect(await player.region('Ending').innerText()).toContain('You have won');
});

test('a number can be dialled with the mouse', async () => {
  const folder = scratchFolder();
  cpSync(FERRY, folder, { recursive: true });
  const yaml = join(folder, 'World.yaml');
  writeFileSync(yaml, `${readFileSync(yaml, 'utf8')}rules: [{ on: dial 40, say: It answers., end: won }]\n`);
  const { player } = await open(folder);
  await player.button('Dial…').click();
  for (const key of ['4', '7', 'Rub out', '0']) await player.button(key).click();
  await audit(player, 'the number pad');
  await player.button('Dial').click();
  await player.heading('You have won').waitFor();
});
