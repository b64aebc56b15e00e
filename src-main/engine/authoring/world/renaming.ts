import type { CharacterData } from '../../adventure/loader/schema';
import { CPeriaError } from '../../core/errors';
import type { WorldFile } from '../../core/source';
import { capitalise } from '../../core/text/english';
import { isCompound } from '../yaml/yamlWriter';
import { GONE, renameKey, setAt, valueAt } from './dataPath';
import { subjectAt } from './subject';
import { aftersIn, firstName, usesIn } from './uses';
import { idFrom, tidy, type WorkingCopy } from './workingCopy';
import type { DataPath } from './worldEdit';

/**
 * Saves are keyed by ids, so an id changes only where it would otherwise mislead: if it was made from the old name, or
 * is a word that the name has lost.
 * @returns the path that it has now
 */
export function rename(copy: WorkingCopy, path: DataPath, given: string): DataPath {
  const name = tidy(given).replace(/\s+/g, ' ');
  if (name === '') throw new CPeriaError('It needs a name.');
  const subject = subjectAt(copy.data, path);
  if (!subject) return renameEntry(copy, path, name);
  const { id } = subject;
  if (typeof path[1] === 'string') return changeId(copy, path, copy.freeId(name, id));
  const [before, after] = [idFrom(String(valueAt(copy.data, [...path, 'name']))), idFrom(name)];
  const hasWord = (words: string): boolean => words.split('-').includes(id);
  setAt(copy.data, [...path, 'name'], name);
  const follows = id === before || id.replace(/-\d+$/, '') === before || (hasWord(before) && !hasWord(after));
  return follows && before !== after ? changeId(copy, path, copy.freeId(name, id)) : path;
}

/** @returns the path that it has now */
export function changeId(copy: WorkingCopy, path: DataPath, id: string): DataPath {
  const { data } = copy;
  const subject = subjectAt(data, path);
  if (!subject) throw new CPeriaError(GONE);
  if (id === subject.id) return path;
  if (!/^[\p{L}\p{N}][\p{L}\p{N}_-]*$/u.test(id))
    throw new CPeriaError('An id is one word of letters, digits, - and _.');
  if (copy.freeId(id, subject.id) !== idFrom(id)) throw new CPeriaError(`“${id}” means something else already.`);

  const uses = usesIn(data).filter((use) => use.kind === subject.kind && use.id === subject.id);
  for (const { path: at, form } of uses) {
    if (form === 'value') setAt(data, at, id);
    else if (form !== 'key') setAt(data, at, String(valueAt(data, at)).split(/\s+/).with(form, id).join(' '));
  }
  // Keys go last, because the paths of other uses lead through them.
  for (const use of uses) if (use.form === 'key') renameKey(data, use.path, id);
  if (subject.kind === 'variable') renameBlanks(copy, subject.id, id);

  if (typeof path[1] === 'number') setAt(data, [...path, 'id'], id);
  else renameKey(data, path, id);
  return typeof path[1] === 'number' ? path : [path[0], id];
}

/** The key of a topic, a detail or a reply. A room's picture knows a detail by its first name, and so do topics each other. */
function renameEntry({ data }: WorkingCopy, path: DataPath, name: string): DataPath {
  if (typeof path.at(-1) !== 'string' || valueAt(data, path) === undefined) throw new CPeriaError(GONE);
  renameKey(data, path, name);
  const [old, first] = [String(path.at(-1)), name].map(firstName);
  if (path[2] === 'topics') {
    const topics = path.slice(0, 3);
    for (const [after, at] of aftersIn(valueAt(data, topics) as CharacterData['topics'], topics))
      if (after === old) setAt(data, at, first);
  }
  if (path[0] === 'rooms' && path[2] === 'details' && path.length === 4) {
    const room = path.slice(0, 2);
    const staging = data.rooms[Number(path[1])].art?.staging ?? {};
    for (const spot of Object.values(staging).flat()) if (spot.on === old) spot.on = first;
    for (const at of [['art', 'staging'], ['hotspots']]) renameKey(data, [...room, ...at, old], first);
  }
  return path.with(-1, name);
}

function renameBlanks({ data, descriptions, texts }: WorkingCopy, old: string, id: string): void {
  const renamed = (text: string): string =>
    text.replace(/\{([^{}]+)\}/g, (blank, name: string) =>
      name === old ? `{${id}}` : name.toLowerCase() === old ? `{${capitalise(id)}}` : blank,
    );
  const visit = (map: Record<string, unknown>): void => {
    for (const [key, value] of Object.entries(map)) {
      if (typeof value === 'string') map[key] = renamed(value);
      else if (isCompound(value)) visit(value);
    }
  };
  visit({ data, descriptions });
  for (const file of Object.keys(texts) as WorldFile[]) texts[file] = renamed(texts[file]);
}
