import type { DataPath, WorldEdit } from '../../src-main/engine/authoring/world/worldEdit';

/** The edit that gives a key its value, or with `undefined` removes it. @param label what Undo calls it */
export function changeAt(path: DataPath, value: unknown, label: string): WorldEdit {
  return { kind: 'change', label, changes: [{ path, value }] };
}
