import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { worldFolder } from '../support/worldFolder';
import { room, thing } from '../support/worlds';
import { launch } from './launch';
import { eventually } from './player';

const WORLD = {
  rooms: [
    {
      ...room('hall', { north: 'yard' }),
      picture: 'hall.png',
      hotspots: { north: { x: 0, y: 0, width: 30, height: 50 } },
    },
    room('yard'),
  ],
  things: [thing('toy', 'hall', { icon: 'rocket' })],
};

test("a click on a door in the author's own picture goes through it, and the next room stirs and comes to rest", async () => {
  const folder = worldFolder(WORLD, { 'hall.png': readFileSync('build/icon.png') });
  const { page, player } = await launch({ play: folder });
  const picture = page.getByRole('img', { name: /^Picture of this room/ });
  await picture.locator('image[href^="data:image/svg+xml"]').waitFor();
  await player.settled();

  // The picture is square, and is shown whole in the middle.
  const { x, y, width, height } = await picture.boundingBox();
  await player.answered(() => page.mouse.click(x + width / 2 - height * 0.35, y + height * 0.25));
  expect(await player.room()).toBe('yard');

  const isStirring = () =>
    picture.locator('[data-stir]').evaluateAll((all) => all.some(({ style }) => style.transform));
  await eventually(isStirring).toBe(true);
  await eventually(isStirring).toBe(false);
});
