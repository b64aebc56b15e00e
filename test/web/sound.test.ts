import { expect, test } from 'vitest';
import { measureSound } from '../../build/bench/sound';

const { themes, ambiences, effects, beats, fullScaleSine } = await measureSound();
const off = (all, loudness) =>
  all.filter((each) => !(Math.abs(each.loudness - loudness) < 0.5)).map(({ name }) => name);
const highest = (all) => Math.max(...all.map(({ peak }) => peak));

test('the meter reads a full-scale sine as the standard says', () => {
  expect(fullScaleSine.loudness).toBeCloseTo(-3.01, 1);
});

test('all themes are as loud as each other, and so are all ambiences, and all the sounds of beats', () => {
  expect([...off(themes, -24), ...off(ambiences, -38), ...off(beats, -28)]).toEqual([]);
});

test('nothing clips at full volume, even if the peaks of a theme, an ambience and a busy turn meet', () => {
  expect(highest(themes) + highest(ambiences) + highest([...effects, ...beats])).toBeLessThan(1);
});

test('no loop or theme ends in a click', () => {
  expect([...themes, ...ambiences].filter(({ seam }) => !(seam < 1))).toEqual([]);
});
