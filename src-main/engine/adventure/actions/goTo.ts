import type { Outcome } from '../../core/game';
import { listOf } from '../../core/text/english';
import type { Command } from '../model/command';
import { exitsTellingOf } from '../model/description';
import { Doorway, type Exit } from '../model/exit';
import { Detail, type Noun } from '../model/noun';
import type { Roamer } from '../model/roamer';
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
    if (thing instanceof Doorway && thing.exit.leadsOutside && thing.exit.isOpen(turn.scene))
      return walkSafely(turn, thing.exit);
    if (thing instanceof Doorway) return new Enter();
    if (turn.scene.isCarried(thing)) return turn.refuse('in-bag', { thing });
    const [exit, ...rivals] = thing instanceof Detail ? exitsTellingOf(thing, turn.scene) : [];
    if (exit && rivals.length === 0) return { ...command, noun: exit.doorway };
    if (turn.scene.canReach(thing)) return turn.tell('already-near', { thing });
    const place = state.lastSeen.get(thing.id) ?? '';
    if (!world.hasRoom(place) || place === state.room) return turn.refuse('lost-track', { thing });
    return this.travel(turn, world.room(place), thing);
  }

  private travel(turn: Turn, goal: Room, sought?: Noun): Outcome {
    const { world, state } = turn;
    if (goal === turn.room) {
      turn.events.push({ kind: 'needless' });
      return turn.refuse('already-there');
    }
    const by = (passes: (exit: Exit) => boolean): Exit[] | undefined =>
      world.route(state.room, goal.id, (exit) => (state.visited.has(exit.to) || exit.to === goal.id) && passes(exit));
    const route =
      by((exit) => exit.isPassable(turn.scene) && !exit.isOneWay(world)) ??
      by((exit) => exit.isPassable(turn.scene)) ??
      by((exit) => exit.isApparent(turn.scene));
    if (!route) return turn.refuse('no-route', { room: this.nameOf(turn, goal) });

    const journey = turn.trial();
    let steps = 0;
    const unmentioned = new Set(world.roamers);
    while (steps < route.length && this.passQuietly(journey, route[steps], route[steps + 1], goal, sought)) {
      steps++;
      for (const thing of unmentioned) {
        if (!thing.isRoaming(journey.state) || !journey.scene.isShown(thing)) continue;
        journey.aside('journey-passing', { thing });
        unmentioned.delete(thing);
      }
    }
    const isLast = (exit: Exit): boolean => exit.to === goal.id;
    if (
      steps < route.length &&
      walkSafely(journey, route[steps], undefined, isLast(route[steps])) === 'done' &&
      this.hasLeft(journey, route[steps])
    )
      steps++;

    if (steps > 0) turn.aside('journey', { list: listOf(route.slice(0, steps).map((exit) => exit.direction)) });
    turn.adopt(journey);
    const next = route[steps];
    if (steps > 0 && next) {
      if (turn.state.room === next.from && !this.canTake(turn, next)) walkSafely(turn, next);
      else {
        const thing = world.roamers.find((one) => this.isWorthStoppingFor(one, turn, sought));
        turn.aside(thing && thing !== sought ? 'journey-wary' : 'journey-halted', {
          thing,
          room: this.nameOf(turn, goal),
        });
      }
      if (!(sought && turn.scene.nouns[0].includes(sought))) turn.events.push({ kind: 'halted' });
    }
    return steps > 0 ? 'done' : 'refused';
  }

  /** An implied step or a rule may have taken a turn and left the player where they were. */
  private hasLeft({ events }: Turn, { from }: Exit): boolean {
    return events.some((event) => event.kind === 'moved' && event.from === from);
  }

  /** Takes a step without describing the room, provided that nothing happens there and the walk can go on. */
  private passQuietly(journey: Turn, exit: Exit, next: Exit | undefined, goal: Room, sought?: Noun): boolean {
    if (!next) return false;
    const trial = journey.trial();
    let saidOnTheWay = 0;
    const outcome = walkSafely(trial, exit, (arriving) => (saidOnTheWay = arriving.passages.length));
    const { world, state, scene } = trial;
    const saidSince = trial.passages.length > saidOnTheWay;
    // A remark that is written to come again and again is no reason to stop, though its words are kept.
    const isRoutine =
      trial.fired.every(({ effects, text }) => effects.length === 0 && text.variantIn(scene)?.again) &&
      trial.events.every(({ kind }) => ['moved', 'heard', 'changed', 'noticed'].includes(kind));
    const isQuiet = outcome === 'done' && state.room === exit.to && (!saidSince || isRoutine);
    if (
      !isQuiet ||
      world.roamers.some((one) => this.isWorthStoppingFor(one, trial, sought)) ||
      !this.canTake(trial, next, next.to === goal.id)
    )
      return false;
    if (trial.fired.length === 0) trial.passages.length = saidOnTheWay;
    journey.adopt(trial);
    return true;
  }

  /** A roamer's comings and goings are no reason to stop, unless it is sought or there is something for it to steal. */
  private isWorthStoppingFor(roamer: Roamer, { state }: Turn, sought?: Noun): boolean {
    const isNear =
      roamer.isRoaming(state) && (roamer.isHere(state) || roamer.route[roamer.nextStep(state)] === state.room);
    const hasLoot =
      roamer.steals.some((thing) => thing.isInBag(state)) || (roamer.isHere(state) && roamer.lootIn(state).length > 0);
    return isNear && (roamer === sought || hasLoot);
  }

  private nameOf({ state, world }: Turn, room: Room): string {
    return state.unlit.has(room.id) ? world.wording.of('unlit-room') : room.the;
  }

  private canTake(turn: Turn, exit: Exit, mayWin = false): boolean {
    return walkSafely(turn.trial(), exit, () => undefined, mayWin) === 'done';
  }
}
