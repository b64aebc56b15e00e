// Differences between JSON values. The autosave keeps its undo steps as these, so that a hundred steps of a long
// game or a large map take little more room than one.

import { dequal } from 'dequal';

export type Patch =
  | { readonly value: unknown }
  /** A field that maps to null is removed. */
  | { readonly fields: Readonly<Record<string, Patch | null>> }
  /** Keeps `head` items at the start and `tail` at the end, with `middle` between them. */
  | { readonly head: number; readonly middle: readonly unknown[]; readonly tail: number };

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function difference(from: unknown, to: unknown): Patch {
  if (Array.isArray(from) && Array.isArray(to)) {
    const shorter = Math.min(from.length, to.length);
    let head = 0;
    while (head < shorter && dequal(from[head], to[head])) head++;
    let tail = 0;
    while (head + tail < shorter && dequal(from.at(-1 - tail), to.at(-1 - tail))) tail++;
    return { head, middle: to.slice(head, to.length - tail), tail };
  }
  if (!isRecord(from) || !isRecord(to)) return { value: to };
  const [before, after] = [new Map(Object.entries(from)), new Map(Object.entries(to))];
  const changed = [...new Set([...before.keys(), ...after.keys()])]
    .filter((key) => !dequal(before.get(key), after.get(key)))
    .map((key) => [key, after.get(key) === undefined ? null : difference(before.get(key), after.get(key))]);
  return { fields: Object.fromEntries(changed) as Record<string, Patch | null> };
}

/** @throws TypeError when the patch does not fit the value */
export function applyPatch(from: unknown, patch: Patch): unknown {
  if ('value' in patch) return patch.value;
  if ('fields' in patch) {
    if (!isRecord(from)) throw new TypeError('The patch is for an object.');
    const result = new Map(Object.entries(from));
    for (const [key, change] of Object.entries(patch.fields)) {
      if (change === null) result.delete(key);
      else result.set(key, applyPatch(result.get(key), change));
    }
    return Object.fromEntries(result);
  }
  if (!Array.isArray(from) || !(patch.head >= 0 && patch.tail >= 0 && patch.head + patch.tail <= from.length)) {
    throw new TypeError('The patch is for another list.');
  }
  return [...from.slice(0, patch.head), ...patch.middle, ...from.slice(from.length - patch.tail)];
}
