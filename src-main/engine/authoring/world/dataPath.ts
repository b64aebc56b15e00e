import { CPeriaError } from '../../core/errors';
import { isCompound } from '../yaml/yamlWriter';
import type { DataPath } from './worldEdit';

export const GONE = 'That is no longer in the world.';

export function valueAt(data: unknown, path: DataPath): unknown {
  return path.reduce((part, key) => (isCompound(part) && Object.hasOwn(part, key) ? part[key] : undefined), data);
}

/** Makes the maps and lists that lead to it. The index after a list's last adds an entry. */
export function setAt(data: unknown, path: DataPath, value: unknown): void {
  const [within, key] = split(path);
  if (valueAt(data, within) === undefined) setAt(data, within, typeof key === 'number' ? [] : {});
  const parent = valueAt(data, within);
  const fits = Array.isArray(parent) ? typeof key === 'number' && key <= parent.length : isCompound(parent);
  if (!fits) throw new CPeriaError(GONE);
  (parent as Record<string, unknown>)[key] = value;
}

/** The lists and maps that this leaves empty go too, but for a `carryingOnly`, which means something so. */
export function removeAt(data: unknown, path: DataPath): void {
  const [within, key] = split(path);
  const parent = valueAt(data, within);
  if (!isCompound(parent)) return;
  if (Array.isArray(parent)) parent.splice(Number(key), 1);
  else delete parent[key];
  if (within.length > 0 && Object.keys(parent).length === 0 && within.at(-1) !== 'carryingOnly') removeAt(data, within);
}

/** It keeps its place among the others. */
export function renameKey(data: unknown, path: DataPath, name: string): void {
  const [within, key] = split(path);
  const map = valueAt(data, within);
  if (!isCompound(map) || !Object.hasOwn(map, key) || key === name) return;
  if (name in map) throw new CPeriaError(`There is already one called "${name}".`);
  setAt(data, within, Object.fromEntries(Object.entries(map).map(([old, value]) => [old === key ? name : old, value])));
}

function split(path: DataPath): [within: DataPath, key: string | number] {
  if (path.length === 0) throw new CPeriaError(GONE);
  return [path.slice(0, -1), path[path.length - 1]];
}
