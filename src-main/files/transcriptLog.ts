import { appendFileSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Exchange } from '../engine/session/reply';
import { plainText } from '../engine/core/text/passage';
import { explaining } from './explaining';

/** Everything said in a game, over all its sittings. Saves hold only the end of it. */
export class TranscriptLog {
  private readonly path: string;
  private unwritten = '';

  constructor(folder: string) {
    this.path = join(folder, 'Transcript.txt');
  }

  add({ line, passages }: Exchange): void {
    const said = plainText(passages.filter(({ style }) => style !== 'board'));
    this.unwritten += `${line === undefined ? '' : `> ${line}\n`}${said}\n\n`;
  }

  flush(): void {
    if (this.unwritten === '') return;
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      appendFileSync(this.path, this.unwritten);
      this.unwritten = '';
    } catch {
      // It is kept for the next try and for export. The autosave, in the same folder, reports the fault.
    }
  }

  /** @throws CPeriaError */
  exportTo(path: string): void {
    let written = '';
    try {
      written = readFileSync(this.path, 'utf8');
    } catch {
      // Nothing has reached the disk yet.
    }
    explaining(`The transcript could not be written to ${path}`, () => writeFileSync(path, written + this.unwritten));
  }
}
