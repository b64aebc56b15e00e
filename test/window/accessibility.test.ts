import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CASTLE_WIN, TO_MEDUSA } from '../support/castleRoute';
import { folderWith } from '../support/disk';
import { audit } from './axe';
import { launch } from './launch';
import { dataWithMaps } from './maps';
import { eventually } from './player';

async function auditDialog(player, name, open) {
  await open();
  await player.dialog(name).waitFor();
  await audit(player, name);
  await player.page.keyboard.press('Escape');
  await player.dialog(name).waitFor({ state: 'detached' });
}

/** Whether the top line of an element is on the screen, with nothing over it. */
const inSight = (locator) =>
  locator.evaluate((element) => {
    const { left, top, width } = element.getBoundingClientRect();
    const line = parseFloat(globalThis.getComputedStyle(element).fontSize);
    return [left + 8, left + width - 8].every((x) =>
      [top + 4, top + line].every((y) => element.contains(element.ownerDocument.elementFromPoint(x, y))),
    );
  });

test('axe-core finds nothing on the menus or in a maze, in any theme', async () => {
  const { player } = await launch({ data: dataWithMaps(), play: 'no-such-game' });
  await player.button('Dismiss').waitFor();
  await audit(player, 'the title, with a problem');
  await player.button('Dismiss').click();
  for (const name of ['Instructions', 'Settings', 'Credits']) {
    await auditDialog(player, name, () => player.button(name).click());
  }
  await player.button('Hostage Rescue').click();
  await player.button('1 Play Game').waitFor();
  await audit(player, 'the menu of Hostage Rescue');
  await auditDialog(player, 'Instructions', () => player.button('2 Instructions').click());
  await player.button('1 Play Game').click();
  await player.button(/broken/i).waitFor();
  await audit(player, 'the list of mazes');
  await player.button(/drill/i).focus();
  await player.page.keyboard.press('Enter');
  await player.type('r br');
  await player.region('Maze').waitFor();
  await audit(player, 'a maze');
  await player.type('solution');
  await player.button('Pause').click();
  await audit(player, 'a replay');
  await player.type('w w w');
  await player.region('Ending').waitFor();
  await audit(player, "a maze's ending");
});

test('axe-core finds nothing in an adventure, its endings or the farewell, in any theme', async () => {
  const { app, page, player } = await launch({ play: 'castle' });
  await player.type(TO_MEDUSA.join('. '), 'save', 'help', 'xyzzyx', 'hint', 'hint', 'hint');
  await player.button(/shield/, player.region('Bag')).click();
  await audit(player, 'a room, with a menu of verbs and a hint');
  await auditDialog(player, 'Menu', () => player.button('Menu').click());
  await auditDialog(player, 'Saved games', () => player.button('Load').click());
  for (const [line, heading] of [
    [CASTLE_WIN.slice(TO_MEDUSA.length).join('. '), 'You have won'],
    ['undo. drop shield. attack', 'You have died'],
    ['restart. move west', 'You have lost'],
  ]) {
    await player.type(line);
    await player.heading(heading).waitFor();
    await audit(player, heading);
  }

  // The farewell quits by itself. That one request is refused, so that the screen stays for as long as the audit takes.
  await app.evaluate(
    ({ app }) => void app.once('before-quit', (event) => (globalThis.refused = !event.preventDefault())),
  );
  await page.keyboard.type('exit\n');
  await player.heading('Farewell').waitFor();
  await audit(player, 'the farewell');
  await eventually(() => app.evaluate(() => globalThis.refused)).toBe(true);
});

