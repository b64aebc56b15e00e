// Clauses that stand for several commands.

import { readCardinal } from '../language/numbers';
import type { Token } from '../language/words';
import type { Scene } from '../model/scene';
import type { Failure } from './interpretation';
import { textOf } from './tokens';

export const MOST_REPEATS = 50;

const COUNTS: Readonly<Record<string, number | undefined>> = { twice: 2, thrice: 3, couple: 2, few: 3, several: 3 };
const REPEATS = [
  /^(?<command>.+?) (?:(?<count>twice|thrice)(?: more| over)?|x ?(?<figure>\d+))$/,
  /^(?<command>.+?) (?<count>\S+)(?: of)?(?: more)? (?:times|rooms|steps|paces)$/,
  /^(?:go|walk|run|move|head) (?<count>\S+) (?:rooms|steps|paces|times|floors|flights) (?:to )?(?<command>\S+)$/,
];
const ERRAND = /^(?:(?:go|run|head)(?: back)?(?: and| to)? (?=\S+ )|(?=fetch|retrieve|(?:take|bring|carry) .+ to ))/;

/** "Go east twice". */
export function repetitionIn(tokens: readonly Token[]): { command: string; count: number } | undefined {
  const text = textOf(tokens);
  const found = tokens.length > 1 && REPEATS.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  const count = found && (found.figure ? Number(found.figure) : (readCardinal(found.count) ?? COUNTS[found.count]));
  return found && typeof count === 'number' && count > 0 ? { command: found.command, count } : undefined;
}

/** "Go get the candle": the walk to where it was last seen, and then the rest. */
export function errandIn(tokens: readonly Token[], { absent }: Failure, { world, state }: Scene): string[] | undefined {
  const text = textOf(tokens);
  const place = absent && state.lastSeen.get(absent.id);
  if (!place || !world.hasRoom(place) || place === state.room || !ERRAND.test(text)) return undefined;
  const { names, idPhrase } = world.room(place);
  const isUnique = world.rooms.every((room) => room.id === place || room.names.phrase !== names.phrase);
  return [`go to ${isUnique && !state.unlit.has(place) ? names.phrase : idPhrase}`, text.replace(ERRAND, '')];
}
