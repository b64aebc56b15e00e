import { expect, it } from 'vitest';
import { placeWindow, smallestSize } from '../../src-main/desktop/placement';

const main = { x: 0, y: 30, width: 1920, height: 1050 };
const side = { x: 1920, y: 0, width: 1280, height: 1024 };
const centred = { x: 320, y: 155, width: 1280, height: 800 };

it.each([
  ['in the middle the first time', {}, centred],
  ['in the middle if its place makes no sense', { x: 'left', y: null, width: 1, height: 1 }, centred],
  ['where it was left', { x: 2000, y: 50, width: 1000, height: 700 }, { x: 2000, y: 50, width: 1000, height: 700 }],
  ['in the middle if its screen is gone', { x: -3000, y: 0, width: 1280, height: 800 }, centred],
  [
    'wholly on the screen that it hung off',
    { x: -500, y: -200, width: 1000, height: 700 },
    { x: 0, y: 30, width: 1000, height: 700 },
  ],
  ['no larger than its screen', { x: 1930, y: 0, width: 4000, height: 3000 }, side],
])('the window opens %s', (_, stored, expected) => {
  expect(placeWindow(stored, [main, side])).toEqual(expected);
});

it('the whole window fits a 1920 × 1080 screen at scale 2, less its task bar', () => {
  const screen = { x: 0, y: 0, width: 960, height: 492 };
  expect(placeWindow({}, [screen])).toEqual(screen);
  expect(placeWindow({ x: 0, y: 0, width: 900, height: 600 }, [screen]).height).toBe(492);
  expect(smallestSize([screen])).toEqual({ minWidth: 900, minHeight: 492 });
});
