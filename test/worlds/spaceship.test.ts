import { expect, test } from 'vitest';
import { plannerFor } from '../../src-main/engine/planners';
import { followHintsByMouse } from '../support/examples';
import { worldIn } from '../support/games';
import { sessionOf, type } from '../support/session';

const spaceship = worldIn('resources/spaceship');

const TO_HOT_POTATO = `open locker. take torch. turn on torch. e. d. open crate. take battery. u. give battery to mop.
  ask mop about rattle. n. wear helmet. s. d. dial 1922. u. s. pull lever. n. e. e. search plants. w. bake potato`;
const TO_CRATER = 'w. s. pull lever. n. d. n';
const TO_LAUNCH = 's. u. s. put crystal in reactor. n. n. push button';

async function played(...parts) {
  const session = sessionOf(spaceship);
  const reply = await type(session, ...parts.join('.').split('.'));
  return { session, text: reply.text };
}

test('the spaceship has no warning and no dead end', () => {
  expect([...spaceship.warnings, ...plannerFor(spaceship).audit()]).toEqual([]);
});

test('hints alone win the spaceship, and a mouse can carry out each', async () => {
  const session = sessionOf(spaceship);
  await followHintsByMouse(session);
  expect(session.standing.status).toBe('won');
});

test('the best ending, and the last ten points, go to a player who brings the aliens along', async () => {
  const swap = [TO_HOT_POTATO, TO_CRATER, 'give potato to alien'];
  expect((await played(...swap, TO_LAUNCH)).text).toMatch(/is waving[^]*90 points out of a possible 100/);
  expect((await played(...swap, 'ask alien about lift', TO_LAUNCH)).text).toMatch(/Two More[^]*Ambassador/);
});

test('the escape pod remembers the potato only if it was taken along', async () => {
  const [without, along] = [
    await played(TO_HOT_POTATO, 'drop potato. w. d. enter pod'),
    await played(TO_HOT_POTATO, 'w. d. enter pod'),
  ];
  expect([without, along].map(({ text }) => text.includes('the second spring'))).toEqual([false, true]);
  expect(without.text).toContain('a message from Mop');
});

test('a potato that has gone cold is refused, and the game can still be won', async () => {
  const { session, text } = await played(TO_HOT_POTATO, TO_CRATER, ...Array(12).fill('wait'), 'give potato to alien');
  expect(text).toContain('but cold');
  expect(plannerFor(spaceship).judge(session.state).kind).toBe('winnable');
});
