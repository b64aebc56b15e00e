import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { Random } from '../../../src-main/engine/core/random';
import { sessionOf, type } from '../../support/session';
import { shippedWorld } from '../../support/games';

/** Every command that the window offers. */
function clicksIn(view) {
  const nouns = [...view.items, ...view.bag, ...view.characters, ...view.fixtures];
  return [
    ...[...view.exits, ...view.choices, ...view.map].map(({ command }) => command),
    ...nouns.flatMap((noun) => noun.choices.map(({ command }) => command)),
    ...view.bag.flatMap((held) => nouns.map((noun) => `use ${held.phrase} on ${noun.phrase}`)),
  ];
}

/** Random clicks, leaning towards those that get somewhere. An ending is undone. */
async function wander(session, seed, clicks, afterEach = () => {}) {
  const random = new Random(seed);
  const lines = [];
  for (let count = 0; count < clicks; count++) {
    const all = clicksIn(session.view);
    const lively = all.filter((line) => /^(move|pick|attack)/.test(line));
    const line =
      session.standing.status === 'playing' ? random.pick(random.below(2) && lively.length ? lively : all) : 'undo';
    const before = session.state;
    const reply = await type(session, line);
    lines.push(line);
    afterEach(line, reply, before);
  }
  return lines;
}

describe.each(readdirSync('resources/worlds'))('in the %s', (name) => {
  const game = shippedWorld(name);
  const { world } = game;
  const seeds = [1, 2, 3, 4];

  test.each(seeds)('an item is always in exactly one place, and no limit is passed (seed %i)', async (seed) => {
    const session = sessionOf(game);
    await wander(session, seed, 250, () => {
      const { places } = game.encode(session.state);
      expect(Object.values(places).flat().sort()).toEqual(world.entities.map(({ id }) => id).sort());
      expect(Object.keys(places).filter((place) => world.isOverfull(place, session.state))).toEqual([]);
      if (name === 'castle') expect(places.nowhere).toBeUndefined();
    });
  });

  test.each(seeds)('every click is understood, and a refusal changes nothing (seed %i)', async (seed) => {
    const session = sessionOf(game);
    await wander(session, seed + 10, 250, (line, { outcome, text, corrected }, before) => {
      expect(['done', 'refused'], line).toContain(outcome);
      expect(corrected, line).toBeUndefined();
      expect(text, line).toMatch(/^[^{}]+$/);
      if (outcome === 'refused') expect(session.state, line).toBe(before);
    });
  });

  test.each(seeds)('undoing everything gives the start (seed %i)', async (seed) => {
    const session = sessionOf(game);
    await wander(session, seed + 20, 150);
    expect(session.canUndo).toBe(true);
    while (session.canUndo) await type(session, 'undo');
    expect(session.state).toEqual(game.start().state);
  });

  test.each(seeds)('a saved and loaded game plays on the same (seed %i)', async (seed) => {
    const [original, restored] = [sessionOf(game), sessionOf(game)];
    await wander(original, seed + 30, 120);
    if (original.standing.status !== 'playing') await type(original, 'undo');
    const { state, notes } = game.decode(JSON.parse(JSON.stringify(game.encode(original.state))));
    expect({ state, notes }).toEqual({ state: original.state, notes: [] });
    restored.resume(original.save());
    const told = [[], []];
    for (const [at, session] of [original, restored].entries()) {
      await wander(session, seed + 40, 80, (line, { text }) => told[at].push(line, text));
    }
    expect(told[1]).toEqual(told[0]);
    expect(restored.state).toEqual(original.state);
  });
});
