import type { Motion, Pose } from './artNames';
import type { AllOf } from './condition';
import type { Scene } from './scene';

/** Where and how something is drawn. Whatever is left out, the window decides. */
export interface Spot {
  /** From 0 at the west end of the far wall, or of what it is on, to 100 at the east end. */
  readonly x?: number;
  /** Where its foot is, from 0 at the top of the picture to 100 at the bottom. */
  readonly y?: number;
  readonly size?: number;
  readonly facing?: 'east' | 'west';
  /** The id of the fixture that it stands on. */
  readonly on?: string;
  readonly pose?: Pose;
  /** In degrees clockwise, about its foot. */
  readonly tilt?: number;
  /** Made for a few seconds, when it comes into sight so. */
  readonly motion?: Motion;
  /** Words on a sign. */
  readonly lettering?: string;
}

/** What one of a room's `props` is staged by, since it has no id. */
export const propKey = (prop: string): string => `prop ${prop}`;

/** Where something is in a room's own picture, in per cent of that picture, from its top left corner. */
export interface Hotspot {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** How an author has composed a room's picture. */
export class Staging {
  /** @param choices by a noun's id, an exit's direction or a prop's key; the first whose `when` holds is used */
  constructor(private readonly choices: ReadonlyMap<string, readonly { when: AllOf; spot: Spot }[]>) {}

  spotOf(id: string, scene: Scene): Spot | undefined {
    return this.choices.get(id)?.find(({ when }) => when.holds(scene))?.spot;
  }

  /** For each entry in the order given, the index of the choice that is used, or -1. */
  choicesIn(scene: Scene): number[] {
    return [...this.choices.values()].map((choices) => choices.findIndex(({ when }) => when.holds(scene)));
  }
}
