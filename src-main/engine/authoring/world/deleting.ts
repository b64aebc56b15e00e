import type { Direction } from '../../adventure/language/directions';
import type { CharacterData, RuleData } from '../../adventure/loader/schema';
import { NOWHERE } from '../../adventure/model/state';
import { CPeriaError } from '../../core/errors';
import { capitalise } from '../../core/text/english';
import { GONE, removeAt, setAt, valueAt } from './dataPath';
import { changeExit, exitsOf, wayBack } from './exits';
import { namesIn, ownerName, subjectAt } from './subject';
import { aftersIn, declarationsOf, effectsIn, firstName, type IdUse, usesIn } from './uses';
import type { WorkingCopy } from './workingCopy';
import type { DataPath } from './worldEdit';

// prettier-ignore
const LOSSES: Readonly<Record<string, string>> = {
  do: 'lose an effect', end: 'no longer end the game', on: 'lose a trigger', except: 'lose an exception',
  key: 'have no key', done: 'lose a condition', clue: 'have no clue', steals: 'steal one thing fewer',
  needs: 'lose a condition', when: 'lose a text that depends on it', start: 'start in its first room',
};

/**
 * Deletes an entry, and whatever has no meaning without it, so that the world still loads.
 * @returns a sentence for each other thing that this changes
 */
export function deleteAt(copy: WorkingCopy, path: DataPath): string[] {
  return new Deletion(copy, path).effects;
}

class Deletion {
  private readonly told = new Map<string, Set<string>>();
  /** Where the contents of what is deleted go. */
  private readonly heir: unknown;
  private readonly names: Map<string, string>;

  constructor(
    private readonly copy: WorkingCopy,
    path: DataPath,
  ) {
    const { data } = copy;
    if (valueAt(data, path) === undefined) throw new CPeriaError(GONE);
    const subject = subjectAt(data, path);
    if (subject?.kind === 'room' && data.rooms.length === 1) throw new CPeriaError('A world needs at least one room.');
    this.names = namesIn(data);
    this.heir = valueAt(data, [...path, 'in']) ?? NOWHERE;
    const [declared, doors] = [declarationsOf(data), this.doorsInUse()];

    if (path[2] === 'exits' && path.length === 4) this.removePassage(Number(path[1]), path[3] as Direction);
    else if (path[2] === 'details' && path.length === 4) this.removeDetail(path);
    else if (path[2] === 'topics' && path.length === 4) this.removeTopic(path);
    else removeAt(data, path);
    if (subject?.kind === 'room') copy.descriptions.splice(Number(path[1]), 1);

    for (;;) {
      const [remaining, standing] = [declarationsOf(data), this.doorsInUse()];
      const dangling = usesIn(data, declared).find(({ kind, id }) => !remaining[kind].has(id));
      const idleDoor = [...doors].find((id) => !standing.has(id) && remaining.thing.has(id));
      if (dangling) this.mend(dangling);
      else if (idleDoor) this.remove(['things', copy.indexOf('things', idleDoor)]);
      else break;
    }
    this.removeIdleReasons();
  }

  get effects(): string[] {
    return [...this.told].map(([owner, changes]) => {
      const change = changes.has('go too') ? 'go too' : [...changes].join(' and ');
      return `${capitalise(owner)} will ${change}.`;
    });
  }

