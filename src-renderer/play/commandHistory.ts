const KEPT_LINES = 200;

/** The lines typed so far, to recall with the arrow keys. */
export class CommandHistory {
  #lines: string[] = [];
  #place = 0;
  /** What was on the line before the first recall. */
  #draft = '';

  add(line: string): void {
    if (this.#lines.at(-1) !== line) this.#lines = [...this.#lines.slice(1 - KEPT_LINES), line];
    this.resetPosition();
  }

  resetPosition(): void {
    this.#place = this.#lines.length;
  }

  earlier(current: string): string {
    if (this.#place === 0) return current;
    if (this.#place === this.#lines.length) this.#draft = current;
    return this.#lines[--this.#place];
  }

  later(current: string): string {
    if (this.#place === this.#lines.length) return current;
    return this.#lines[++this.#place] ?? this.#draft;
  }
}
