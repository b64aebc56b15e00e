import type { Light } from '../../../src-main/engine/adventure/model/artNames';
import type { Drawing } from '../drawing/shapes';
import type { ExitStyle } from './exits';
import type { FloorPainter, RandomSource, WallPainter } from './surfaces';
import type { Viewport } from './viewport';

export type Trim = (viewport: Viewport, random: RandomSource, light: Light) => Drawing;

export interface SettingArt {
  /** Open country has no walls. */
  readonly facing?: WallPainter;
  readonly flooring: FloorPainter;
  /** Where the walls stop, if the sky shows. */
  readonly skyline?: number;
  /** In place of the usual sky, hills and moon. */
  readonly sky?: Trim;
  /** What rises behind the walls. */
  readonly beyond?: Drawing;
  readonly trims: readonly Trim[];
  /** Stone arches, unless given. */
  readonly exits?: ExitStyle;
}
