// Clauses that only walk, but by more than one command.

import { Fit } from '../../language/name';
import { keywordsOf } from '../../language/retrieval';
import type { Token } from '../../language/words';
import { stemOf } from '../../language/words';
import type { Command } from '../../model/command';
import { Doorway, type Exit } from '../../model/exit';
import type { Room } from '../../model/room';
import type { Scene } from '../../model/scene';
import { DryRun } from '../guesses/dryRun';
import { JourneyReader } from '../guesses/journeyReader';
import { Scope } from '../scope/scope';
import { bestBy } from '../scope/suitability';
import { textOf } from '../scope/tokens';

const BOUND_FOR =
  /^(?:(?:go|head|walk|run|climb) (?:back )?|(?:lead|take|walk) \S+ )(?:(up|down|north|south|east|west|out|in|through)(?: past \S+)?|a?round \S+) (to|into|inside) (.+)$/;
const DEPARTURE = /^(?:leave|escape|exit|(?:go|head|walk|slip|sneak|get) out) (?:\S+ )?(\S+) (door|entrance|gate)$/;
const FAR_END =
  /^(?:(?:go|walk|head|run) )?(?:on |through |out |down |along )?to (?:far |other |very )?(?:end|back) of (\S+(?: \S+)?)(?: to .+)?$/;
const HEADING_FOR = /^(?:(?:go|head|walk) (?:and |to )?find|(?:go|head|walk) (?:in)?to|board|enter) (.+)$/;
const PASSING = /^(?:go|head|walk|step|get|climb|leave)(?: back)?(?: out| in)? (through|by|via|aboard) (\S+(?: \S+)?)$/;
const MAIN_DOORS = ['front', 'street', 'main'];

export function walkTo({ id, names, idPhrase }: Room, { world, state }: Scene): string {
  const isUnique = world.rooms.every((room) => room.id === id || room.names.phrase !== names.phrase);
  return `go to ${isUnique && !state.unlit.has(id) ? names.phrase : idPhrase}`;
}

/** "Walk through the orchard to the bee garden", which cannot be seen from here. */
export function legsIn(tokens: readonly Token[], { rooms }: Scope): string[] | undefined {
  const [, ...places] =
    /^(?:go|walk|head|run|hurry|continue) (?:back )?(?:through|along|across|via|down|up) (.+) (?:in)?to (.+)$/.exec(
      textOf(tokens),
    ) ?? [];
  const isKnown = (place: string): boolean => rooms.has(place.split(' '));
  return places.length > 0 && isKnown(places[0]) && !rooms.isThisOne(places[0].split(' ')) && !isKnown(places[1])
    ? places.map((place) => `go to ${place}`)
    : undefined;
}

/** The walk and what is left of "go down to the boiler" or "go down inside the dam", where its reading would stop short. */
export function stagesIn(tokens: readonly Token[], command: Command, scope: Scope): string[] | undefined {
  const [, direction = 'through', preposition, place] = BOUND_FOR.exec(textOf(tokens)) ?? [];
  const run = place && new DryRun(command, scope);
  if (!run || !run.leavesRoom || run.isFinal) return undefined;
  const walk = command.room ? walkTo(command.room, scope.scene) : `go ${run.directionsTaken[0]}`;
  const there = new Scope(run.scene, scope.rulebook);
  if (!run.directionsTaken.includes(direction) && !['out', 'in', 'through'].includes(direction))
    return preposition !== 'to' && there.scene.exits.some((exit) => exit.direction === direction)
      ? [walk, `go ${direction}`]
      : undefined;
  const words = keywordsOf(place.split(' ')).length > 0 ? place.split(' ') : [];
  const isReached = (word: string): boolean =>
    there.scene.room.names.has(stemOf(word)) ||
    there.rooms.isThisOne([word]) ||
    (there.rooms.findNextDoor([word]).length === 0 && there.find([word]).some((noun) => !(noun instanceof Doorway)));
  const isElsewhere =
    scope.rooms.find(words).fit >= Fit.head ||
    there.rooms.findNextDoor(words).length > 0 ||
    scope.isWordForEntity(words.at(-1) ?? '');
  const onward = words.length > 0 ? new JourneyReader(['go', 'to', ...words], there).toPlace : undefined;
  const isFurther = !!onward && new DryRun(onward, there).scene.room !== scope.scene.room;
  const isTurningBack = !!onward && !isFurther;
  const isErrand = /^(?:find|get|look|see) /.test(place);
  return (isFurther || (isElsewhere && !isTurningBack && !isErrand && !command.room)) && !words.some(isReached)
    ? [walk, `go to ${place}`]
    : undefined;
}

