import type { Outcome } from '../../core/game';
import { isCompassPoint, type Direction } from '../language/directions';
import { stemOf } from '../language/words';
import { Character } from '../model/characters';
import type { Command } from '../model/command';
import { AllOf } from '../model/condition';
import { describeExits } from '../model/description';
import { isEverywhere } from '../model/everywhere';
import { type Exit } from '../model/exit';
import { wordsTellingOf } from '../model/landmarks';
import { Detail, type Noun } from '../model/noun';
import { OUTSIDE, PLAYER } from '../model/state';
import { isItem, Thing } from '../model/thing';
import { walkPreconditions } from '../rules/stockOperators';
import type { Turn } from '../rules/turn';
import type { Action, ActionResult } from './action';
import { answer, authoredReply, DefaultReply, stockReply } from './defaultReply';
import { prepare } from './operating';
import {
  crossingsIn,
  doorInto,
  exitsMeantBy,
  exitsNamedBy,
  isBuilding,
  isCrossing,
  unexplored,
  waysAcross,
  waysAcrossThreshold,
  waysAboard,
} from './ways';

const OPEN_AIR = ['balcony', 'roof', 'terrace', 'porch', 'veranda', 'garden', 'yard', 'courtyard', 'deck', 'ledge'];

const VESSELS = ['boat', 'ship', 'barge', 'yacht', 'launch', 'ferry'];

const commandFor = (exit: Exit): string => exit.direction.toUpperCase();

/** One step through an exit. `arrive` tells of the new room; a step back shortens the trail and does not add to it. */
function walkThrough(turn: Turn, exit: Exit, options: { back?: boolean; arrive?: () => void } = {}): Outcome {
  const { world } = turn;
  const command = { verb: world.verbs.verb('move'), direction: exit.direction };
  const stopped = prepare(turn, command, walkPreconditions(world, exit));
  if (stopped) return stopped;
  const { state } = turn;
  turn.say(exit.texts.passing.in(turn.scene));
  if (exit.leadsOutside) {
    turn.rulebook.fireArrival(turn, PLAYER, OUTSIDE);
    turn.end({ id: 'lost', result: 'lost' });
  } else {
    const { followers } = turn.scene;
    turn.enter(world.room(exit.to), exit.direction);
    if (options.back) turn.update({ trail: state.trail?.earlier });
    if (options.arrive) options.arrive();
    else turn.describeRoom();
    for (const who of [PLAYER, ...followers.map(({ id }) => id)]) turn.rulebook.fireArrival(turn, who, exit.to);
  }
  turn.passTime({ hasWalkedIn: true });
  return 'done';
}

/** A step that the player did not spell out. It stops short of anything that cannot be walked back, but for a win that is allowed. */
export function walkSafely(turn: Turn, exit: Exit, arrive?: (trial: Turn) => void, mayWin = false): Outcome {
  const trial = turn.trial();
  const outcome = walkThrough(trial, exit, { arrive: arrive && (() => arrive(trial)) });
  if (outcome === 'done' && !(mayWin && trial.state.status === 'won') && (trial.isOver || exit.isOneWay(turn.world))) {
    const reply = exit.leadsOutside ? 'leaving-ends-game' : 'journey-final';
    return turn.refuse(reply, { direction: exit.direction, command: commandFor(exit) });
  }
  turn.adopt(trial);
  return outcome;
}

/** The one exit that the player can mean. It may win the game. */
function walkIfPlain(turn: Turn, exits: readonly Exit[]): Outcome {
  if (exits.length !== 1) return turn.refuseWith(`${turn.world.wording.of('which-way')} ${describeExits(turn.scene)}`);
  const trial = turn.trial();
  const outcome = walkSafely(trial, exits[0], undefined, true);
  if (outcome === 'done') turn.aside('going-by', { direction: exits[0].direction });
  turn.adopt(trial);
  return outcome;
}

/** The vehicles in sight, and the things that a rule lets the player get into. */
function boardableIn({ world, scene, rulebook }: Turn): Thing[] {
  return world.things.filter(
    (one) => (one.properties.aboard ?? rulebook.matching('enter', { noun: one }).length > 0) && scene.isShown(one),
  );
}

