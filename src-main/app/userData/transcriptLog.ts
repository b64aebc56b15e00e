import { plainText, printable } from '../../engine/core/text/passage';
import type { Exchange } from '../../engine/session/reply';
import type { SaveFolder } from './saveFolder';

/** Everything said in a game, over all the times that it was opened. Saves hold only the end of it. */
export class TranscriptLog {
  private readonly path: string;
  private unwritten = '';

  constructor(private readonly folder: SaveFolder) {
    this.path = `${folder.path}/Transcript.txt`;
  }

  add({ line, passages }: Exchange): void {
    const said = printable(plainText(passages.filter(({ style }) => style !== 'board')));
    this.unwritten += `${line === undefined ? '' : `> ${line}\n`}${said}\n\n`;
  }

  flush(): void {
    try {
      if (this.unwritten !== '') this.folder.store.append(this.path, this.unwritten);
      this.unwritten = '';
    } catch {
      // It is kept for the next try and for export. The autosave, in the same folder, reports the fault.
    }
  }

  /** @throws SaveError */
  read(): string {
    const isStored = this.folder.store.list(this.folder.path).some(({ name }) => name === 'Transcript.txt');
    return printable(isStored ? this.folder.store.read(this.path, Infinity) : '') + this.unwritten;
  }
}
