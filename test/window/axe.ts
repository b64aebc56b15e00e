import axe from 'axe-core';
import { expect } from 'vitest';

/** Runs axe-core on what is on the screen, once in each theme. */
export async function audit(player, screen) {
  const { page } = player;
  if (await page.evaluate(() => !globalThis.axe)) await page.evaluate(axe.source);
  const backgrounds = new Set();
  for (const theme of ['light', 'contrast', 'dark']) {
    await player.changeSettings({ theme });
    await page.locator(`html[data-theme=${theme}]`).waitFor();
    await player.settled();
    backgrounds.add(await page.evaluate(() => globalThis.getComputedStyle(globalThis.document.body).backgroundColor));
    const findings = await page.evaluate(async () => {
      const { violations } = await globalThis.axe.run({ resultTypes: ['violations'], preload: false });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 200)}`));
    });
    expect.soft(findings, `${screen}, in the ${theme} theme`).toEqual([]);
  }
  expect(backgrounds.size, 'each theme has colours of its own').toBe(3);
}
