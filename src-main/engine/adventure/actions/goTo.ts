import type { Outcome } from '../../game';
import { listOf } from '../../text/english';
import type { Command } from '../command';
import type { AdventureState } from '../state';
import type { Turn } from '../turn';
import type { Exit } from '../world/exit';
import { Doorway } from '../world/exit';
import { Piece } from '../world/noun';
import type { Room } from '../world/room';
import type { World } from '../world/world';
import type { Action } from './action';
import { Enter, Move, walkWarily } from './walking';

/** The fewest steps to a room, through rooms that the player has seen and by exits that pass the test. */
function routeTo(world: World, state: AdventureState, goal: Room, passes: (exit: Exit) => boolean): Exit[] | undefined {
  const cameBy = new Map<string, Exit | undefined>([[state.room, undefined]]);
  for (const room of cameBy.keys()) {
    if (room === goal.id) break;
    for (const exit of world.room(room).exits) {
      if (state.visited.has(exit.to) && !cameBy.has(exit.to) && passes(exit)) cameBy.set(exit.to, exit);
    }
  }
  const route: Exit[] = [];
  for (let exit = cameBy.get(goal.id); exit; exit = cameBy.get(exit.from)) route.push(exit);
  return route.length > 0 ? route.reverse() : undefined;
}

/** Walks to a known room by ordinary turns, and stops when anything happens. */
export class GoTo implements Action {
  perform(turn: Turn, command: Command): Outcome {
    const { world, state } = turn;
    const { noun: thing, room } = command;
    if (room) return this.travel(turn, room);
    if (!thing) return new Move().perform(turn, command);
    if (thing instanceof Doorway) return new Enter().perform(turn, command);
    if (thing instanceof Piece && thing.isCarried(state)) return turn.refuse('in-bag', { thing });
    if (turn.scene.canReach(thing)) return turn.tell('already-near', { thing });
    const place = state.lastSeen.get(thing.id) ?? '';
    if (!world.hasRoom(place) || place === state.room) return turn.refuse('lost-track', { thing });
    return this.travel(turn, world.room(place));
  }

  private travel(turn: Turn, goal: Room): Outcome {
    const { world, state } = turn;
    if (goal === turn.room) return turn.refuse('already-there');
    const route =
      routeTo(world, state, goal, (exit) => exit.isOpen(state) && !exit.isOneWay(world)) ??
      routeTo(world, state, goal, (exit) => exit.isOpen(state)) ??
      routeTo(world, state, goal, (exit) => exit.isApparent(state));
    if (!route) return turn.refuse('no-route', { room: goal.the });

    const journey = turn.trial();
    let steps = 0;
    while (steps < route.length && this.passQuietly(journey, route[steps], route[steps + 1])) steps++;
    if (steps < route.length && walkWarily(journey, route[steps]) === 'done') steps++;

    if (steps > 0) turn.remark('journey', { list: listOf(route.slice(0, steps).map((exit) => exit.direction)) });
    turn.adopt(journey);
    const next = route[steps];
    if (steps > 0 && next) {
      if (turn.state.room === next.from && !this.canTake(turn, next)) walkWarily(turn, next);
      else turn.remark('journey-halted', { room: goal.the });
    }
    return steps > 0 ? 'done' : 'refused';
  }

  /** Takes a step without describing the room, provided that nothing happens there and the walk can go on. */
  private passQuietly(journey: Turn, exit: Exit, next: Exit | undefined): boolean {
    if (!next) return false;
    const trial = journey.trial();
    let saidOnTheWay = 0;
    const outcome = walkWarily(trial, exit, (arriving) => (saidOnTheWay = arriving.passages.length));
    const quiet = outcome === 'done' && trial.passages.length === saidOnTheWay && trial.state.room === exit.to;
    const meets = trial.world.roamers.some((roamer) => roamer.isHere(trial.state) && roamer.isRoaming(trial.state));
    if (!quiet || meets || !this.canTake(trial, next)) return false;
    journey.adopt(trial);
    return true;
  }

  private canTake(turn: Turn, exit: Exit): boolean {
    return walkWarily(turn.trial(), exit, () => undefined) === 'done';
  }
}
