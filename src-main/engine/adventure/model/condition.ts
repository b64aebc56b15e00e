import { resolvePlace, type AdventureState, type Place } from './state';

export interface Condition {
  holds(state: AdventureState): boolean;
}

/** `in`: the player is in one of these rooms. */
export class InRoom implements Condition {
  constructor(readonly rooms: readonly string[]) {}

  holds(state: AdventureState): boolean {
    return this.rooms.includes(state.room);
  }
}

/** `at` and `notAt`, and also `carrying` and `without`, whose place is the bag. */
export class AtPlace implements Condition {
  constructor(
    readonly entity: string,
    readonly place: Place,
    readonly wanted: boolean,
  ) {}

  holds(state: AdventureState): boolean {
    return (state.places.get(this.entity) === resolvePlace(this.place, state)) === this.wanted;
  }
}

/** `set` and `unset`. */
export class FlagIs implements Condition {
  constructor(
    readonly flag: string,
    readonly wanted: boolean,
  ) {}

  holds(state: AdventureState): boolean {
    return state.flags.has(this.flag) === this.wanted;
  }
}

/** Conditions that must all hold. */
export class AllOf implements Condition {
  static readonly EMPTY = new AllOf([], 1);

  constructor(
    readonly conditions: readonly Condition[],
    readonly line: number,
  ) {}

  holds(state: AdventureState): boolean {
    for (const condition of this.conditions) if (!condition.holds(state)) return false;
    return true;
  }

  /** The ids of what has to be at this place. */
  wantedAt(place: Place): string[] {
    return this.conditions.flatMap((condition) =>
      condition instanceof AtPlace && condition.wanted && condition.place === place ? condition.entity : [],
    );
  }
}
