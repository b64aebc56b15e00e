import type { Status } from '../../core/game';

/** A room's id, the id of a character, a container or a surface, BAG or NOWHERE. */
export type Place = string;

export const BAG = 'bag';
export const NOWHERE = 'nowhere';
/** In a rule, the room that the player is in. */
export const HERE = 'here';
/** Where an exit leads that ends the game. */
export const OUTSIDE = 'outside';
export const PLAYER = 'player';
export const ANYTHING = 'anything';

/** The rooms that BACK returns to, latest first. States share their tails, so a long game makes no turn dearer. */
export interface Trail {
  readonly room: string;
  readonly earlier: Trail | undefined;
}

export interface AdventureState {
  readonly status: Status;
  readonly turn: number;
  readonly room: string;
  /** Where each thing and character is, by its index. One entry each, so nothing can be in two places. */
  readonly places: readonly Place[];
  /** The value of each of the world's variables, by its index. With the room and the places, all that a rule can test. */
  readonly values: readonly number[];
  /** The points won so far, by what they were for. */
  readonly awards: ReadonlyMap<string, number>;
  readonly visited: ReadonlySet<string>;
  /** The rooms that have been visited only in the dark. */
  readonly unlit: ReadonlySet<string>;
  /** The room or the bag where the player last saw each thing and character: NOWHERE once it is known to have gone. */
  readonly lastSeen: ReadonlyMap<string, Place>;
  readonly trail: Trail | undefined;
  /** The id of the ending, where it is one that the author named. */
  readonly ending?: string;
  /** What was said as the game ended. */
  readonly lastWords: string;
}

export function resolvePlace(place: Place, state: AdventureState): Place {
  return place === HERE ? state.room : place;
}
