// What the window can ask of the main process while a player makes worlds and mazes of their own.

import type { WorldFile } from '../engine/source';
import type { Appraisal } from '../files/workshop/appraisal';
import type { Audit, Survey } from '../files/workshop/liveEdit';
import type { MazeDraft } from '../files/workshop/mazeDraft';
import type { Attempt, Opening } from './bridge';

/** A world or a maze that is now on the shelf. */
export interface Arrival {
  readonly key: string;
  /** What happened, for the player. */
  readonly news: string;
}

/** A call that asks through a dialog gives `undefined` if the player cancels. */
export interface WorkshopCalls {
  /** From the starter, unless `from` is the key of a world to copy. The value is the new world's key. */
  newWorld(title: string, from: string | undefined): Attempt<string>;
  /** Opens one of a game's files in the system's editor, or with no `file` shows its folder. */
  editFile(key: string, file: WorldFile | undefined): Attempt<undefined>;
  /** The value is the name of the file that was written. */
  exportGame(key: string): Attempt<string | undefined>;
  importGame(what: 'file' | 'folder'): Attempt<Arrival | undefined>;
  /** Moves one of the player's own games to the system's bin. */
  binGame(key: string): Attempt<undefined>;

  survey(): Survey | undefined;
  /** Gives nothing if a later edit made the answer pointless. */
  audit(thorough: boolean): Audit | undefined;
  jump(room: string): Attempt<undefined>;

  drafts(): MazeDraft[];
  /** A walled floor, or the maze that has this key. Nothing is stored until the draft is kept. */
  beginDraft(key: string | undefined): Attempt<MazeDraft>;
  keepDraft(draft: MazeDraft): Attempt<undefined>;
  dropDraft(id: string): Attempt<undefined>;
  /** Gives nothing if a later draft was sent in the meantime. */
  appraiseDraft(draft: MazeDraft): Appraisal | undefined;
  testDraft(draft: MazeDraft): Attempt<Opening>;
  /** Writes it into the player's maps folder. The value is the name of its file, without `.txt`. */
  saveDraft(draft: MazeDraft): Attempt<string>;
}
