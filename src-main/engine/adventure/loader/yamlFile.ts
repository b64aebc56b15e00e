import type { WarningCode } from '../../core/errors';
import type { Findings } from './findings';

export type Path = readonly PropertyKey[];

/** The line of a value and, for a list or a map, those of its entries. */
export type LineTree = readonly [line: number, entries?: Readonly<Record<string, LineTree>>];

/** Puts what is found wrong with a value on its line of the file. */
export class YamlFile {
  constructor(
    private readonly path: string,
    private readonly lines: LineTree,
    private readonly findings: Findings,
  ) {}

  /** The line of the value at this path, or of the nearest thing around it that exists. */
  lineOf(path: Path): number {
    let tree = this.lines;
    for (const key of path) {
      const entries = tree[1];
      if (!entries || !Object.hasOwn(entries, key)) break;
      tree = entries[key as string];
    }
    return tree[0];
  }

  error(path: Path, message: string): void {
    this.findings.error(this.path, this.lineOf(path), message);
  }

  warn(path: Path, message: string, code?: WarningCode): void {
    this.findings.warn(this.path, this.lineOf(path), message, code);
  }
}
