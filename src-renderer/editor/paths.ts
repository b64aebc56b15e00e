import type { DataPath } from '../../src-main/engine/authoring/world/worldEdit';

const SECTIONS_WITH_FORMS = ['rooms', 'things', 'characters', 'rules', 'hints', 'journal', 'variables', 'endings'];

export function valueAt(data: unknown, path: DataPath): unknown {
  const step = (part: unknown, key: string | number): unknown =>
    typeof part === 'object' && part !== null && Object.hasOwn(part, key) ? part[key as keyof object] : undefined;
  return path.reduce(step, data);
}

export function samePath(one: DataPath | undefined, other: DataPath): boolean {
  return one?.length === other.length && one.every((key, at) => key === other[at]);
}

/** The path of the entry that has a form of its own, and that this path leads into. */
export function entryOf(path: DataPath): DataPath {
  if (!SECTIONS_WITH_FORMS.includes(String(path[0]))) return [];
  return path.slice(0, path[0] === 'rooms' && path[2] === 'exits' && path.length >= 4 ? 4 : 2);
}