  private mend({ path, part }: IdUse): void {
    const { data } = this.copy;
    const [owner, key] = [path.slice(0, 2), path[2]];
    if (part.length === 2 && typeof part[1] === 'number') return this.remove(part);
    if (key === 'exits' && part.length === 4) return this.removeExit(Number(path[1]), part[3] as Direction);
    if (key === 'exits' && path[4] === 'door') {
      this.tell(path, 'have no door');
      return changeExit(this.copy, { room: Number(path[1]), direction: path[3] as Direction }, { door: undefined });
    }
    if (key === 'in') {
      this.tell(
        path,
        this.heir === NOWHERE
          ? 'be out of the game, until you put it somewhere'
          : 'start in the place that this was in',
      );
      return setAt(data, path, this.heir);
    }
    if (key === 'route' || key === 'lair') {
      this.tell(path, 'stay in one place');
      for (const roaming of ['route', 'lair', 'steals', 'lines']) removeAt(data, [...owner, roaming]);
      return setAt(data, [...owner, 'kind'], 'bystander');
    }
    if (key === 'on' && [valueAt(data, [...owner, 'on'])].flat().length === 1) return this.remove(owner);

    const loss = part.findLast((step) => Object.hasOwn(LOSSES, step));
    this.tell(path, loss ? LOSSES[loss] : 'no longer mention it');
    const rule = valueAt(data, owner) as RuleData;
    removeAt(data, this.whole(part));
    if (path[0] === 'rules' && (rule.do ?? rule.say ?? rule.beats ?? rule.end ?? rule.otherwise) === undefined)
      this.remove(owner);
  }

  /** A text whose only condition is gone would always be said, so it goes too, if another can stand in. */
  private whole(part: DataPath): DataPath {
    const { data } = this.copy;
    const when = part.lastIndexOf('when');
    if (when < 0) return part;
    const sizeAt = (length: number): number => Object.keys(valueAt(data, part.slice(0, length)) as object).length;
    const isOnlyCondition = part.every((_, length) => length <= when || sizeAt(length) === 1);
    const hasOthers = typeof part[when - 1] === 'number' && sizeAt(when - 1) > 1;
    return isOnlyCondition && hasOthers ? part.slice(0, when) : part;
  }

  private removePassage(room: number, direction: Direction): void {
    const back = wayBack(this.copy, room, direction);
    if (back) this.removeExit(back.room, back.direction);
    removeExit(this.copy, room, direction);
  }

  private removeExit(room: number, direction: Direction): void {
    this.tell(['rooms', room, 'exits', direction], 'go too');
    removeExit(this.copy, room, direction);
  }

  private removeDetail(path: DataPath): void {
    removeAt(this.copy.data, path);
    if (path[0] === 'rooms') unstage(this.copy, Number(path[1]), firstName(String(path[3])));
  }

  private removeTopic(path: DataPath): void {
    const [{ data }, topics] = [this.copy, path.slice(0, 3)];
    removeAt(data, path);
    for (const [after, at] of aftersIn(valueAt(data, topics) as CharacterData['topics'], topics).reverse())
      if (after === firstName(String(path[3]))) removeAt(data, at);
  }

  private remove(path: DataPath): void {
    this.tell(path, 'go too');
    removeAt(this.copy.data, path);
  }

  private removeIdleReasons(): void {
    const { data } = this.copy;
    const awards = effectsIn(data).flatMap((effect) => ('points' in effect ? String(effect.for) : []));
    for (const name of Object.keys(data.score?.reasons ?? {}))
      if (!awards.includes(name)) removeAt(data, ['score', 'reasons', name]);
  }

  private doorsInUse(): Set<string> {
    const exits = this.copy.data.rooms.flatMap(exitsOf);
    return new Set(exits.flatMap(([, { door }]) => (door === undefined ? [] : String(door))));
  }

  private tell(path: DataPath, change: string): void {
    const owner = ownerName(this.copy.data, path, this.names);
    this.told.set(owner, (this.told.get(owner) ?? new Set<string>()).add(change));
  }
}

/** One way only, with its place in the room's picture. */
export function removeExit(copy: WorkingCopy, room: number, direction: Direction): void {
  removeAt(copy.data, ['rooms', room, 'exits', direction]);
  unstage(copy, room, direction);
}

function unstage(copy: WorkingCopy, room: number, name: string): void {
  for (const spot of Object.values(copy.room(room).art?.staging ?? {}).flat()) if (spot.on === name) delete spot.on;
  for (const at of [['art', 'staging'], ['hotspots']]) removeAt(copy.data, ['rooms', room, ...at, name]);
}
