import { expect, test } from 'vitest';
import { launch } from './launch';
import { eventually } from './player';

test('a moment plays a beat at a time in the smallest window, and any key skips it and is typed', async () => {
  const { page, player } = await launch({ play: 'castle', size: [900, 500] });
  const caption = page.locator('[data-beat]');
  const words = caption.locator('p');
  const attack = async () => {
    await page.keyboard.type('attack medusa');
    await page.keyboard.press('Enter');
    await caption.waitFor();
  };
  await player.changeSettings({ textSize: 200 });
  await player.rush(['east', 'east', 'pick shield', 'west', 'south']);

  await attack();
  expect(await player.newest.textContent()).toContain('swings open');
  await eventually(() => words.textContent()).toMatch(/^Medusa sees herself/);
  expect(await player.region('Room').textContent()).toContain('waiting to kill you');
  expect(await words.evaluate((p) => p.offsetHeight <= p.parentElement.clientHeight)).toBe(true);
  await page.keyboard.press('u');
  expect(await caption.count()).toBe(0);
  expect(await player.commandLine.inputValue()).toBe('u');
  expect(await player.region('Room').textContent()).toContain('turned to stone');

  await player.type('ndo', 'drop shield');
  await player.changeSettings({ motion: 'reduced' });
  // What UNDO set moving runs to its end.
  await player.settled();
  await attack();
  expect(await player.region('Room').count()).toBe(1);
  await player.button('Next').click();
  const isMoving = () =>
    page
      .locator('[role=img]')
      .first()
      .evaluate((picture) =>
        picture.getAnimations({ subtree: true }).some(({ effect }) => effect.getComputedTiming().activeDuration > 0),
      );
  expect(await isMoving()).toBe(false);
  await player.button('Skip').click();
  await player.region('Room').waitFor({ state: 'detached' });
  expect(await player.region('Ending').textContent()).toContain('You make a very fine statue.');
});
