// What the window can ask of the main process while a player makes worlds and mazes of their own.

import type { DraftVerdict } from '../../engine/authoring/draftVerdict';
import type { FoundIcon } from '../icons/iconSet';
import type { CheckReport, EditStatus } from '../workshop/liveEdit';
import type { MazeDraft } from '../../engine/authoring/mazeDraft';
import type { Result, OpenedGame } from './play';

/** A world or a maze that is now the player's own. */
export interface ImportedGame {
  readonly key: string;
  /** What happened, for the player. */
  readonly news: string;
}

export interface ExportedPage {
  readonly name: string;
  /** Such as that the game cannot be won. */
  readonly warnings: readonly string[];
}

/** The worlds that come with CPeria only to be copied, by the names of their folders. */
export const STARTERS = ['empty', 'starter', 'spaceship'] as const;
export type Starter = (typeof STARTERS)[number];

export const isStarter = (name: string): name is Starter => STARTERS.includes(name as Starter);

/** A call that asks through a dialog gives `undefined` if the player cancels. */
export interface WorkshopCalls {
  /** `from` is a starter, or the key of a world to copy. The value is the new world's key. */
  newWorld(title: string, from: string): Result<string>;
  showFolder(key: string): Result<undefined>;
  /** The value is the name of the file that was written. */
  exportGame(key: string): Result<string | undefined>;
  /** Writes a game as one web page. The key `rescue` means all the mazes. */
  exportPage(key: string): Result<ExportedPage | undefined>;
  importGame(what: 'file' | 'folder'): Result<ImportedGame | undefined>;
  /** Moves one of the player's own games to the system's bin. */
  binGame(key: string): Result<undefined>;

  searchIcons(query: string): FoundIcon[];

  editStatus(): EditStatus | undefined;
  /** Gives nothing if a later edit made the answer pointless. */
  check(): CheckReport | undefined;

  drafts(): MazeDraft[];
  /** A walled floor, or the maze that has this key. Nothing is stored until the draft is kept. */
  beginDraft(key: string | undefined): Result<MazeDraft>;
  keepDraft(draft: MazeDraft): Result<undefined>;
  dropDraft(id: string): Result<undefined>;
  /** Gives nothing if a later draft was sent in the meantime. */
  appraiseDraft(draft: MazeDraft): DraftVerdict | undefined;
  testDraft(draft: MazeDraft): Result<OpenedGame>;
  /** Writes it into the player's maps folder. The value is the name of its file, without `.txt`. */
  saveDraft(draft: MazeDraft): Result<string>;
}
