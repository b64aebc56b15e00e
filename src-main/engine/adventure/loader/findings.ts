import { ContentError, type Finding } from '../../core/errors';
import type { SourceFile } from '../../core/source';
import { printable } from '../../core/text/passage';
import { isSilenced, linesOf } from './silencing';

/** More than this helps nobody, and a hostile file could have millions. */
const MOST_FINDINGS = 200;
const LONGEST_EXCERPT = 100;

/** What the loader has to tell the author, gathered so that one run reports everything. */
export class Findings {
  private readonly all: Finding[] = [];
  private readonly told = new Set<string>();
  private readonly lines = new Map<string, string[]>();
  private hasErrors = false;

  /** @param files those whose lines are to be shown with what is found on them */
  constructor(private readonly files: readonly SourceFile[] = []) {}

  get warnings(): Finding[] {
    return this.sorted().filter((finding) => finding.severity === 'warning');
  }

  get isFull(): boolean {
    return this.hasErrors && this.all.length >= MOST_FINDINGS;
  }

  error(file: string, line: number, message: string, mended?: readonly string[]): void {
    if (!this.isFull) this.add({ severity: 'error', file, line, message, ...(mended && { mended }) });
    this.hasErrors = true;
  }

  warn(file: string, line: number, message: string, code?: Finding['code']): void {
    if (this.all.length < MOST_FINDINGS) this.add({ severity: 'warning', file, line, message, ...(code && { code }) });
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
    const lines = this.linesIn(finding.file);
    if (this.told.has(key) || isSilenced(finding, lines)) return;
    this.told.add(key);
    const line = printable(lines[finding.line - 1] ?? '').trimEnd();
    const excerpt = line.length > LONGEST_EXCERPT ? `${line.slice(0, LONGEST_EXCERPT)}…` : line;
    this.all.push(excerpt ? { ...finding, excerpt } : finding);
  }

  private linesIn(path: string): string[] {
    const lines = this.lines.get(path) ?? linesOf(this.files.find((file) => file.path === path)?.text ?? '');
    this.lines.set(path, lines);
    return lines;
  }
}
