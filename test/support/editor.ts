import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { iconSet } from '../../src-main/files/iconFile';
import { WorldEditor } from '../../src-main/app/editor/worldEditor';
import { WORLD_FILES } from '../../src-main/engine/core/source';
import { DiskEditableFiles } from '../../src-main/files/workshop/diskEditableFiles';
import { MemoryStore } from './memory';
import { scratchFolder } from './scratch';

export const filesOf = (path) => new DiskEditableFiles(path, `${path}.log`);

/** The editor on a copy of a world, some of whose files may be replaced first. */
export function editing(from = 'resources/starter', replacements = {}) {
  const path = join(scratchFolder(), 'world');
  cpSync(from, path, { recursive: true });
  for (const [file, content] of Object.entries(replacements)) writeFileSync(join(path, file), content);
  const store = new MemoryStore();
  const open = () =>
    new WorldEditor({ key: path, path, saveName: 'world' }, filesOf(path), store, (name) => iconSet().nameFor(name));
  const editor = open();
  const text = (file = 'World.yaml') => readFileSync(join(path, file), 'utf8');
  const bytes = () => Object.fromEntries(WORLD_FILES.map((file) => [file, readFileSync(join(path, file), 'latin1')]));
  const attempt = (edit, group) => editor.edit(edit, editor.snapshot.revision, group);
  const edit = (wanted, group) => {
    const outcome = attempt(wanted, group);
    if (outcome.refusal) throw new Error(outcome.refusal);
    return outcome;
  };
  const set = (path, value, group) => edit({ kind: 'change', label: 'a change', changes: [{ path, value }] }, group);
  return { path, editor, store, open, text, bytes, attempt, edit, set, data: () => editor.snapshot.world.data };
}

/** The lines that only the one text has, and those that only the other has. */
export function changedLines(before, after) {
  const without = (lines, others) => {
    const rest = [...others];
    return lines.filter((line) => !rest.includes(line) || !rest.splice(rest.indexOf(line), 1));
  };
  const [old, now] = [before.split('\n'), after.split('\n')];
  return { removed: without(old, now), added: without(now, old) };
}
