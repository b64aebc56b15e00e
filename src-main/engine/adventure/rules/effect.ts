import type { Entity } from '../model/noun';
import { resolvePlace, type Place } from '../model/state';
import type { Variable } from '../model/variable';
import type { Ending } from '../model/world';
import type { Turn } from './turn';

/**
 * A change to the state. Authors' rules and the stock operators are made of the same few. The planner switches on
 * `kind`, so a new one does not compile until the planner has been told what it means.
 */
export type Effect = Assign | Add | Transfer | MoveEntity | MovePlayer | AwardPoints | EndGame;

/** Sets and unsets flags, opens, locks and switches things, and starts and stops fuses. */
export class Assign {
  readonly kind = 'assign';

  constructor(
    readonly variable: Variable,
    readonly value: number,
  ) {}

  apply(turn: Turn): void {
    turn.assign(this.variable, this.value);
  }
}

/** The sum is held within the variable's range. */
export class Add {
  readonly kind = 'add';

  constructor(
    readonly variable: Variable,
    readonly amount: number,
  ) {}

  apply(turn: Turn): void {
    turn.assign(this.variable, this.variable.clamp(this.variable.in(turn.state) + this.amount));
  }
}

/** Moves as much from one number to another as the first has and the second can take. */
export class Transfer {
  readonly kind = 'transfer';

  constructor(
    readonly from: Variable,
    readonly to: Variable,
  ) {}

  amountFor(from: number, to: number): number {
    return Math.min(from - this.from.domain.least, this.to.domain.most - to);
  }

  apply(turn: Turn): void {
    const [from, to] = [this.from.in(turn.state), this.to.in(turn.state)];
    const amount = this.amountFor(from, to);
    turn.assign(this.from, from - amount);
    turn.assign(this.to, to + amount);
  }
}

export class MoveEntity {
  readonly kind = 'moveEntity';

  constructor(
    readonly entity: Entity,
    readonly to: Place,
    /** If given, it is moved only if it is there. */
    readonly from?: Place,
  ) {}

  apply(turn: Turn): void {
    const { entity, from } = this;
    if (from && entity.placeIn(turn.state) !== resolvePlace(from, turn.state)) return;
    turn.put(entity, resolvePlace(this.to, turn.state));
  }
}

export class MovePlayer {
  readonly kind = 'movePlayer';

  constructor(readonly room: string) {}

  apply(turn: Turn): void {
    if (turn.state.room !== this.room) turn.enter(turn.world.room(this.room));
  }
}

export class AwardPoints {
  readonly kind = 'awardPoints';

  constructor(
    readonly award: string,
    readonly points: number,
  ) {}

  apply(turn: Turn): void {
    turn.award(this.award, this.points);
  }
}

export class EndGame {
  readonly kind = 'endGame';

  constructor(readonly ending: Ending) {}

  apply(turn: Turn): void {
    turn.end(this.ending);
  }
}
