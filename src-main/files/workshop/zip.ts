import * as zip from '@zip.js/zip.js/lib/zip-core-native.js';
import { CPeriaError } from '../../engine/core/errors';
import { foldCase } from '../folders';
import { belongsInWorld, isPortable, isWorldYaml, noWorldAmong } from './names';
import { SizeQuota } from './sizeQuota';

zip.configure({ useWebWorkers: false });

export async function zipFiles(files: Iterable<[path: string, bytes: Uint8Array]>): Promise<Uint8Array> {
  const writer = new zip.ZipWriter(new zip.Uint8ArrayWriter());
  for (const [path, bytes] of files) await writer.add(path, new zip.Uint8ArrayReader(new Uint8Array(bytes)));
  return writer.close();
}

/**
 * The files of the one world in a zip, by their plain names. No path inside the zip is ever used as a path.
 * Rejects with a CPeriaError whose message can follow "because".
 */
export async function unzipWorld(bytes: Uint8Array): Promise<Map<string, Uint8Array>> {
  const reader = new zip.ZipReader(new zip.Uint8ArrayReader(new Uint8Array(bytes)), {
    checkCrc32: true,
    strictness: 'tolerant',
  });
  const files = new Map<string, Uint8Array>();
  try {
    for (const [name, entry] of worldIn(await reader.getEntries())) {
      // The library stops at the size that an entry states, which has been counted against the limits.
      files.set(name, await entry.getData(new zip.Uint8ArrayWriter()));
    }
    return files;
  } catch (error) {
    throw error instanceof CPeriaError
      ? error
      : new CPeriaError('it is damaged, locked with a password, or not a zip file');
  }
}

function worldIn(entries: readonly zip.Entry[]): Map<string, zip.FileEntry> {
  const files = entries.map((entry) => {
    const parts = entry.filename.normalize('NFC').split(/[/\\]/);
    if (parts.includes('..') || parts[0] === '' || /^[a-z]:/i.test(parts[0])) {
      throw new CPeriaError(`its entry "${entry.filename.slice(0, 80)}" leads outside the world's folder`);
    }
    return { entry, name: parts[parts.length - 1], folder: parts.slice(0, -1).join('/') };
  });
  const homes = new Set(files.filter(({ name }) => isWorldYaml(name)).map(({ folder }) => folder));
  if (homes.size === 0) throw noWorldAmong(files.map(({ name }) => name));
  if (homes.size > 1) throw new CPeriaError(`it holds ${homes.size} worlds. Unpack it, and open each world's folder`);

  const quota = new SizeQuota();
  const wanted = new Map<string, [string, zip.FileEntry]>();
  for (const { entry, name, folder } of files) {
    if (entry.directory || !homes.has(folder) || !belongsInWorld(name)) continue;
    if (!isPortable(name)) throw new CPeriaError(`"${name.slice(0, 80)}" is not a name that a file can safely have`);
    if (wanted.has(foldCase(name))) throw new CPeriaError(`it holds two files called ${name}`);
    quota.add(name, entry.uncompressedSize);
    wanted.set(foldCase(name), [name, entry]);
  }
  return new Map(wanted.values());
}
