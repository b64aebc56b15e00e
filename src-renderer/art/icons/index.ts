import type { Icon } from '../../../src-main/engine/adventure/model/artNames';
import type { ItemView } from '../../../src-main/engine/adventure/view/view';
import { sparkles } from '../drawing/motifs';
import { at, glow, recolour, type Colour, type Drawing } from '../drawing/shapes';
import { HOUSEHOLD } from './household';
import { MODERN } from './modern';
import { OPENED, UNLIT } from './states';
import { TOOLS } from './tools';
import { TREASURES } from './treasures';

/** Each icon fills a square of this size, from the origin rightwards and down. */
export const ICON_SIZE = 64;

const clearGem = recolour(TREASURES.gem, (colour) =>
  colour === 'red' ? 'moon' : colour === 'rose' ? 'white' : colour === 'wine' ? 'sky' : colour,
);

const diamond = [at(14, 30, clearGem, 0.56), sparkles('white', [14, 26, 7], [52, 22, 5])];

const keyOf = (metal: Colour): Drawing => recolour(TREASURES.key, (colour) => (colour === 'gold' ? metal : colour));

export const ICON_ART: Record<Icon, Drawing> = {
  ...HOUSEHOLD,
  ...TOOLS,
  ...TREASURES,
  ...MODERN,
  diamond,
  'copper-key': keyOf('copper'),
  'iron-key': keyOf('stone'),
  'silver-key': keyOf('pale'),
};

export type IconState = Pick<ItemView, 'icon' | 'holder' | 'open' | 'on' | 'shining'>;

/** An icon as the thing is now: open or shut, alight or out. */
export function drawIcon({ icon, holder, open, on, shining }: IconState): Drawing {
  const isOpen = open ?? holder === 'container';
  const isOut = (shining ?? on) === false;
  const drawing = (isOpen ? OPENED[icon] : undefined) ?? (isOut ? UNLIT[icon] : undefined) ?? ICON_ART[icon];
  return shining ? [glow('glow', 32, 32, 32, 1), ...drawing] : drawing;
}
