// Clauses that only walk, but by more than one command.

import { Fit } from '../../language/name';
import { keywordsOf } from '../../language/retrieval';
import type { Token } from '../../language/words';
import { stemOf } from '../../language/words';
import type { Command } from '../../model/command';
import type { Room } from '../../model/room';
import type { Scene } from '../../model/scene';
import { DryRun } from '../guesses/dryRun';
import { JourneyReader } from '../guesses/journeyReader';
import { Scope } from '../scope/scope';
import { textOf } from '../scope/tokens';

const BOUND_FOR =
  /^(?:go|head|walk|run|climb) (?:back )?(up|down|north|south|east|west|out|in|through) (to|into|inside) (.+)$/;
const DEPARTURE =
  /^(?:leave|escape|(?:go|head|walk|slip|get) out) (?:\S+ )?(front|street|main) (?:door|entrance|gate)$/;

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
  const [, direction, preposition, place] = BOUND_FOR.exec(textOf(tokens)) ?? [];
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
    there.isName([word]) ||
    there.loose.find([word]).length > 0;
  const isElsewhere =
    scope.rooms.find(words).fit >= Fit.head ||
    there.rooms.findNextDoor(words).length > 0 ||
    scope.isWordForEntity(words.at(-1) ?? '');
  const onward = words.length > 0 ? new JourneyReader(['go', 'to', ...words], there).toPlace : undefined;
  const isFurther = !!onward && new DryRun(onward, there).scene.room !== scope.scene.room;
  return (isElsewhere || isFurther) && !command.room && !words.some(isReached) ? [walk, `go to ${place}`] : undefined;
}

/** "Leave by the front door", from some other room. */
export function departureIn(tokens: readonly Token[], scope: Scope): string[] | undefined {
  const { rooms, scene } = scope;
  const [, adjective] = DEPARTURE.exec(textOf(tokens)) ?? [];
  const exit = adjective && !scope.knows(adjective) ? rooms.findWayOut(['exit']) : undefined;
  return exit && [...(exit.from === scene.room.id ? [] : [walkTo(scene.world.room(exit.from), scene)]), 'leave'];
}
