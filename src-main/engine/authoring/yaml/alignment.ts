// Which entry of a collection as it was stands for each entry as it is to be. `undefined` marks a new one.

import { append } from '../../core/lists';
import { isCompound } from './yamlWriter';

export type Alignment = (number | undefined)[];

const jsonTexts = new WeakMap<object, string>();

/** For data that will not change again, as most rooms and rules do not from one edit to the next. */
export function jsonOf(value: unknown): string {
  if (!isCompound(value)) return JSON.stringify(value);
  if (!jsonTexts.has(value)) jsonTexts.set(value, JSON.stringify(value));
  return jsonTexts.get(value) as string;
}

/** Equal entries are matched first, wherever they are, and then each changed one with the most like it. */
export function alignLists(before: readonly unknown[], after: readonly unknown[]): Alignment {
  const [old, wanted] = [before, after].map((list) => list.map(jsonOf));
  const isInPlace = (at: number): boolean => old.length === wanted.length && old[at] === wanted[at];
  const waiting = new Map<string, number[]>();
  for (const [at, text] of old.entries()) if (!isInPlace(at)) append(waiting, text, at);
  const alignment = wanted.map((text, at) => (isInPlace(at) ? at : waiting.get(text)?.shift()));
  const left = [...waiting.values()].flat().sort((a, b) => a - b);
  const changed = alignment.flatMap((source, at) => (source === undefined ? at : []));
  const areAsMany = left.length === changed.length;
  for (const at of changed) {
    const likenesses = areAsMany ? [1] : left.map((source) => likeness(before[source], after[at]));
    const best = Math.max(0, ...likenesses);
    if (best > 0) [alignment[at]] = left.splice(likenesses.indexOf(best), 1);
  }
  return alignment;
}

/** The keys of a map keep the file's order. A new one goes after the key that it follows in `after`. */
export function alignKeys(written: readonly string[], after: readonly string[]): [key: string, source?: number][] {
  const [had, wanted] = [new Set(written), new Set(after)];
  const added = after.filter((key) => !had.has(key));
  const isRenaming = added.length === written.filter((key) => !wanted.has(key)).length;
  const keys = written.flatMap((key, source): [string, number?][] => {
    if (wanted.has(key)) return [[key, source]];
    return isRenaming ? [[added.shift() as string, source]] : [];
  });
  for (const key of added) {
    const previous = after[after.indexOf(key) - 1];
    keys.splice(keys.findIndex(([other]) => other === previous) + 1, 0, [key]);
  }
  return keys;
}

function likeness(one: unknown, other: unknown): number {
  if (!isCompound(one) || !isCompound(other)) return 0;
  if ('id' in one) return one.id === other.id ? Infinity : 0;
  return Object.keys(one).filter((key) => JSON.stringify(one[key]) === JSON.stringify(other[key])).length;
}
