import type { ThingData, WorldData } from '../../../src-main/engine/adventure/loader/schema';
import { isItem } from '../options';

/** Effects stand at many depths: in rules, in what they do otherwise, and in topics. */
function movedIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return 'move' in value && 'to' in value ? [String(value.move)] : Object.values(value).flatMap(movedIn);
}

/** The items that start with a character or out of the game, and that no effect moves yet. */
export function unobtainable({ things = [], characters = [], rules }: WorldData): ThingData[] {
  const moved = new Set(movedIn([rules, things, characters]));
  const places = ['nowhere', ...characters.map(({ id }) => String(id))];
  return things.filter(
    (thing) =>
      isItem(thing) &&
      places.includes(String(thing.in)) &&
      ![thing.id, thing.kinds ?? []].flat().some((name) => moved.has(String(name))),
  );
}
