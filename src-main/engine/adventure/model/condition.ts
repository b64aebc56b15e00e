import type { Access, Scene } from './scene';
import { BAG, resolvePlace, type Place } from './state';
import type { Variable } from './variable';

/**
 * Something that is true or false of a scene. Authors' rules and the stock operators are made of the same few. The
 * planner switches on `kind`, so a new one does not compile until the planner has been told what it means.
 */
export type Condition =
  InRoom | AtPlace | Carried | CanNest | CanAccess | HasSpace | InDarkness | ValueIn | AllOf | AnyOf | Not;

/** The player is in one of these rooms. */
export class InRoom {
  readonly kind = 'inRoom';

  constructor(readonly rooms: readonly string[]) {}

  holds({ state }: Scene): boolean {
    return this.rooms.includes(state.room);
  }
}

/** A thing or a character is at a place, with nothing between them. */
export class AtPlace {
  readonly kind = 'atPlace';

  constructor(
    readonly id: string,
    readonly place: Place,
  ) {}

  holds({ world, state }: Scene): boolean {
    return world.entity(this.id)?.placeIn(state) === resolvePlace(this.place, state);
  }
}

/** A thing is in the bag, or within something that is. */
export class Carried {
  readonly kind = 'carried';

  constructor(readonly id: string) {}

  holds(scene: Scene): boolean {
    const entity = scene.world.entity(this.id);
    return entity !== undefined && scene.isCarried(entity);
  }
}

/** A thing could go into another, as far as nesting goes. */
export class CanNest {
  readonly kind = 'canNest';

  constructor(
    readonly id: string,
    readonly place: Place,
  ) {}

  holds(scene: Scene): boolean {
    const entity = scene.world.entity(this.id);
    return entity !== undefined && scene.canNest(entity, this.place);
  }
}

export class CanAccess {
  readonly kind = 'canAccess';

  constructor(
    readonly id: string,
    readonly access: Access,
  ) {}

  holds(scene: Scene): boolean {
    const entity = scene.world.entity(this.id);
    return entity !== undefined && scene.canAccess(entity, this.access);
  }
}

/** One more item would fit. */
export class HasSpace {
  readonly kind = 'hasSpace';

  constructor(readonly place: Place) {}

  holds({ world, state }: Scene): boolean {
    return !world.isFull(resolvePlace(this.place, state), state);
  }
}

/** The player cannot see. */
export class InDarkness {
  readonly kind = 'inDarkness';

  holds(scene: Scene): boolean {
    return scene.isDark;
  }
}

/** A variable is within a range, both ends included. Flags, doors, switches and numbers are all tested so. */
export class ValueIn {
  readonly kind = 'valueIn';

  constructor(
    readonly variable: Variable,
    readonly least: number,
    readonly most: number,
  ) {}

  static set(variable: Variable): ValueIn {
    return new ValueIn(variable, 1, variable.domain.most);
  }

  static unset(variable: Variable): ValueIn {
    return new ValueIn(variable, 0, 0);
  }

  holds({ state }: Scene): boolean {
    const value = this.variable.in(state);
    return value >= this.least && value <= this.most;
  }
}

export class AllOf {
  /** Always holds. */
  static readonly EMPTY = new AllOf([]);
  readonly kind = 'allOf';

  constructor(readonly conditions: readonly Condition[]) {}

  /** The ids of what has to be carried, whatever else is so. */
  get carried(): string[] {
    return this.conditions.flatMap((condition) =>
      condition.kind === 'carried' || (condition.kind === 'atPlace' && condition.place === BAG) ? condition.id : [],
    );
  }

  holds(scene: Scene): boolean {
    for (const condition of this.conditions) if (!condition.holds(scene)) return false;
    return true;
  }
}

export class AnyOf {
  /** Never holds. */
  static readonly EMPTY = new AnyOf([]);
  readonly kind = 'anyOf';

  constructor(readonly conditions: readonly Condition[]) {}

  holds(scene: Scene): boolean {
    return this.conditions.some((condition) => condition.holds(scene));
  }
}

export class Not {
  readonly kind = 'not';

  constructor(readonly condition: Condition) {}

  holds(scene: Scene): boolean {
    return !this.condition.holds(scene);
  }
}
