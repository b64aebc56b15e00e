// Which exits a player may mean by a noun, or by words such as IN and ACROSS.

import { isCompassPoint } from '../language/directions';
import { stemOf, wordsOf } from '../language/words';
import { Character } from '../model/characters';
import type { Command } from '../model/command';
import { AllOf } from '../model/condition';
import { exitsTellingOf } from '../model/description';
import { isEverywhere } from '../model/everywhere';
import { Doorway, type Exit } from '../model/exit';
import { Detail, type Noun } from '../model/noun';
import type { Room } from '../model/room';
import { isItem, Thing } from '../model/thing';
import type { Turn } from '../rules/turn';

// prettier-ignore
const BUILDINGS = [
  'building', 'house', 'cottage', 'hut', 'cabin', 'shed', 'barn', 'tower', 'castle', 'church', 'chapel', 'temple', 'inn',
  'pub', 'shop', 'school', 'station', 'hall', 'mansion', 'lighthouse', 'museum', 'hotel', 'cave', 'tent', 'ship',
  'boat', 'train',
];

const WAYS = ['hatch', 'trapdoor', 'skylight', 'window', 'gap', 'hole', 'tunnel', 'bridge', 'vent', 'duct'];

const DECKS = ['aboard', 'deck', 'cockpit', 'stern', 'bow', 'gangway'];

const SPANS = ['bridge', 'footbridge', 'plank', 'ford', 'log', 'causeway', 'gangway', 'crevasse', 'chasm', 'gap'];

export const isBuildingWord = (stem: string): boolean =>
  BUILDINGS.some((word) => stemOf(word) === stem) || stem.endsWith(stemOf('house'));

export const isBuilding = ({ names }: Noun): boolean => BUILDINGS.some((word) => names.hasHead(stemOf(word)));

/** The exits that a noun stands for: its own, or those that share a name with it, as a room's "gate" does. */
export function exitsNamedBy(turn: Turn, noun: Noun): Exit[] {
  if (noun instanceof Doorway) return [noun.exit];
  if (noun instanceof Thing && noun.traits.doorOf)
    return turn.room.exits.filter(({ door }) => door === noun.id).slice(0, 1);
  if (isItem(noun)) return [];
  const told = noun instanceof Character ? [] : exitsTellingOf(noun, turn.scene);
  const alike = turn.scene.exits.filter((exit) => exit.kindNames.some((name) => noun.names.hasHead(stemOf(name))));
  return alike.length > 1 && told.length === 1 ? told : alike;
}

/** Failing those, the one whose sentence has it: "Steps lead east". */
export function exitsMeantBy(turn: Turn, noun: Noun): Exit[] {
  const named = exitsNamedBy(turn, noun);
  const told = named.length === 0 && noun instanceof Detail ? exitsTellingOf(noun, turn.scene) : [];
  if (told.length === 1) return told;
  const isBarredBy = ({ texts }: Exit): boolean =>
    wordsOf(texts.blocked.in(turn.scene) ?? '').some((word) => noun.names.hasHead(stemOf(word)));
  const isWay = named.length === 0 && WAYS.some((word) => noun.names.hasHead(word)) && !isItem(noun);
  return isWay ? turn.scene.exits.filter(isBarredBy) : named;
}

/** Of several ways on, the player seldom means the one that they came by. */
export function unexplored({ state }: Turn, exits: readonly Exit[]): Exit[] {
  return exits.filter((exit) => !exit.leadsOutside && !state.visited.has(exit.to));
}

/** The exits that lead indoors from the open air, or out into it. A room that has a path is taken to be outdoors. */
export function waysAcrossThreshold({ world, room, scene }: Turn, way: 'in' | 'out'): Exit[] {
  const isOutdoors = ({ exits }: Room): boolean => exits.some(({ kind }) => kind === 'path');
  if (isOutdoors(room) !== (way === 'in')) return [];
  return scene.exits.filter(
    (exit) => exit.kind === 'door' && !exit.leadsOutside && isOutdoors(world.room(exit.to)) === (way === 'out'),
  );
}

/** For a boat that is rooms and not a vehicle. */
export function waysAboard({ world, room, scene }: Turn): Exit[] {
  const isAboard = ({ names }: Room): boolean => DECKS.some((word) => names.has(stemOf(word)));
  return isAboard(room) ? [] : scene.exits.filter(({ leadsOutside, to }) => !leadsOutside && isAboard(world.room(to)));
}

export const isCrossing = ({ word, preposition, noun }: Command): boolean =>
  (word === 'cross' || preposition === 'across' || preposition === 'over') &&
  !!noun &&
  !isEverywhere(noun) &&
  !isItem(noun) &&
  !(noun instanceof Character);

export function waysAcross(turn: Turn, { names }: Noun): Exit[] {
  const isNamed = (word: string): boolean => names.hasHead(stemOf(word));
  const tellsOfIt = ({ texts }: Exit): boolean =>
    Object.values(texts).some(({ variants }) => variants.some(({ say }) => wordsOf(say).some(isNamed)));
  const crossings = crossingsIn(turn);
  return SPANS.some(isNamed) ? crossings : crossings.filter(tellsOfIt);
}

/** A bridge or a ford is a way that has needs, or else the only one that is new. */
export function crossingsIn(turn: Turn): Exit[] {
  const level = turn.scene.exits.filter(({ direction }) => isCompassPoint(direction));
  const barred = level.filter(({ needs }) => needs !== AllOf.EMPTY);
  const onward = level.filter(({ to }) => to !== turn.state.trail?.room);
  return [barred, unexplored(turn, level), onward].find(({ length }) => length === 1) ?? [];
}

/** "Unlock the granary" is done to the granary door. */
export function doorInto({ scene, world }: Turn, building: Noun): Thing | undefined {
  const heads = building.names.words.map(stemOf).filter((stem) => building.names.hasHead(stem));
  const leadsInto = (exit: Exit): boolean =>
    heads.some(
      (head) => exit.doorIn(world)?.names.has(head) || (!exit.leadsOutside && world.room(exit.to).names.hasHead(head)),
    );
  return scene.exits.find((exit) => exit.door !== undefined && leadsInto(exit))?.doorIn(world);
}