test.each([
  { play: 'castle', turns: ['move east', 'move west'] },
  { play: 'rescue/drill', turns: ['u', 'cz'] },
])(
  'after 200 turns of $play at 900 × 500 and 200% text, the command line and newest reply are in sight',
  async (game) => {
    const { page, player } = await launch({ play: game.play, data: dataWithMaps(), size: [900, 500] });
    await player.changeSettings({ textSize: 200 });
    const commandLine = await player.commandLine.elementHandle();
    await player.rush(Array(100).fill(game.turns).flat());
    for (const line of ['help', 'score', game.play === 'castle' ? 'move west' : 'q']) {
      await player.type(line);
      await eventually(() => inSight(player.commandLine)).toBe(true);
      await eventually(() => inSight(player.newest.locator(line === 'q' ? '.ending' : 'p').first())).toBe(true);
    }
    expect(await commandLine.evaluate((element) => element.isConnected)).toBe(true);
    expect(await page.getByRole('log').count()).toBe(1);
  },
);

test('a turn adds its own reply to the log, and touches nothing that was there', async () => {
  const { page, player } = await launch({ play: 'castle' });
  await player.type('e');
  await page.getByRole('log').evaluate((log) => {
    globalThis.changes = [];
    new globalThis.MutationObserver((records) => globalThis.changes.push(...records)).observe(log, {
      childList: true,
      characterData: true,
      subtree: true,
    });
  });
  await player.type('pick egg');
  const outside = await player.newest.evaluate((newest) =>
    globalThis.changes.flatMap(({ type, target, addedNodes }) =>
      (type === 'childList' ? [...addedNodes] : [target]).filter((node) => !newest.contains(node) && node.textContent),
    ),
  );
  expect(await page.evaluate(() => globalThis.changes.length)).toBeGreaterThan(0);
  expect(outside).toEqual([]);
  expect(await player.newest.ariaSnapshot(), 'what is announced').not.toContain('pick egg');
});

test('nothing animates while the window is idle, and nothing at all under reduced motion', async () => {
  const { page, player } = await launch({ play: 'castle' });
  // Each animation is recorded as it starts, so that none can come and go between two looks.
  await page.evaluate(() => {
    const { Element, addEventListener, getComputedStyle } = globalThis;
    const durations = (globalThis.durations = []);
    const { animate } = Element.prototype;
    Element.prototype.animate = function (...args) {
      const animation = animate.apply(this, args);
      durations.push(animation.effect.getComputedTiming().endTime);
      return animation;
    };
    addEventListener('animationstart', ({ target, pseudoElement }) => {
      const { animationDuration, animationIterationCount } = getComputedStyle(target, pseudoElement);
      durations.push(animationIterationCount === 'infinite' ? Infinity : parseFloat(animationDuration));
    });
  });
  const durationsOfPlay = async () => {
    for (const line of ['e', 'pick egg', 'undo', 'undo']) {
      await player.type(line);
      await player.settled();
    }
    return page.evaluate(() => globalThis.durations.splice(0).filter(Boolean));
  };
  const full = await durationsOfPlay();
  expect(full).not.toEqual([]);
  expect(full).not.toContain(Infinity);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.waitForFunction(() => globalThis.document.documentElement.style.getPropertyValue('--motion') === '0');
  expect(await durationsOfPlay()).toEqual([]);
});

test("markup in a world's text shows as text", async () => {
  const markup = '<b>bold</b><img src=x>';
  const castle = 'resources/worlds/castle';
  const marked = (file) =>
    readFileSync(`${castle}/${file}`, 'utf8').replace(
      file === 'World.yaml' ? /^title: .*$/m : /\S$/gm,
      (found) => `${found} ${markup}`,
    );
  const data = folderWith(Object.fromEntries(readdirSync(castle).map((file) => [`worlds/bold/${file}`, marked(file)])));
  const { page, player } = await launch({ data });
  await player.button(/<b>bold<\/b>/).click();
  expect(await player.region('Room').innerText()).toContain(markup);
  expect(await page.getByRole('log').innerText()).toContain(markup);
  expect(await player.type(markup)).toContain(markup);
  await player.settled();
  expect(await page.locator('b, img').count()).toBe(0);
  await player.type('w');
  expect(await player.region('Ending').innerText()).toContain(markup);
  expect(await page.locator('b, img').count()).toBe(0);
});