function walk(turn: Turn, direction: Direction, word?: string): ActionResult {
  const exit = turn.room.exit(direction);
  if (exit) return walkThrough(turn, exit);
  if (turn.scene.vehicle && direction === 'out') return new Leave();
  const authored = turn.room.replies.get(direction)?.in(turn.scene);
  if (authored) return turn.refuseWith(authored);
  if (direction === 'out' || (direction === 'down' && turn.scene.vehicle?.preposition === 'on')) return new Leave();
  const [vehicle] = direction === 'in' && ['get', 'climb', 'clamber'].includes(word ?? '') ? boardableIn(turn) : [];
  if (vehicle) return { verb: turn.world.verbs.verb('enter'), noun: vehicle };
  const gates =
    direction === 'in'
      ? turn.scene.exits.filter((way) => way.kind === 'gate' && !way.leadsOutside && !turn.state.visited.has(way.to))
      : [];
  const ways = gates.length === 0 && direction === 'in' ? waysAcrossThreshold(turn, 'in') : gates;
  if (ways.length === 1) return walkIfPlain(turn, ways);
  const opened = unexplored(turn, turn.scene.passableExits).filter(({ needs, door }) => door ?? needs !== AllOf.EMPTY);
  if (direction === 'in' && opened.length === 1) return walkIfPlain(turn, opened);
  const onward = direction === 'in' ? unexplored(turn, turn.scene.exits).filter(({ kind }) => kind !== 'path') : [];
  if (onward.length === 1 && turn.scene.exits.length > 1) return walkIfPlain(turn, onward);
  const isOpenAir = OPEN_AIR.some((word) => turn.room.names.hasHead(stemOf(word)));
  if (direction === 'in' && (isOpenAir || !turn.state.trail) && turn.scene.exits.length === 1)
    return walkIfPlain(turn, turn.scene.exits);
  const { wording } = turn.world;
  return turn.refuseWith(`${wording.of('no-exit', { direction })} ${describeExits(turn.scene)}`);
}

export class Walk implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    if (command.noun) return { ...command, verb: turn.world.verbs.verb('enter'), second: undefined };
    const isClimbing = command.word === 'climb' && command.direction === 'up' && !turn.room.exit('up');
    const [noun, ...rivals] = isClimbing
      ? turn.scene.fixtures.filter((one) => turn.rulebook.matching('climb', { noun: one }).length > 0)
      : [];
    if (noun && rivals.length === 0) return { verb: turn.world.verbs.verb('climb'), noun };
    return command.direction ? walk(turn, command.direction, command.word) : walkIfPlain(turn, []);
  }
}

export class Back implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const { trail } = turn.state;
    if (command.noun) return new DefaultReply();
    const { direction } = command;
    if (direction && (!trail || turn.room.exit(direction))) return walk(turn, direction);
    if (!trail) return turn.refuse('no-trail');
    const { world, state, scene } = turn;
    // The last room may be further in. The way out is the way that leads to where the game began.
    const outward =
      direction === 'out' &&
      world.route(state.room, world.start, (exit) => exit.isApparent(scene) && state.visited.has(exit.to))?.at(0);
    if (outward && outward.to !== trail.room && waysAcrossThreshold(turn, 'out').every(({ to }) => to !== trail.room))
      return walkIfPlain(turn, [outward]);
    const ways = turn.scene.exits.filter((exit) => exit.to === trail.room);
    const exit = ways.find((way) => way.isPassable(turn.scene)) ?? ways[0];
    if (exit) return walkThrough(turn, exit, { back: true });
    const stock = turn.world.wording.of('no-way-back', { room: turn.world.room(trail.room).the });
    return turn.refuseWith(authoredReply(turn, command) ?? stock);
  }
}

export class Leave implements Action {
  perform(turn: Turn, { word = '', noun, preposition }: Command): ActionResult {
    const { passableExits: openExits, vehicle } = turn.scene;
    if (vehicle) return { verb: turn.world.verbs.verb('leave'), noun: vehicle };
    const isFurniture =
      noun?.sortIn(turn.state) === 'scenery' &&
      !isEverywhere(noun) &&
      !isBuilding(noun) &&
      exitsNamedBy(turn, noun).length === 0 &&
      !turn.room.names.hasHead(stemOf(noun.phrase.split(' ').at(-1) ?? ''));
    if (isFurniture && (preposition === 'out' || preposition === 'off'))
      return turn.refuse('not-aboard', { thing: noun, preposition: preposition === 'out' ? 'in' : 'on' });
    const isLetBe = (one: Noun): boolean =>
      one instanceof Character ||
      exitsNamedBy(turn, one).length > 0 ||
      (isFurniture && (one instanceof Thing || turn.scene.exits.some(({ leadsOutside }) => leadsOutside)));
    if (word === 'leave' && !preposition && noun && isLetBe(noun)) return turn.tell('left-alone', { thing: noun });
    const { trail } = turn.state;
    const wayBack = ['run', 'flee'].includes(word) && openExits.find((exit) => exit.to === trail?.room);
    if (wayBack) return walkIfPlain(turn, [wayBack]);
    const outward = openExits.filter((exit) => exit.direction === 'out' || exit.leadsOutside);
    const outdoors = outward.length > 0 ? outward.slice(0, 1) : waysAcrossThreshold(turn, 'out');
    // Stairs seldom lead out of doors.
    const level = openExits.filter(({ direction }) => isCompassPoint(direction));
    const opened = unexplored(turn, openExits).filter(({ needs }) => needs !== AllOf.EMPTY);
    return walkIfPlain(turn, [outdoors, level, opened].find(({ length }) => length === 1) ?? openExits);
  }
}

