import type { FileDialogs } from '../app/ports/fileDialogs';
import { CPeriaError } from '../engine/core/errors';
import { LIMITS, megabytes } from '../engine/core/limits';

/** A browser reads a download's address some time after the click. */
const KEEP_URL_MS = 60_000;

/** Files leave a page as downloads, and enter it through the browser's chooser. */
export class BrowserDialogs implements FileDialogs {
  async saveText(_title: string, fileName: string, text: string): Promise<string> {
    const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
    Object.assign(document.createElement('a'), { href, download: fileName }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_URL_MS);
    return fileName;
  }

  /** It takes any ending, because a phone hides the files whose ending it does not know. */
  async openText(): Promise<string | undefined> {
    const input = Object.assign(document.createElement('input'), { type: 'file' });
    await new Promise((resolve) => Object.assign(input, { onchange: resolve, oncancel: resolve }).click());
    const file = input.files?.[0];
    if (file && file.size > LIMITS.saveBytes) {
      throw new CPeriaError(`${file.name} is larger than the limit of ${megabytes(LIMITS.saveBytes)}.`);
    }
    return file?.text();
  }
}
