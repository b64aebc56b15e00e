// Its build for Node declares a `require` of its own, which clashes with the bundler's.
import { Unzip, UnzipInflate, unzipSync, type UnzipFileInfo } from 'fflate/browser';
import { crc32 } from 'node:zlib';
import { CPeriaError } from '../../engine/core/errors';
import { fold } from '../fileNames';
import { Allowance } from './allowance';
import { belongsInWorld, isPortable, isWorldYaml } from './names';

/** A zip is fed in small pieces, so that one which lies about its sizes is caught before it has grown far. */
const PIECE = 8 * 1024;
const DAMAGED = 'it is damaged, locked with a password, or not a zip file';

interface Wanted {
  readonly name: string;
  readonly size: number;
}

/**
 * The files of the one world in a zip, by their plain names. No path inside the zip is ever used as a path.
 * @throws CPeriaError with a clause that can follow "because"
 */
export function unzipWorld(zip: Uint8Array): Map<string, Uint8Array> {
  try {
    return unpack(zip, choose(entriesOf(zip)));
  } catch (error) {
    throw error instanceof CPeriaError ? error : new CPeriaError(DAMAGED);
  }
}

function entriesOf(zip: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  unzipSync(zip, {
    filter: (entry) => {
      // An entry takes 46 bytes or more, so a count beyond this was made up.
      if (entries.push(entry) > zip.length / 46) throw new CPeriaError(DAMAGED);
      return false;
    },
  });
  return entries;
}

function choose(entries: readonly UnzipFileInfo[]): Map<string, Wanted> {
  const files = entries.map((entry) => {
    const parts = entry.name.split(/[/\\]/);
    if (parts.includes('..') || parts[0] === '' || /^[a-z]:/i.test(parts[0])) {
      throw new CPeriaError(`its entry "${entry.name.slice(0, 80)}" leads outside the world's folder`);
    }
    return { entry, name: parts[parts.length - 1], folder: parts.slice(0, -1).join('/') };
  });
  const homes = new Set(files.filter(({ name }) => isWorldYaml(name)).map(({ folder }) => folder));
  if (homes.size === 0) throw new CPeriaError('there is no World.yaml in it');
  if (homes.size > 1) throw new CPeriaError(`it holds ${homes.size} worlds. Unpack it, and open each world's folder`);

  const allowance = new Allowance();
  const seen = new Set<string>();
  const wanted = new Map<string, Wanted>();
  for (const { entry, name, folder } of files) {
    if (!homes.has(folder) || !belongsInWorld(name)) continue;
    if (!isPortable(name)) throw new CPeriaError(`"${name.slice(0, 80)}" is not a name that a file can safely have`);
    if (seen.has(fold(name))) throw new CPeriaError(`it holds two files called ${name}`);
    seen.add(fold(name));
    allowance.spend(name, entry.originalSize);
    wanted.set(entry.name, { name, size: entry.originalSize });
  }
  return wanted;
}

function unpack(zip: Uint8Array, wanted: ReadonlyMap<string, Wanted>): Map<string, Uint8Array> {
  const allowance = new Allowance();
  const files = new Map<string, Uint8Array>();
  const unzip = new Unzip((file) => {
    const promised = wanted.get(file.name);
    if (!promised) return;
    const pieces: Uint8Array[] = [];
    file.ondata = (error, piece, last) => {
      if (error) throw error;
      allowance.spend(promised.name, piece.length);
      pieces.push(piece);
      if (last) files.set(promised.name, Buffer.concat(pieces));
    };
    file.start();
  });
  unzip.register(UnzipInflate);
  for (let at = 0; at < zip.length; at += PIECE) unzip.push(zip.subarray(at, at + PIECE), at + PIECE >= zip.length);
  for (const { name, size } of wanted.values()) {
    const bytes = files.get(name);
    if (bytes?.length !== size || !recordsChecksumOf(bytes, zip)) throw new CPeriaError(DAMAGED);
  }
  return files;
}

/** fflate neither checks an entry's checksum nor tells it, so it is looked for, from the zip's index backwards. */
function recordsChecksumOf(bytes: Uint8Array, zip: Uint8Array): boolean {
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32LE(crc32(bytes));
  return Buffer.from(zip.buffer, zip.byteOffset, zip.length).lastIndexOf(checksum) >= 0;
}
