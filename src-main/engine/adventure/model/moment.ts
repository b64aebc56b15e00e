import type { FigureName, Icon, Light, Prop } from './artNames';
import type { BeatSound } from './soundNames';
import type { Spot } from './staging';
import type { AdventureState } from './state';

export interface BeatSpot extends Spot {
  readonly hidden?: boolean;
  /** Given for what is only drawn, and is no part of the world. */
  readonly art?: Icon | Prop | FigureName;
}

/** A sentence or two of what a rule says, and the picture that goes with them. */
export interface Beat {
  readonly say: string;
  /** Whether the picture shows the room as the rule leaves it, and not as the rule found it. */
  readonly after: boolean;
  /** By an id, a detail's first name, `player`, or the author's name for something that is only drawn. */
  readonly staging: ReadonlyMap<string, BeatSpot>;
  readonly light?: Light;
  readonly closeUp?: string;
  readonly shake: boolean;
  readonly flash: boolean;
  readonly sound?: BeatSound;
}

/** A rule's beats on one occasion, with their blanks filled. */
export interface Moment {
  readonly beats: readonly Beat[];
  readonly before: AdventureState;
  readonly after: AdventureState;
}
