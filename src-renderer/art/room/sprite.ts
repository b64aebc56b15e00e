import type { Spot } from '../../../src-main/engine/adventure/model/staging';
import type { ExitView, NounView } from '../../../src-main/engine/adventure/view/view';
import type { Drawing } from '../drawing/shapes';
import type { Placement } from './placement';

/** One drawing in a room's picture. */
export interface Sprite extends Placement {
  readonly key: string;
  readonly layer: 'furniture' | 'character' | 'item';
  readonly drawing: Drawing;
  /** Changes when the drawing does, so that the change can be shown. */
  readonly look?: string;
  readonly barrier?: Drawing;
  /** Lies on the floor, under everything else. */
  readonly flat?: boolean;
  /** It is part of the room's own picture, so it is lit by an outline. */
  readonly outlined?: boolean;
  /** Whatever is below this line is hidden, inside its holder. */
  readonly rim?: number;
  /** Drawn as if its foot were here, where that is not `y`. */
  readonly depth?: number;
  /** For a furnishing or a lamp, which has no noun of its own: what a player would call it. */
  readonly name?: string;
  readonly spot?: Spot;
  readonly exit?: ExitView;
  readonly noun?: NounView;
}
