import type { FileStore } from '../ports/fileStore';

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
