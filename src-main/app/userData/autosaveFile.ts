import { messageOf, SaveError } from '../../engine/core/errors';
import { parseSave, type SaveFile } from '../../engine/session/saveFormat';
import { backupOf, type FileStore } from '../ports/fileStore';
import { setAside } from './recovery';
import { orNothing, type SaveFolder } from './saveFolder';

export const loadIt = (slot: string): string => `LOAD ${slot.toUpperCase()} brings it back.`;

/**
 * Autosave.dat, as one session uses it. Another program may be playing the same game, so it replaces only what it
 * has itself read or written. Anything else is first kept as a named save, and the player told.
 */
export class AutosaveFile {
  /** Tells this session's autosaves from those of another that plays the same game. */
  readonly writer = Math.random().toString(36).slice(2);
  private readonly store: FileStore;
  private readonly path: string;
  /** The text that may be replaced. */
  private known: string | undefined;
  private readonly toldOf = new Set<string>();
  /** The slot that holds this game while the autosave cannot be written. */
  private spare: string | undefined;
  private isFailing = false;

  constructor(
    private readonly folder: SaveFolder,
    private readonly report: (problem: string) => void,
  ) {
    [this.store, this.path] = [folder.store, folder.autosavePath];
  }

  /** Hands `resume` the autosave or else its backup. Only one that is damaged is set aside. */
  restore(resume: (text: string) => void): { resumed: boolean; remarks: string[] } {
    const remarks: string[] = [];
    for (const path of [this.path, backupOf(this.path)]) {
      try {
        const text = this.store.read(path);
        resume(text);
        this.known = text;
        if (remarks.length > 0) remarks.push('Its backup is whole: you can play on from that, or RESTART.');
        return { resumed: true, remarks };
      } catch (error) {
        if (!(error instanceof SaveError)) throw error;
        if (error.fault === 'missing' || (!error.isDamage && remarks.length > 0)) continue;
        const title = path === this.path ? 'The autosave' : "The autosave's backup";
        const fate = error.isDamage
          ? setAside(this.store, path)
          : ' It is not lost: if you play on, it is kept among your saves.';
        remarks.push(`${title} could not be used, because ${error.message}.${fate}`);
      }
    }
    return { resumed: false, remarks };
  }

  /** @returns whether the game is now stored here */
  write(text: string): boolean {
    try {
      const isReplacing = this.keepAnother(this.path);
      this.store.write(this.path, text);
      return this.succeeded(text, isReplacing);
    } catch (error) {
      return this.failed(text, error);
    }
  }

  async writeInBackground(text: string, stillWanted: () => boolean): Promise<boolean> {
    try {
      let isReplacing: boolean | undefined;
      await this.store.writeInBackground(this.path, text, () => {
        if (stillWanted()) isReplacing = this.keepAnother(this.path);
        return isReplacing !== undefined;
      });
      return isReplacing === undefined || this.succeeded(text, isReplacing);
    } catch (error) {
      return !stillWanted() || this.failed(text, error);
    }
  }

  /**
   * @returns whether there is a file at the path
   * @throws SaveError if what it holds cannot be read or kept
   */
  private keepAnother(path: string): boolean {
    let text = '';
    let save: SaveFile | undefined;
    try {
      text = this.store.read(path);
      if (text === this.known) return true;
      save = parseSave(text);
      if (save.writer === this.writer) return true;
    } catch (error) {
      if (!(error instanceof SaveError) || error.fault === 'unreadable') throw error;
      if (error.isDamage) setAside(this.store, path);
      if (error.fault !== 'newer') return false;
    }
    const slot = this.folder.keep(text);
    this.known = text;
    const which = save ? ` (${save.summary.place}, turn ${save.summary.turn})` : '';
    if (!this.toldOf.has(slot))
      this.report(`The autosave held another game${which}, so that is now saved as "${slot}". ${loadIt(slot)}`);
    this.toldOf.add(slot);
    return true;
  }

  private succeeded(text: string, replaced: boolean): true {
    // The other program may have written between our look and our write. Its game is then in the backup.
    if (replaced) orNothing(() => this.keepAnother(backupOf(this.path)));
    const { spare } = this;
    if (spare) orNothing(() => this.folder.remove(spare));
    [this.known, this.spare, this.isFailing] = [text, undefined, false];
    this.folder.noteOrigin();
    return true;
  }

  private failed(text: string, error: unknown): false {
    const cause = `${messageOf(error)} (${this.store.shown(this.path)})`;
    const [hadSpare, spare] = [this.spare !== undefined, orNothing(() => this.folder.keep(text))];
    if (!this.isFailing || hadSpare !== (spare !== undefined)) {
      this.report(
        spare
          ? `The autosave cannot be written, because ${cause}. Meanwhile your game is saved as "${spare}". ${loadIt(spare)}`
          : `Your progress is not being saved, because ${cause}. You can play on.`,
      );
    }
    [this.spare, this.isFailing] = [spare, true];
    return false;
  }
}
