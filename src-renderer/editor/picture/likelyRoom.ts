import type {
  BeatData,
  CharacterData,
  RuleData,
  ThingData,
  WorldData,
} from '../../../src-main/engine/adventure/loader/schema';
import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
import { valueAt } from '../paths';
import { firstName } from './arrangement';

/** The index of the room in which the beats at this path are most likely to be played. */
export function likelyRoom(data: WorldData, path: DataPath): number {
  const { rooms, things = [], characters = [] } = data;
  const { id, on = [], needs } = valueAt(data, path.slice(0, 2)) as Partial<RuleData> & { id?: unknown };
  const beats = valueAt(data, path) as BeatData[];
  const entityOf = (name: string): ThingData | CharacterData | undefined =>
    [...things, ...characters].find((entity) => String(entity.id) === name);
  const isItem = (name: string): boolean => things.some((thing) => String(thing.id) === name && !thing.fixed);

  // The loader refuses things that are inside each other, so this ends.
  const roomOf = (name: string, isPlace = false): number => {
    const [room, entity] = [rooms.findIndex((each) => String(each.id) === name), entityOf(name)];
    if (room >= 0 && (isPlace || !entity)) return room;
    if (entity) return entity.in === undefined ? -1 : roomOf(String(entity.in), true);
    return rooms.findIndex(({ details = {} }) => Object.keys(details).some((key) => firstName(key) === name));
  };
  const named = [id ?? [], [on].flat().flatMap((sentence) => sentence.split(/\s+/).slice(1))].flat().map(String);
  const shown = beats.flatMap(({ closeUp, staging = {} }) => [closeUp ?? [], Object.keys(staging)].flat()).map(String);
  // What can be carried says least about where the player is.
  const clues = [...named, ...shown].sort((a, b) => Number(isItem(a)) - Number(isItem(b)));
  const places = [needs?.in ?? []].flat().map((room) => roomOf(String(room), true));
  const found = [...places, ...clues.map((name) => roomOf(name)), roomOf(String(data.start), true)];
  return found.find((room) => room >= 0) ?? 0;
}
