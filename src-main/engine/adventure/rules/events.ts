import type { NoticedEvent, Status } from '../../core/game';
import type { Direction } from '../language/directions';

export type AdventureEvent =
  /** Without a direction, a rule moved the player. */
  | { readonly kind: 'moved'; readonly from: string; readonly to: string; readonly direction?: Direction }
  | { readonly kind: 'picked'; readonly thing: string }
  | { readonly kind: 'dropped'; readonly thing: string }
  | { readonly kind: 'opened'; readonly direction: Direction }
  | { readonly kind: 'beaten'; readonly character: string }
  | { readonly kind: 'heard'; readonly character: string }
  | { readonly kind: 'stolen'; readonly thing: string; readonly character: string }
  | { readonly kind: 'scored'; readonly points: number }
  | NoticedEvent
  | { readonly kind: 'ended'; readonly status: Exclude<Status, 'playing'> };
