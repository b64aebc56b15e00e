import type { Status } from '../../core/game';
import type { Entity } from '../model/noun';
import { resolvePlace, type Place } from '../model/state';
import type { Turn } from './turn';

export interface Effect {
  /** In World.yaml. */
  readonly line: number;
  apply(turn: Turn): void;
}

export class SetFlag implements Effect {
  constructor(
    readonly flag: string,
    readonly line: number,
  ) {}

  apply(turn: Turn): void {
    turn.setFlag(this.flag);
  }
}

export class MoveEntity implements Effect {
  constructor(
    readonly entity: Entity,
    readonly to: Place,
    readonly line: number,
  ) {}

  apply(turn: Turn): void {
    turn.put(this.entity, resolvePlace(this.to, turn.state));
  }
}

export class MovePlayer implements Effect {
  constructor(
    readonly room: string,
    readonly line: number,
  ) {}

  apply(turn: Turn): void {
    if (turn.state.room !== this.room) turn.enter(turn.world.room(this.room));
  }
}

export class AwardPoints implements Effect {
  constructor(
    readonly award: string,
    readonly points: number,
    readonly line: number,
  ) {}

  apply(turn: Turn): void {
    turn.award(this.award, this.points);
  }
}

export class EndGame implements Effect {
  constructor(
    readonly status: Exclude<Status, 'playing'>,
    readonly line: number,
  ) {}

  apply(turn: Turn): void {
    turn.end(this.status);
  }
}
