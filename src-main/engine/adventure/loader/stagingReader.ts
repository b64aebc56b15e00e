import { DIRECTIONS } from '../language/directions';
import type { Detail } from '../model/noun';
import { propKey, Staging, type Hotspot } from '../model/staging';
import type { PartsReader } from './partsReader';
import type { RoomData } from './schema';
import type { Path } from './yamlFile';

/** Reads a room's `art.staging`, whose keys are its details' names, its exits' directions, its props, and ids. */
export function readStaging(parts: PartsReader, room: RoomData, details: readonly Detail[], path: Path): Staging {
  const idOf = (name: string, at: Path): string => {
    if (isExit(room, name)) return name;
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

/** Reads a room's `hotspots`, which are keyed as its staging is. */
export function readHotspots(
  parts: PartsReader,
  room: RoomData,
  details: readonly Detail[],
  path: Path,
): Map<string, Hotspot> {
  if (room.hotspots && room.picture === undefined)
    parts.yaml.warn(path, 'These are not used, because the room has no "picture" of its own for them to be in.', 'art');
  return new Map(
    Object.entries(room.hotspots ?? {}).map(([name, hotspot]) => {
      if (Math.max(hotspot.x + hotspot.width, hotspot.y + hotspot.height) > 100.5)
        parts.yaml.warn(
          [...path, name],
          'This runs off the picture: "x" and "width" must add up to 100 at most, and so must "y" and "height".',
          'art',
        );
      const detail = details.find((each) => each.name === name);
      return [isExit(room, name) ? name : (detail?.id ?? parts.ids.entity(name, [...path, name])), hotspot];
    }),
  );
}

const isExit = (room: RoomData, name: string): boolean =>
  DIRECTIONS.some((direction) => direction === name && room.exits?.[direction] !== undefined);
