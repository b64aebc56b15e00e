import { readdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ContentError, type Finding } from '../engine/core/errors';
import { LIMITS } from '../engine/core/limits';
import { type SourceFile, WORLD_FILES, type WorldSource } from '../engine/core/source';
import { diskFault } from './diskFault';
import { foldCase } from './folders';
import { readBounded, readContent } from './textFile';

const PICTURE_TYPES = [
  { type: 'image/png', start: '89504e47' },
  { type: 'image/jpeg', start: 'ffd8ff' },
];

/** A world's folder. It never reads anything outside itself, whatever names or links it holds. */
export class WorldFolder {
  constructor(readonly path: string) {}

  /** @throws ContentError naming every file that is missing or unreadable */
  read(): WorldSource {
    const findings: Finding[] = [];
    const files: Record<string, SourceFile> = {};
    const names = this.names();
    for (const name of WORLD_FILES) {
      try {
        files[name] = readContent(this.locate(name, names));
      } catch (error) {
        if (!(error instanceof ContentError)) throw error;
        findings.push(...error.findings);
      }
    }
    if (findings.length > 0) throw new ContentError(findings);
    return { kind: 'adventure', files: files as WorldSource['files'] };
  }

  /**
   * The path of one of its files, whose name may be in another letter case.
   * @throws ContentError
   */
  locate(name: string, names = this.names()): string {
    const matches = names.includes(name) ? [name] : names.filter((other) => foldCase(other) === foldCase(name));
    const fault = (message: string): ContentError => ContentError.at(join(this.path, name), 1, message);
    if (matches.length > 1) throw fault(`Both ${matches[0]} and ${matches[1]} could be meant. Keep only one.`);
    if (matches.length === 0) {
      const [stem] = foldCase(name).split('.');
      const near = names.find(
        (other) => /^(.+?)(\.(ya?ml|txt|text|md|rtf|docx?))*$/.exec(foldCase(other))?.[1] === stem,
      );
      throw fault(
        `This file is missing.${near ? ` There is a ${near}: save it as plain text, under the name ${name}.` : ''}`,
      );
    }
    const path = join(this.path, matches[0]);
    let inside: boolean;
    try {
      inside = dirname(realpathSync(path)) === realpathSync(this.path);
    } catch (error) {
      throw fault(`This file cannot be read, because ${diskFault(error)}.`);
    }
    if (!inside) throw fault("This is a link that leads out of the world's folder. Put the file itself here.");
    return path;
  }

  /**
   * One of its pictures as a data URL.
   * @throws ContentError
   */
  picture(name: string): string {
    const path = this.locate(name);
    let bytes: Buffer;
    try {
      bytes = readBounded(path, LIMITS.contentBytes);
    } catch (error) {
      throw ContentError.at(path, 1, `This picture cannot be read, because ${diskFault(error)}.`);
    }
    const format = PICTURE_TYPES.find(({ start }) => bytes.toString('hex', 0, 4).startsWith(start));
    if (!format) throw ContentError.at(path, 1, 'This is neither a PNG nor a JPEG picture.');
    return `data:${format.type};base64,${bytes.toString('base64')}`;
  }

  private names(): string[] {
    try {
      return readdirSync(this.path);
    } catch (error) {
      throw ContentError.at(this.path, 1, `This folder cannot be read, because ${diskFault(error)}.`);
    }
  }
}
