import { ContentError, type Finding } from '../../core/errors';

/** More than this helps nobody, and a hostile file could have millions. */
const MOST_FINDINGS = 200;

/** What the loader has to tell the author, gathered so that one run reports everything. */
export class Findings {
  private readonly all: Finding[] = [];
  private readonly told = new Set<string>();
  private hasErrors = false;

  get warnings(): Finding[] {
    return this.sorted().filter((finding) => finding.severity === 'warning');
  }

  get isFull(): boolean {
    return this.hasErrors && this.all.length >= MOST_FINDINGS;
  }

  error(file: string, line: number, message: string): void {
    if (!this.isFull) this.add({ severity: 'error', file, line, message });
    this.hasErrors = true;
  }

  warn(file: string, line: number, message: string): void {
    if (this.all.length < MOST_FINDINGS) this.add({ severity: 'warning', file, line, message });
  }

  /** For a fault that leaves nothing further worth checking. */
  fail(file: string, line: number, message: string): never {
    this.error(file, line, message);
    throw new ContentError(this.sorted());
  }

  throwIfErrors(): void {
    if (this.hasErrors) throw new ContentError(this.sorted());
  }

  sorted(): Finding[] {
    const files = this.all.map((finding) => finding.file);
    return this.all.toSorted((a, b) => files.indexOf(a.file) - files.indexOf(b.file) || a.line - b.line);
  }

  private add(finding: Finding): void {
    const key = `${finding.file}:${finding.line}:${finding.message}`;
    if (!this.told.has(key)) this.all.push(finding);
    this.told.add(key);
  }
}
