import { dequal } from 'dequal';
import { existsSync, lstatSync, readdirSync, rmdirSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isScalar, parseDocument, stringify } from 'yaml';
import { ContentError, CPeriaError } from '../../engine/core/errors';
import { LIMITS } from '../../engine/core/limits';
import { makeFolder } from '../folders';
import { decodeText, readBounded } from '../textFile';
import { WorldFolder } from '../worldFolder';
import { SizeQuota } from './sizeQuota';
import { SCHEMA_FILE, SCHEMA_LINE, worldJsonSchema } from './jsonSchema';
import { belongsInWorld, isPortable, isWorldYaml, noWorldAmong, stemOf } from './names';
import { unzipWorld, zipFiles } from './zip';

/**
 * A whole world in memory, on its way from one place to another.
 * What its methods throw is a fault of the disk, or a CPeriaError with a clause that can follow "because".
 */
export class WorldArchive {
  private constructor(private readonly files: ReadonlyMap<string, Uint8Array>) {}

  static ofFolder(path: string): WorldArchive {
    const folder = new WorldFolder(path);
    const names = readdirSync(path);
    if (!names.some(isWorldYaml)) throw noWorldAmong(names);
    const quota = new SizeQuota();
    const files = new Map<string, Uint8Array>();
    for (const name of names.filter(belongsInWorld).sort()) {
      if (lstatSync(join(path, name)).isDirectory()) continue;
      if (!isPortable(name)) throw new CPeriaError(`"${name}" is not a name that a file can have on every computer`);
      let file: string;
      try {
        file = folder.locate(name, names);
      } catch (error) {
        throw error instanceof ContentError
          ? new CPeriaError(`${name} is a link that leads outside the folder`)
          : error;
      }
      quota.add(name, statSync(file).size);
      files.set(name, readBounded(file, LIMITS.contentBytes));
    }
    return new WorldArchive(files);
  }

  static async ofZip(path: string): Promise<WorldArchive> {
    return new WorldArchive(await unzipWorld(readBounded(path, LIMITS.worldBytes)));
  }

  /** The same world under a title and an id of its own. Its comments and layout stay as they were. */
  retitled(title: string): WorldArchive {
    const [name, bytes] = [...this.files].find(([name]) => isWorldYaml(name)) ?? ['World.yaml', new Uint8Array()];
    let text = decodeText(bytes).replace(/^# *yaml-language-server:.*\n/gm, '');
    for (const [key, value] of Object.entries({ id: stemOf(title, 'world').toLowerCase(), title })) {
      const node: unknown = parseDocument(text).get(key, true);
      if (!isScalar(node) || !node.range) continue;
      const [start, end] = node.range;
      const written = stringify(value, { lineWidth: 0 }).trim();
      text = text.slice(0, start) + written + text.slice(start + text.slice(start, end).trimEnd().length);
    }
    return new WorldArchive(new Map(this.files).set(name, Buffer.from(`${SCHEMA_LINE}\n${text}`)));
  }

  equals(other: WorldArchive): boolean {
    const contents = ({ files }: WorldArchive): object =>
      Object.fromEntries([...files].map(([name, bytes]) => [name, new Uint8Array(bytes)]));
    return dequal(contents(this), contents(other));
  }

  /** With everything inside one folder, so that unpacking it by hand scatters nothing. */
  zipped(folderName: string): Promise<Uint8Array> {
    return zipFiles([...this.withSchema()].map(([name, bytes]) => [`${folderName}/${name}`, bytes]));
  }

  /** Writes all of it into a new or empty folder, or else none of it. It never replaces a file. */
  unpackInto(path: string): void {
    const made = !existsSync(path);
    makeFolder(path);
    if (readdirSync(path).some((name) => !name.startsWith('.'))) {
      throw new CPeriaError('that folder already has files in it, and nothing is ever overwritten');
    }
    const written: string[] = [];
    try {
      for (const [name, bytes] of this.withSchema()) {
        writeFileSync(join(path, name), '', { flag: 'wx' });
        written.push(join(path, name));
        writeFileSync(join(path, name), bytes);
      }
    } catch (error) {
      for (const file of written) rmSync(file, { force: true });
      if (made) rmdirSync(path);
      throw error;
    }
  }

  private withSchema(): Map<string, Uint8Array> {
    return new Map(this.files).set(SCHEMA_FILE, Buffer.from(worldJsonSchema()));
  }
}
