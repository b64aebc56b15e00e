import { DIRECTIONS } from '../language/directions';
import type { Detail } from '../model/noun';
import { propKey, Staging } from '../model/staging';
import type { PartsReader } from './partsReader';
import type { RoomData } from './schema';
import type { Path } from './yamlFile';

/** Reads a room's `art.staging`, whose keys are its details' names, its exits' directions, its props, and ids. */
export function readStaging(parts: PartsReader, room: RoomData, details: readonly Detail[], path: Path): Staging {
  const idOf = (name: string, at: Path): string => {
    if (DIRECTIONS.some((direction) => direction === name && room.exits?.[direction] !== undefined)) return name;
    const detail = details.find((each) => each.name === name);
    if (detail?.prop) return detail.id;
    const { thing, character } = parts.ids.declared;
    const isProp = room.art?.props?.some((prop) => prop === name) && !thing.has(name) && !character.has(name);
    return isProp ? propKey(name) : (detail?.id ?? parts.ids.entity(name, at));
  };
  const entries = Object.entries(room.art?.staging ?? {}).map(([name, given]) => {
    const choices = [given].flat().map(({ when, on, ...spot }, index) => {
      const at = Array.isArray(given) ? [...path, name, index] : [...path, name];
      return {
        when: parts.needs(when, [...at, 'when']),
        spot: { ...spot, on: on === undefined ? undefined : idOf(String(on), [...at, 'on']) },
      };
    });
    return [idOf(name, [...path, name]), choices] as const;
  });
  return new Staging(new Map(entries));
}
