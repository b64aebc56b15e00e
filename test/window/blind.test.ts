import { expect, test } from 'vitest';
import { plannerFor } from '../../src-main/engine/planners';
import { maze } from '../support/mazes';
import { launch } from './launch';
import { eventually } from './player';

const SYMBOLS = { wall: 'X', floor: '.', you: 'P', hostage: 'H', box: 'B', bomb: 'o', 'the locked exit': 'E' };
const ARROWS = { u: 'ArrowUp', d: 'ArrowDown', l: 'ArrowLeft', r: 'ArrowRight' };

/** "Row 2, by column: 1, wall; 2 to 4, floor." as map symbols. */
const symbolsIn = (words) =>
  [...words.matchAll(/(\d+)(?: to (\d+))?, ([^;.]+)[;.]/g)]
    .map(([, first, last = first, name]) => (SYMBOLS[name] ?? /^warp (\d)$/.exec(name)[1]).repeat(last - first + 1))
    .join('');

test('mazes 1 to 6 are won with the keyboard from nothing but what is announced', async () => {
  const { page, player } = await launch({ play: 'rescue/1' });
  /** The newest addition to the live region, as a screen reader is given it. */
  const heard = () =>
    player.newest.evaluate((reply) =>
      [...reply.children].flatMap((part) => (part.ariaHidden ? [] : part.textContent)).join('\n'),
    );
  const ask = async (line) => (await player.rush([line]), heard());

  for (let number = 1; number <= 6; number++) {
    await eventually(heard).toMatch(/within \d+ steps/);
    await player.region('Maze').waitFor();
    const limit = Number(/within (\d+) steps/.exec(await heard())[1]);
    const rows = Number(/(\d+) rows/.exec(await ask('look'))[1]);
    const told = await ask(Array.from({ length: rows }, (_, row) => `row ${row + 1}`).join(' '));

    // The player's own head: a map built from those words, and a way through it.
    const imagined = maze(
      told
        .split('\n')
        .map((row) => symbolsIn(row.split(':')[1]))
        .join(' '),
      limit,
    );
    let { state } = imagined.start();
    for (const key of plannerFor(imagined).judge(state).plan) {
      await player.press(key === 'w' ? 'Space' : (ARROWS[key] ?? `Shift+${ARROWS[key[1]]}`));
      ({ state } = imagined.apply(state, { verb: 'press', key }));
      if (!state.ending)
        expect(await heard()).toContain(`Row ${state.player.row + 1}, column ${state.player.column + 1}.`);
    }
    expect(await heard(), `maze ${number}`).toMatch(/You have won!\nA perfect game/);
    await page.keyboard.press('Enter');
  }

  await eventually(heard).toContain('Full Pockets');
  await player.region('Maze').waitFor();
  for (const key of ['F4', 'ArrowRight']) await page.keyboard.press(key);
  await eventually(() => page.getByRole('status', { name: 'Cursor' }).innerText()).toMatch(
    /a bomb\. It is 1 step away/,
  );
  expect(await player.press('Enter')).toContain('You pick up a bomb');
});
