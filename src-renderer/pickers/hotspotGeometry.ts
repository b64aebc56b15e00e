// Each result lies within the picture, in whole per cent.
import type { Hotspot } from '../../src-main/engine/adventure/model/staging';

export type Corner = Pick<Hotspot, 'x' | 'y'>;

/** Anything smaller is hard to click. */
const SMALLEST = 4;
const USUAL = { width: 14, height: 28 };

const within = (value: number, least: number, most: number): number =>
  Math.round(Math.max(least, Math.min(most, value)));

export function moved({ x, y, width, height }: Hotspot, across: number, down: number): Hotspot {
  return { x: within(x + across, 0, 100 - width), y: within(y + down, 0, 100 - height), width, height };
}

export function resized({ x, y, width, height }: Hotspot, across: number, down: number): Hotspot {
  const size = { width: within(width + across, SMALLEST, 100 - x), height: within(height + down, SMALLEST, 100 - y) };
  return moved({ x, y, ...size }, 0, 0);
}

export const around = ({ x, y }: Corner): Hotspot => moved({ x, y, ...USUAL }, -USUAL.width / 2, -USUAL.height / 2);

/** What a drag draws. A click draws one of the usual size. */
export function between(from: Corner, to: Corner): Hotspot {
  const [x, y] = [within(to.x, 0, 100), within(to.y, 0, 100)];
  const [width, height] = [Math.abs(x - from.x), Math.abs(y - from.y)];
  if (Math.max(width, height) < SMALLEST) return around(from);
  return resized({ x: Math.min(from.x, x), y: Math.min(from.y, y), width, height }, 0, 0);
}
