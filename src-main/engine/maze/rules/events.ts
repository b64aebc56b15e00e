import type { Status } from '../../core/game';
import type { Square } from './geometry';

export type MazeEvent =
  | { readonly kind: 'walked'; readonly from: Square; readonly to: Square }
  | { readonly kind: 'waited' }
  | { readonly kind: 'pushed'; readonly from: Square; readonly to: Square }
  | { readonly kind: 'warped'; readonly from: Square; readonly to: Square }
  | { readonly kind: 'freed'; readonly at: Square }
  | { readonly kind: 'gathered'; readonly at: Square; readonly kept: boolean }
  | { readonly kind: 'lit'; readonly at: Square }
  /** `wave` is 0 for a bomb whose own fuse ran out, 1 for those that it set off, and so on. */
  | { readonly kind: 'exploded'; readonly at: Square; readonly wave: number }
  | { readonly kind: 'ended'; readonly status: Exclude<Status, 'playing'> };
