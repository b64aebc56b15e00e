import type { Pose } from '../../../src-main/engine/adventure/model/artNames';
import type { Drawing } from '../drawing/shapes';

/** Where in a room a prop belongs: hung on the far wall, backed against it, out on the floor, and so on. */
export type Mounting = 'wall' | 'back' | 'floor' | 'flat' | 'ceiling' | 'corner';

/** A prop is drawn with the middle of its bottom edge at the origin. */
export interface PropArt {
  readonly mounting: Mounting;
  readonly width: number;
  readonly height: number;
  /** As furnishing, it comes in twos. */
  readonly paired?: boolean;
  /** How much larger than drawn it stands, where there is space. */
  readonly maxScale?: number;
  /** As furnishing, it is alight or switched on. */
  readonly burns?: boolean;
  /** It is placed, where possible, in the middle of the room. */
  readonly central?: boolean;
  /** Its changed drawing is the open one, which a container with no lid always has. */
  readonly opens?: boolean;
  readonly facesWest?: boolean;
  readonly poses?: Partial<Record<Pose, Drawing>>;
  /** Its drawing with the author's words on it. */
  lettered?(words: string): Drawing;
  /** Odds and ends on it. They are left out where it holds things that the player can take, or is posed `bare`. */
  clutter?(changed: boolean): Drawing;
  /** @param variant how many of this prop the room already has, so that they can differ */
  draw(changed: boolean, variant: number, daylight: boolean): Drawing;
}
