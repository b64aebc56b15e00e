import { app, type BrowserWindow, dialog, shell } from 'electron';
import { basename, dirname, extname, join } from 'node:path';
import type { FileDialogs } from '../app/ports/fileDialogs';
import { LIMITS } from '../engine/core/limits';
import { AtomicFile } from '../files/atomicFile';
import { explained } from '../files/diskFault';
import { decodeText, readBounded } from '../files/textFile';

/** The system's dialogs for files. Each gives nothing if the player cancels. */
export class NativeDialogs implements FileDialogs {
  /** Each opens where the last one was. From Electron 43, one that is not told always opens in Downloads. */
  private lastFolder: string | undefined;
  private lastSaved: string | undefined;

  constructor(private readonly frame: BrowserWindow) {}

  async whereToSave(title: string, fileName: string): Promise<string | undefined> {
    const ending = extname(fileName).slice(1);
    const { canceled, filePath } = await dialog.showSaveDialog(this.frame, {
      title,
      defaultPath: join(this.lastFolder ?? app.getPath('documents'), fileName),
      filters: [{ name: `${ending.toUpperCase()} files`, extensions: [ending] }],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    return canceled ? undefined : (this.lastSaved = this.remember(filePath));
  }

  showLastSaved(): void {
    if (this.lastSaved) shell.showItemInFolder(this.lastSaved);
  }

  /** With no `endings`, it asks for a folder. */
  async whatToOpen(title: string, endings?: string[]): Promise<string | undefined> {
    const { canceled, filePaths } = await dialog.showOpenDialog(this.frame, {
      title,
      defaultPath: this.lastFolder ?? app.getPath('downloads'),
      filters: endings ? [{ name: 'CPeria files', extensions: endings }] : [],
      properties: [endings ? 'openFile' : 'openDirectory'],
    });
    return canceled ? undefined : this.remember(filePaths[0]);
  }

  async saveText(title: string, fileName: string, text: string): Promise<string | undefined> {
    const path = await this.whereToSave(title, fileName);
    if (path) explained(`${path} could not be written`, () => new AtomicFile(path).write(text));
    return path;
  }

  async openText(title: string, ending: string): Promise<string | undefined> {
    const path = await this.whatToOpen(title, [ending]);
    return (
      path && explained(`${basename(path)} could not be read`, () => decodeText(readBounded(path, LIMITS.saveBytes)))
    );
  }

  private remember(path: string): string {
    this.lastFolder = dirname(path);
    return path;
  }
}