/** "Go to the library", which is two new rooms away. */
export function approachIn(tokens: readonly Token[], command: Command, scope: Scope): string[] | undefined {
  const [, place] = HEADING_FOR.exec(textOf(tokens)) ?? [];
  const run = place && !scope.rooms.has(place.split(' ')) ? new DryRun(command, scope) : undefined;
  if (!run?.leavesRoom || run.isFinal || scope.scene.state.visited.has(run.scene.room.id)) return undefined;
  const { rooms } = new Scope(run.scene, scope.rulebook);
  const isBeyond =
    !place.split(' ').some((word) => run.scene.room.names.has(stemOf(word))) &&
    rooms.findNextDoor(place.split(' ')).some(({ id }) => !run.scene.state.visited.has(id));
  return isBeyond ? [walkTo(run.scene.room, scope.scene), `go to ${place}`] : undefined;
}

/** "Leave by the back door", here or in some other room. */
export function departureIn(tokens: readonly Token[], scope: Scope): string[] | undefined {
  const { rooms, scene } = scope;
  const [, adjective, head] = DEPARTURE.exec(textOf(tokens)) ?? [];
  if (!adjective) return undefined;
  const called = rooms.waysCalled(adjective, head);
  const isMain = MAIN_DOORS.includes(adjective) && !scope.knows(adjective);
  // A door has two sides, and the way out is by the nearer.
  const distanceTo = ({ from }: Exit): number => scene.world.route(scene.room.id, from, () => true)?.length ?? Infinity;
  const exit = bestBy(called, (one) => -distanceTo(one)).at(0) ?? (isMain ? rooms.findWayOut(['exit']) : undefined);
  if (!exit) return undefined;
  const walk = exit.from === scene.room.id ? [] : [walkTo(scene.world.room(exit.from), scene)];
  return [...walk, exit.leadsOutside ? 'leave' : `go ${exit.direction}`];
}

/** "Head out through the airlock", which another room's text has as a way, and "go back aboard the launch". */
export function passageIn(tokens: readonly Token[], scope: Scope): string[] | undefined {
  const { rooms, scene } = scope;
  const [, way, name] = PASSING.exec(textOf(tokens)) ?? [];
  if (!name || scope.find(name.split(' ')).length > 0 || rooms.has(name.split(' '))) return undefined;
  const [room, ...rivals] = rooms.findWith(name.split(' '));
  return room && rivals.length === 0 && room !== scene.room
    ? [walkTo(room, scene), `go ${way === 'aboard' ? 'into' : 'through'} ${name}`]
    : undefined;
}

/** "Go to the far end of the jetty", where the jetty is a room with another beyond it. */
export function furtherIn(tokens: readonly Token[], { rooms, scene }: Scope): string[] | undefined {
  const [, place] = FAR_END.exec(textOf(tokens)) ?? [];
  const name = place?.split(' ') ?? [];
  const [room] = !place
    ? []
    : rooms.isThisOne(name)
      ? [scene.room]
      : [...rooms.find(name).rooms, ...rooms.findNextDoor(name)].filter(({ names }) => names.isPrintedAs(place));
  const onward = room?.exits.filter(
    (exit) => !exit.leadsOutside && exit.isApparent(scene) && !scene.state.visited.has(exit.to),
  );
  if (onward?.length !== 1) return undefined;
  return [...(room === scene.room ? [] : [walkTo(room, scene)]), `go ${onward[0].direction}`];
}
