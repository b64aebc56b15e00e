import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { ParsedWorld } from '../engine/adventure/loader/loadWorld';
import type { WorldSource } from '../engine/core/source';
import { AtomicFile } from './atomicFile';
import { digestOf } from './digest';
import { namesIn, statOf } from './folders';
import { BUILD_ID } from './places';

/** Each edit of a world adds an entry, so the oldest go. */
const MOST_ENTRIES = 100;

/** Rejects with a ContentError. */
export type WorldParser = (source: WorldSource) => Promise<ParsedWorld>;

export const parseInThisThread: WorldParser = async (source) =>
  (await import('../engine/adventure/loader/parseWorld')).parseWorld(source);

/** Parses each text of World.yaml once for each build of CPeria. A bad or unwritable cache costs only time. */
export class WorldCache {
  constructor(
    private readonly folder: string,
    private readonly parser: WorldParser,
  ) {}

  async parse(source: WorldSource): Promise<ParsedWorld> {
    const path = join(this.folder, digestOf(`${BUILD_ID}\n${source.files['World.yaml'].text}`));
    const json = this.read(path) ?? this.write(path, JSON.stringify((await this.parser(source)).yaml));
    return { ...source, yaml: JSON.parse(json) as ParsedWorld['yaml'] };
  }

  /** An entry's first line is the digest of its second. */
  private read(path: string): string | undefined {
    try {
      const [digest, json] = readFileSync(path, 'utf8').split('\n');
      return digestOf(json) === digest ? json : undefined;
    } catch {
      return undefined;
    }
  }

  private write(path: string, json: string): string {
    try {
      new AtomicFile(path).write(`${digestOf(json)}\n${json}`);
      const entries = namesIn(this.folder).map((name) => join(this.folder, name));
      const ages = new Map(entries.map((entry) => [entry, -(statOf(entry)?.mtimeMs ?? 0)]));
      for (const [old] of [...ages].sort((a, b) => a[1] - b[1]).slice(MOST_ENTRIES)) rmSync(old);
    } catch {
      // It is parsed again next time.
    }
    return json;
  }
}
