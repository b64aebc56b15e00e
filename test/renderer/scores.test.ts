import { expect, test } from 'vitest';
import { seededRandom } from '../../src-renderer/art/drawing/shapes';
import { AMBIENCE_SCORES, LOOP_SECONDS } from '../../src-renderer/sound/ambiences';
import { barsOf, tonesOf } from '../../src-renderer/sound/score';
import { THEME_SCORES } from '../../src-renderer/sound/themes';

test('notes have their concert pitch, and a dot holds one', () => {
  const score = {
    step: 0.5,
    lead: 'flute',
    melody: 'A4 . Bb4 - | C#5 - - -',
    backing: 'harp',
    chords: 'A A',
    pattern: '----',
  };
  const [a, flat, sharp] = tonesOf(score);
  expect([a, flat, sharp].map(({ pitch, delay }) => [Math.round(pitch), delay])).toEqual([
    [440, 0],
    [466, 1],
    [554, 2],
  ]);
  expect(a.length - flat.length).toBeCloseTo(0.5);
});

test.each(Object.entries(THEME_SCORES))('every bar of %s is full, and has its chord', (_, score) => {
  expect(barsOf(score).map((bar) => bar.length)).toEqual(score.chords.split(' ').map(() => score.pattern.length));
  expect(tonesOf(score).filter(({ pitch }) => !(pitch > 80 && pitch < 2000))).toEqual([]);
});

test('no sound of an ambience is cut off by the end of its loop', () => {
  const tones = Object.values(AMBIENCE_SCORES).flatMap((score) => score.tones?.(seededRandom('ambience')) ?? []);
  expect(Math.max(...tones.map(({ delay, length }) => delay + length))).toBeLessThanOrEqual(LOOP_SECONDS);
});
