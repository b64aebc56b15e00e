import { watch, type FSWatcher } from 'node:fs';
import { basename, dirname } from 'node:path';
import { fold, isWorldFile } from '../fileNames';
import { type Listing, WorldListing } from '../listing';
import { isPicture } from './names';

/** An editor saves in several moves, and a file is whole only once they have stopped. */
const SETTLING_MS = 120;

/**
 * Tells when a game's files have been saved. It watches folders and never files, because many editors save by putting
 * a new file in the old one's place.
 */
export class Watch {
  private watchers: FSWatcher[] = [];
  private timer: NodeJS.Timeout | undefined;
  private pictures = false;

  /** `onSaved` is told whether a picture was among them. */
  constructor(
    private readonly listing: Listing,
    private readonly onSaved: (pictures: boolean) => void,
  ) {
    this.arm();
  }

  stop(): void {
    clearTimeout(this.timer);
    for (const watcher of this.watchers) watcher.close();
    this.watchers = [];
  }

  private arm(): void {
    const { path } = this.listing;
    this.look(dirname(path), (name) => fold(name) === fold(basename(path)));
    if (this.listing instanceof WorldListing) {
      this.look(path, (name) => isPicture(name) || isWorldFile(name));
    }
  }

  private look(folder: string, matters: (name: string) => boolean): void {
    try {
      const watcher = watch(folder, { persistent: false }, (_, name) => {
        if (name !== null && !matters(name)) return;
        this.pictures ||= name !== null && isPicture(name);
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.settle(), SETTLING_MS).unref();
      });
      this.watchers.push(watcher.on('error', () => watcher.close()));
    } catch {
      // A folder that is gone, or on a disk that cannot be watched, still plays. Its parent tells if it comes back.
    }
  }

  private settle(): void {
    // The folder itself may have been replaced, and a watcher stays with the old one.
    this.stop();
    this.arm();
    const { pictures } = this;
    this.pictures = false;
    this.onSaved(pictures);
  }
}