/** ENTER and CLIMB: a way of naming an exit. */
export class Enter implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const { noun, direction, word } = command;
    if (direction && !noun) return walk(turn, direction);
    const isBoarding = !noun && (word === 'board' || word === 'embark');
    const [vehicle, ...rivals] = isBoarding ? boardableIn(turn) : [];
    if (vehicle && rivals.length === 0) return { ...command, noun: vehicle };
    const aboard =
      isBoarding ||
      (command.verb.id === 'enter' &&
        noun instanceof Detail &&
        VESSELS.some((name) => noun.names.hasHead(stemOf(name))))
        ? waysAboard(turn)
        : [];
    if (aboard.length === 1) return walkIfPlain(turn, aboard);
    // What the author says of climbing a gate is no answer to walking through it.
    const walksThrough =
      noun &&
      command.verb.id !== 'climb' &&
      !noun.replies.has(command.verb.id) &&
      exitsNamedBy(turn, noun).some((exit) => isCompassPoint(exit.direction));
    const reply = walksThrough ? undefined : authoredReply(turn, command);
    if (reply) return answer(turn, command, reply);

    const particle = (['up', 'down'] as const).find((way) => way === command.preposition);
    // With stairs that go up and a door to some that go down, "go down the steps" is no way to go up.
    const isMisnamed =
      noun &&
      particle &&
      exitsNamedBy(turn, noun).every((exit) => !isCompassPoint(exit.direction) && exit.direction !== particle);
    if (isMisnamed && exitsNamedBy(turn, noun).length > 0 && turn.room.exit(particle)) return walk(turn, particle);
    // One piece of scenery may be both the steps and a door.
    const flight = particle && noun instanceof Detail ? turn.room.exit(particle) : undefined;
    if (flight && wordsTellingOf(flight, turn.scene).some((one) => noun?.names.hasHead(stemOf(one))))
      return walkIfPlain(turn, [flight]);
    const isThatWay = noun && exitsNamedBy(turn, noun).some((exit) => exit.direction === particle);
    const stated =
      direction ??
      (isThatWay ? particle : undefined) ??
      (word === 'descend' ? 'down' : word === 'ascend' ? 'up' : undefined);
    const usual = command.verb.id === 'climb' ? ['up', 'down'] : ['in'];
    const named = noun ? exitsMeantBy(turn, noun) : turn.scene.exits;
    if (noun && named.length === 0) {
      const isIndoors = command.verb.id === 'enter' && !isItem(noun) && isBuilding(noun);
      if (
        isIndoors &&
        (turn.room.exit('in') ??
          [waysAcrossThreshold(turn, 'in'), unexplored(turn, turn.scene.exits)].some(({ length }) => length === 1))
      )
        return walk(turn, 'in');
      if (isIndoors && command.preposition !== 'through' && !isEverywhere(noun))
        return { verb: turn.world.verbs.verb('search'), word: 'look', noun };
      const crossing = isCrossing(command) ? waysAcross(turn, noun) : [];
      if (crossing.length === 1) return walkIfPlain(turn, crossing);
      if (command.word === 'go' && command.preposition === 'through' && !(noun instanceof Character) && !isIndoors)
        return { verb: turn.world.verbs.verb('search'), noun };
      if (command.verb.id === 'climb' || isItem(noun)) return new DefaultReply();
      const isInTheWay = noun instanceof Character;
      const stock = isInTheWay
        ? turn.world.wording.of('way-past', { thing: noun })
        : stockReply(turn, { ...command, verb: turn.world.verbs.verb('enter') });
      return turn.refuseWith(`${stock} ${describeExits(turn.scene)}`);
    }
    const wanted = named.filter((exit) =>
      stated ? exit.direction === stated : noun || usual.includes(exit.direction),
    );
    const choices = [wanted, wanted.filter((exit) => exit.direction === usual[0]), unexplored(turn, wanted)];
    const isInward = !noun && !stated && command.verb.id === 'enter';
    return walkIfPlain(turn, choices.find(({ length }) => length === 1) ?? (isInward ? unexplored(turn, named) : []));
  }
}

/** "Row north". */
export class Ride implements Action {
  perform(turn: Turn, { direction, preposition }: Command): ActionResult {
    const { vehicle } = turn.scene;
    if (direction && vehicle) return { verb: turn.world.verbs.verb('move'), direction };
    const crossings = vehicle && (preposition === 'across' || preposition === 'over') ? crossingsIn(turn) : [];
    return crossings.length === 1 ? walkIfPlain(turn, crossings) : new DefaultReply();
  }
}

/** OPEN and UNLOCK, which on an exit with no door of its own only say how it stands. */
export class Open implements Action {
  perform(turn: Turn, command: Command): ActionResult {
    const exits = command.noun && !authoredReply(turn, command) ? exitsNamedBy(turn, command.noun) : [];
    const exit = exits.find((way) => !way.isOpen(turn.scene)) ?? exits[0];
    const door = !exit && command.noun instanceof Detail && doorInto(turn, command.noun);
    if (door) return { ...command, noun: door };
    if (!exit) return new DefaultReply();
    if (command.word === 'try') return { verb: turn.world.verbs.verb('enter'), noun: exit.doorway };
    const blanks = { direction: exit.direction, command: commandFor(exit) };
    if (!exit.isOpen(turn.scene)) {
      return turn.refuseWith(exit.texts.blocked.in(turn.scene) ?? turn.world.wording.of('door-shut', blanks));
    }
    return turn.tell(exit.leadsOutside ? 'leaving-ends-game' : 'door-open', blanks);
  }
}
