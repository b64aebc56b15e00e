import { VerbTable } from '../../adventure/language/verbTable';
import { ROOM_HOLDS } from '../../adventure/loader/loadWorld';
import { NOWHERE } from '../../adventure/model/state';
import { CPeriaError } from '../../core/errors';
import { type IconFinder, watchPictures } from './artGuesses';
import { lockWithKey, setBarrier } from './barriers';
import { GONE, removeAt, setAt, valueAt } from './dataPath';
import { deleteAt } from './deleting';
import { changeExit, type ExitAddress } from './exits';
import { addRoom, cellsOf, connect, keepCells, moveRoom, setWayBack, suitSetting, turnPassage } from './mapEdits';
import { followRecipe } from './recipes';
import { changeId, rename } from './renaming';
import { ownerName } from './subject';
import { traitsByName } from './traitGuesses';
import { tidy, type WorkingCopy } from './workingCopy';
import type { DataPath, WorldEdit } from './worldEdit';

export type DataEdit = Exclude<WorldEdit, { kind: 'write' | 'comment' }>;

export interface AppliedEdit {
  /** What Undo calls it: "adding a room". */
  readonly label: string;
  /** What it made or moved. */
  readonly select?: DataPath;
}

/** No room moves on the map unless the edit moves it. @throws CPeriaError if it cannot be done */
export function applyEdit(copy: WorkingCopy, edit: DataEdit, findIcon: IconFinder): AppliedEdit {
  const cells = cellsOf(copy.data);
  const wanted = new Map(copy.data.rooms.map((room, at) => [room as object, cells[at]]));
  if (edit.kind === 'move-room') {
    moveRoom(copy, edit.room, edit.cell, cells);
    wanted.set(copy.room(edit.room), edit.cell);
  }
  const suitPictures = watchPictures(copy.data, findIcon);
  if (edit.kind === 'rename' && edit.path[0] === 'things' && edit.path.length === 2) {
    const thing = copy.data.things?.[Number(edit.path[1])];
    if (thing) Object.assign(thing, traitsByName(copy.data, thing, tidy(edit.name), findIcon));
  }
  const applied = carryOut(copy, edit);
  suitPictures();
  keepCells(copy, wanted);
  if (edit.kind !== 'change' || !edit.changes.some(({ path }) => path[0] === 'roomHolds')) makeSpace(copy);
  return applied;
}

function carryOut(copy: WorkingCopy, edit: DataEdit): AppliedEdit {
  const { data } = copy;
  switch (edit.kind) {
    case 'change':
      change(copy, edit);
      return { label: edit.label };
    case 'reorder':
      return { label: 'changing the order', select: reorder(copy, edit.path, edit.to) };
    case 'rename':
      if (edit.path[0] === 'rooms' && edit.path.length === 2) suitSetting(copy, Number(edit.path[1]), edit.name);
      return { label: 'renaming', select: rename(copy, edit.path, edit.name) };
    case 'change-id':
      return { label: 'changing an id', select: changeId(copy, edit.path, tidy(edit.id)) };
    case 'delete': {
      const label = `deleting ${edit.path.length === 2 || edit.path[2] === 'exits' ? '' : 'part of '}${ownerName(data, edit.path)}`;
      deleteAt(copy, edit.path);
      return { label };
    }
    case 'describe':
      copy.descriptions[edit.room] = tidy(edit.text).replace(/\s*\n\s*/g, ' ');
      if (copy.descriptions[edit.room] === '') throw new CPeriaError('A room needs a description.');
      return { label: `describing “${copy.room(edit.room).name}”` };
    case 'add-room':
      return { label: 'adding a room', select: addRoom(copy, edit) };
    case 'move-room':
      return { label: 'moving a room', select: ['rooms', edit.room] };
    case 'connect':
      return { label: 'adding a passage', select: connect(copy, edit.room, edit.to, edit.direction) };
    case 'set-barrier':
      setBarrier(copy, edit, edit.barrier);
      return { label: 'changing a passage' };
    case 'set-way-back':
      setWayBack(copy, edit, edit.exists);
      return { label: 'changing the way back' };
    case 'turn-passage':
      return { label: 'turning a passage', select: turnPassage(copy, edit, edit.to) };
    case 'lock':
      lockWithKey(copy, edit.thing, edit.keepsKey ?? false);
      return { label: 'adding a lock' };
    case 'add':
      return { label: `adding “${tidy(edit.name)}”`, select: add(copy, edit) };
    case 'recipe':
      return { label: 'adding a puzzle', select: followRecipe(copy, edit.recipe, edit.answers) };
  }
}

function change(copy: WorkingCopy, { changes }: Extract<DataEdit, { kind: 'change' }>): void {
  // Values come before removals, which take any map that they leave empty with them.
  for (const { path, value } of changes.toSorted(
    (a, b) => Number(a.value === undefined) - Number(b.value === undefined),
  )) {
    const [section, room, part, direction, key] = path;
    if (section === 'rooms' && part === 'exits' && path.length === 5)
      changeExit(copy, { room, direction } as ExitAddress, { [key]: value });
    else if (value === undefined) removeAt(copy.data, path);
    else setAt(copy.data, path, value);
  }
}

function add(copy: WorkingCopy, { section, name, keys }: Extract<DataEdit, { kind: 'add' }>): DataPath {
  if (section === 'verbs') {
    const isKnown =
      new VerbTable().has(name) || copy.data.verbs?.some(({ id, words }) => [id, words].flat().includes(name));
    return isKnown ? [] : copy.append(section, { id: name, ...keys });
  }
  if (section === 'things' || section === 'characters') {
    const { id } = copy[section === 'things' ? 'addThing' : 'addCharacter'](tidy(name), { in: NOWHERE, ...keys });
    return [section, copy.indexOf(section, id)];
  }
  const path = [section, copy.freeId(name)];
  setAt(copy.data, path, keys);
  return path;
}

/** Rooms are not reordered: theirs is the order of Rooms.txt too. */
function reorder({ data }: WorkingCopy, path: DataPath, to: number): DataPath {
  const list = valueAt(data, path.slice(0, -1));
  const isMovable = Array.isArray(list) && list !== data.rooms && valueAt(data, path) !== undefined;
  if (!isMovable || to >= list.length) throw new CPeriaError(GONE);
  list.splice(to, 0, ...list.splice(Number(path.at(-1)), 1));
  return path.with(-1, to);
}

/** An author who puts a sixth item in a room means it to fit. */
function makeSpace({ data }: WorkingCopy): void {
  const items = new Map(data.rooms.map(({ id }) => [String(id), 0]));
  for (const { in: place, fixed } of data.things ?? []) {
    if (!fixed && items.has(String(place))) items.set(String(place), (items.get(String(place)) ?? 0) + 1);
  }
  const most = Math.max(...items.values());
  if (most > (data.roomHolds ?? ROOM_HOLDS)) data.roomHolds = most;
}
