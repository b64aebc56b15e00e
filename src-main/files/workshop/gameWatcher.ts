import { type FSWatcher, watch } from 'chokidar';
import { basename, dirname, resolve } from 'node:path';
import { isWorldFile, realPath } from '../folders';
import { isPicture } from './names';

/** An editor saves in several moves, and a file is whole only once they have stopped. */
const SETTLING_MS = 120;

/** Tells when a game's files may have been saved: once as it begins to watch, and after each change. */
export class GameWatcher {
  private watcher: FSWatcher | undefined;
  private timer: NodeJS.Timeout | undefined;

  /** `onSaved` is told whether a picture was among them. */
  constructor(
    private readonly path: string,
    private readonly onSaved: (pictures: boolean) => void,
  ) {
    this.start(false);
  }

  stop(): void {
    clearTimeout(this.timer);
    void this.watcher?.close();
  }

  /** Begins afresh after each change, because the folder itself may have been replaced. */
  private start(picturesChanged: boolean): void {
    this.stop();
    const game = realPath(this.path);
    const matters = (path: string): boolean =>
      dirname(path) === game ? isPicture(path) || isWorldFile(basename(path)) : [game, dirname(game)].includes(path);
    let pictures = false;
    this.watcher = watch(dirname(game), { depth: 1, ignoreInitial: true, ignored: (path) => !matters(resolve(path)) })
      .on('ready', () => this.onSaved(picturesChanged))
      .on('all', (_, path) => {
        pictures ||= isPicture(path);
        clearTimeout(this.timer);
        this.timer = setTimeout(() => this.start(pictures), SETTLING_MS);
      })
      // A game on a disk that cannot be watched still plays.
      .on('error', () => undefined);
  }
}
