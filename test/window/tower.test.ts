import { expect, test } from 'vitest';
import { shippedWorld } from '../support/games';
import { sessionOf } from '../support/session';
import { transcriptsOf } from '../support/transcripts';
import { audit } from './axe';
import { launch } from './launch';
import { playByMouse } from './mouse';
import { eventually } from './player';

const WIN = transcriptsOf('tower').find(({ name }) => name === 'full-score.txt').commands;

async function expectFullScore(player) {
  await player.heading('You have won').waitFor();
  expect(await player.page.getByRole('banner').innerText()).toContain('100 of 100');
}

test('the tower can be won with the mouse alone', async () => {
  const { player } = await launch();
  await player.changeSettings({ motion: 'reduced', sound: false });
  await player.button("The Wizard's Tower").click();
  await playByMouse(player, sessionOf(shippedWorld('tower')), WIN);
  await expectFullScore(player);
}, 600_000);

test('the tower can be won with the keyboard alone', async () => {
  const { page, player } = await launch();
  await page.keyboard.press('2');
  for (let at = 0; at < WIN.length; at += 5) await player.type(WIN.slice(at, at + 5).join('. '));
  await expectFullScore(player);
}, 600_000);

test('the map has floors, and shows the roamer where he was last seen', async () => {
  const session = sessionOf(shippedWorld('tower'));
  const sighting = () => session.view.map.find(({ characters }) => characters.some(({ role }) => role === 'roamer'));
  const floor = () => session.view.map.find(({ id }) => id === session.view.room.id).floor;
  const lines = [];
  while (!sighting() || sighting().floor <= floor()) await session.submit(WIN[lines.push(WIN[lines.length]) - 1]);

  const { player } = await launch({ play: 'tower' });
  await player.rush(lines);
  const map = player.region('Map');
  await map.waitFor();
  await player.settled();
  await eventually(() => map.innerText()).toContain(`Last seen: Fettle, ${sighting().name}`);
  await player.button('Show the floor above').click();
  await eventually(() => player.button(sighting().name, map).getAttribute('title')).toMatch(/Last seen here: .*Fettle/);
  await eventually(() => map.locator('[aria-current]').count()).toBe(0);
  await audit(player, 'the tower');

  await player.type(WIN.slice(lines.length).find((line) => /^(north|south|east|west|up|down)$/.test(line)));
  await eventually(() => map.locator('[aria-current]').innerText()).toContain(await player.room());
});
