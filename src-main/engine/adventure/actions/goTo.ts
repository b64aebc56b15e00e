import type { Outcome } from '../../core/game';
import { listOf } from '../../core/text/english';
import type { Command } from '../model/command';
import { Doorway, type Exit } from '../model/exit';
import type { Room } from '../model/room';
import type { Turn } from '../rules/turn';
import type { Action, ActionResult } from './action';
import { Enter, Walk, walkSafely } from './walking';

/** Walks to a known room by ordinary turns, and stops when anything happens. */
export class GoTo implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const { world, state } = turn;
    const { noun: thing, room } = command;
    if (room) return this.travel(turn, room);
    if (!thing) return new Walk();
    if (thing instanceof Doorway) return new Enter();
    if (turn.scene.isCarried(thing)) return turn.refuse('in-bag', { thing });
    if (turn.scene.canReach(thing)) return turn.tell('already-near', { thing });
    const place = state.lastSeen.get(thing.id) ?? '';
    if (!world.hasRoom(place) || place === state.room) return turn.refuse('lost-track', { thing });
    return this.travel(turn, world.room(place));
  }

  private travel(turn: Turn, goal: Room): Outcome {
    const { world, state } = turn;
    if (goal === turn.room) return turn.refuse('already-there');
    const by = (passes: (exit: Exit) => boolean): Exit[] | undefined =>
      world.route(state.room, goal.id, (exit) => state.visited.has(exit.to) && passes(exit));
    const route =
      by((exit) => exit.isPassable(turn.scene) && !exit.isOneWay(world)) ??
      by((exit) => exit.isPassable(turn.scene)) ??
      by((exit) => exit.isApparent(turn.scene));
    if (!route) return turn.refuse('no-route', { room: this.nameOf(turn, goal) });

    const journey = turn.trial();
    let steps = 0;
    while (steps < route.length && this.passQuietly(journey, route[steps], route[steps + 1])) steps++;
    if (steps < route.length && walkSafely(journey, route[steps]) === 'done' && this.hasLeft(journey, route[steps]))
      steps++;

    if (steps > 0) turn.aside('journey', { list: listOf(route.slice(0, steps).map((exit) => exit.direction)) });
    turn.adopt(journey);
    const next = route[steps];
    if (steps > 0 && next) {
      if (turn.state.room === next.from && !this.canTake(turn, next)) walkSafely(turn, next);
      else turn.aside('journey-halted', { room: this.nameOf(turn, goal) });
    }
    return steps > 0 ? 'done' : 'refused';
  }

  /** An implied step or a rule may have taken a turn and left the player where they were. */
  private hasLeft({ events }: Turn, { from }: Exit): boolean {
    return events.some((event) => event.kind === 'moved' && event.from === from);
  }

  /** Takes a step without describing the room, provided that nothing happens there and the walk can go on. */
  private passQuietly(journey: Turn, exit: Exit, next: Exit | undefined): boolean {
    if (!next) return false;
    const trial = journey.trial();
    let saidOnTheWay = 0;
    const outcome = walkSafely(trial, exit, (arriving) => (saidOnTheWay = arriving.passages.length));
    const quiet = outcome === 'done' && trial.passages.length === saidOnTheWay && trial.state.room === exit.to;
    const meets = trial.world.roamers.some((roamer) => roamer.isHere(trial.state) && roamer.isRoaming(trial.state));
    if (!quiet || meets || !this.canTake(trial, next)) return false;
    journey.adopt(trial);
    return true;
  }

  private nameOf({ state, world }: Turn, room: Room): string {
    return state.unlit.has(room.id) ? world.wording.of('unlit-room') : room.the;
  }

  private canTake(turn: Turn, exit: Exit): boolean {
    return walkSafely(turn.trial(), exit, () => undefined) === 'done';
  }
}
