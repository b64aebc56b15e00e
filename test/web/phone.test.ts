import { expect, it } from 'vitest';
import { CASTLE_WIN } from '../support/castleRoute';
import { clickFor } from '../support/clicks';
import { shippedWorld } from '../support/games';
import { NOTES } from '../support/mazes';
import { sessionOf } from '../support/session';
import { transcriptsOf } from '../support/transcripts';
import { audit } from '../window/axe';
import { eventually } from '../window/player';
import { exported, PHONE, profile } from './browser';

const SIZES = { upright: { width: 360, height: 640 }, sideways: { width: 640, height: 360 } };
const DOUBLE_TAP_MS = 450;
const TOWER_WIN = transcriptsOf('tower').find(({ name }) => name === 'full-score.txt').commands;

async function onPhone(game, held) {
  const { open } = await profile({ ...PHONE, viewport: SIZES[held], deviceScaleFactor: 1, reducedMotion: 'reduce' });
  return open(exported(game));
}

/** Every button is large enough for a finger, nothing is wider than the screen, and no tap has raised the keyboard. */
async function expectFitForTouch(player, screen) {
  await audit(player, screen);
  const faults = await player.page.evaluate(() => {
    const { document, innerWidth } = globalThis;
    const small = [...document.querySelectorAll('button, input')].filter((control) => {
      const { width, height } = control.getBoundingClientRect();
      return control.checkVisibility() && control.type !== 'radio' && Math.min(width, height) < 43.9;
    });
    return [
      ...small.map(({ outerHTML }) => outerHTML.slice(0, 120)),
      ...(document.body.scrollWidth > innerWidth ? ['too wide'] : []),
      ...(document.activeElement.matches('input') ? ['a text field has the focus'] : []),
    ];
  });
  expect(faults, screen).toEqual([]);
}

async function playByTouch(player, session, lines) {
  const { page } = player;
  let last = { x: 0, y: 0 };
  /** A second tap at once in the same place would be half of a double tap, which the game rightly ignores. */
  async function touch(target) {
    await target.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await target.boundingBox();
    const middle = { x: x + width / 2, y: y + height / 2 };
    if (Math.hypot(middle.x - last.x, middle.y - last.y) < 50) await page.waitForTimeout(DOUBLE_TAP_MS);
    last = middle;
    await target.tap();
  }
  /** Opens the panel that has it, as a player would by looking. */
  async function tap(selector) {
    const target = page.locator(`${selector}:visible`).first();
    for (const panel of ['Room', 'Bag', 'Compass']) if ((await target.count()) === 0) await touch(player.button(panel));
    await touch(target);
  }
  for (const line of lines) {
    const { command, on, target, label } = clickFor(session, line);
    await player.settled();
    await player.answered(async () => {
      await tap(on ? `button[data-noun="${on.id}"]` : `button[data-command="${command}"]`);
      if (on) await touch(page.getByRole('menuitem', { name: target ? 'Use on…' : label }).first());
      if (target) await tap(`button[data-noun="${target.id}"]`);
    });
    await session.submit(command);
  }
}

it.each([
  ['castle', 'sideways', CASTLE_WIN],
  ['tower', 'upright', TOWER_WIN],
])(
  'the %s is won by touch alone, held %s, with a reload half way',
  async (game, held, win) => {
    const { page, player } = await onPhone(game, held);
    const session = sessionOf(shippedWorld(game));
    const half = win.length >> 1;
    await playByTouch(player, session, win.slice(0, half));
    await page.reload();
    for (const panel of ['Map', 'Bag', 'Compass', 'Room']) {
      await player.button(panel).tap();
      await expectFitForTouch(player, panel);
    }
    await playByTouch(player, session, win.slice(half));
    await player.heading('You have won').waitFor();
    await expectFitForTouch(player, 'the ending');

    await player.button('Menu').tap();
    await player.button('Credits').waitFor();
    await expectFitForTouch(player, 'the menu');
    expect(await player.button(/Main menu|Exit|web page/).count()).toBe(0);
    await player.button('Credits').tap();
    expect(await player.dialog('Credits').innerText()).toContain('Permission is hereby granted');
  },
  600_000,
);

it.each(Object.keys(SIZES))('mazes are won by swipes and by taps, held %s', async (held) => {
  const { page, player } = await onPhone('rescue', held);
  const screen = await page.context().newCDPSession(page);
  async function swipe(key) {
    const [x, y] = await player.middleOf(4, 6);
    const [right, down] = { u: [0, -50], d: [0, 50], l: [-50, 0], r: [50, 0] }[key];
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [{ x: x + right, y: y + down }] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }

  await player.button(/Knock, Knock/).waitFor();
  await expectFitForTouch(player, 'the list');
  await player.button(/Knock, Knock/).tap();
  await page.locator('[data-tile]').waitFor();
  await expectFitForTouch(player, 'a maze');
  for (const key of NOTES['03-knock-knock'].solution.split(' ')) {
    if (key.length === 2) await player.button('Bomb').tap();
    await player.answered(() => (key === 'w' ? player.button('Wait').tap() : swipe(key.at(-1))));
  }
  await player.button('Replay best').waitFor();
  await expectFitForTouch(player, 'a win');

  await player.button('Mazes').tap();
  await player.button(/First Steps/).tap();
  await page.locator('[data-tile]').waitFor();
  for (const [row, column] of [
    [4, 2],
    [2, 10],
    [6, 9],
  ]) {
    await player.settled();
    const square = await player.middleOf(row, column);
    await page.touchscreen.tap(...square);
    await page.getByText(/steps\. Tap again/).waitFor();
    await player.answered(() => page.touchscreen.tap(...square));
  }
  await player.heading('Flawless!').waitFor();
});

it.each([
  ['upright', 300],
  ['sideways', 200],
])('held %s, the command line and the newest reply stay above an on-screen keyboard', async (held, keyboard) => {
  const { page, player } = await onPhone('castle', held);
  const inSight = SIZES[held].height - keyboard;
  await player.commandLine.tap();
  // No desktop browser has such a keyboard, so the page is told what a phone's would tell it.
  await page.evaluate((height) => {
    Object.defineProperty(globalThis.visualViewport, 'height', { value: height });
    globalThis.visualViewport.dispatchEvent(new Event('resize'));
  }, inSight);
  await player.type('score');
  for (const part of [player.commandLine, player.newest.locator('p').last()]) {
    await eventually(async () => {
      const { y, height } = await part.boundingBox();
      return y >= 0 && y + height <= inSight;
    }).toBe(true);
  }
});
