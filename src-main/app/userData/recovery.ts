import { messageOf, SaveError } from '../../engine/core/errors';
import { backupOf, type FileStore } from '../ports/fileStore';

/** Renames a damaged file so that nothing overwrites it. Returns a sentence that says so, if the disk allowed it. */
export function setAside(store: FileStore, path: string): string {
  const folder = path.slice(0, path.lastIndexOf('/') + 1);
  const taken = store.list(folder).map(({ name }) => folder + name);
  let aside = `${path}.damaged`;
  for (let count = 2; taken.includes(aside); count++) aside = `${path}.damaged-${count}`;
  try {
    store.rename(path, aside);
    return ` It was set aside as ${aside.slice(folder.length)}.`;
  } catch {
    return '';
  }
}

export interface Recovered<Value> {
  readonly value?: Value;
  /** For the player, if the file itself could not be used. */
  readonly problem?: string;
  /** The file may be good, so it must not be replaced. */
  readonly unreadable?: SaveError;
}

/** Reads a file, or else its backup. Only a damaged one, for which `parse` throws, is set aside and replaced. */
export function readOrRecover<Value>(store: FileStore, path: string, parse: (text: string) => Value): Recovered<Value> {
  try {
    return { value: parse(store.read(path)) };
  } catch (error) {
    if (error instanceof SaveError && error.fault === 'missing') return {};
    const unreadable = error instanceof SaveError && error.fault === 'unreadable' ? error : undefined;
    const problem = unreadable
      ? `${path} cannot be read just now, because ${messageOf(error)}. It is left as it is.`
      : `${path} could not be read, because it is empty or damaged.${setAside(store, path)}`;
    let value: Value | undefined;
    try {
      const backup = store.read(backupOf(path));
      value = parse(backup);
      if (!unreadable) store.write(path, backup, false);
    } catch {
      // With no backup the defaults apply, and a backup that cannot be put back is still used.
    }
    return { value, unreadable, problem: value ? `${problem} Its backup is used instead.` : problem };
  }
}
