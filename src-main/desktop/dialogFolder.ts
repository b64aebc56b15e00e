import { app } from 'electron';
import { dirname, join } from 'node:path';

/** Where file dialogs open: where the last one was. From Electron 43, one that is not told always opens in Downloads. */
class DialogFolder {
  private last: string | undefined;

  suggest(fileName = '', usual: 'documents' | 'downloads' = 'documents'): string {
    return join(this.last ?? app.getPath(usual), fileName);
  }

  remember(chosen: string): void {
    this.last = dirname(chosen);
  }
}

export const dialogFolder = new DialogFolder();
