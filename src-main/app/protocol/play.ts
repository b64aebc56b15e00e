// All that the window can ask of the main process, and all that it can be told.

import type { Standing } from '../../engine/core/game';
import type { AnyEvent, AnyView } from '../../engine/games';
import type { Difficulty } from '../../engine/maze/generator/mazeSpec';
import type { Verdict } from '../../engine/core/planner';
import type { Exchange, Reply } from '../../engine/session/reply';
import type { SlotSummary } from '../../engine/session/saveStore';
import type { Passage } from '../../engine/core/text/passage';
import type { Settings } from '../userData/preferences';
import type { MazeEntry, MainMenu } from '../catalog/menuEntries';
import type { EditorCalls, EditorSnapshot } from './editor';
import type { PreviewCalls } from './preview';
import type { ImportedGame, WorkshopCalls } from './workshop';

/** `problem` is written for the player, and may have several lines. */
export type Result<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly problem: string };

/** The game as it stands now. */
export interface GameSnapshot {
  /** The game's key in the menus. */
  readonly key: string;
  readonly title: string;
  readonly view: AnyView;
  readonly standing: Standing;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
}

export interface Answer {
  readonly reply: Reply<AnyEvent>;
  readonly snapshot: GameSnapshot;
}

export interface OpenedGame {
  readonly snapshot: GameSnapshot;
  /** The end of the transcript. */
  readonly transcript: readonly Exchange[];
}

export interface Startup {
  readonly version: string;
  readonly settings: Settings;
  /** Set when the window was started with `--play`, or has come back after a crash. */
  readonly opening?: OpenedGame;
  /** Set when the window was started on the title screen, so that it need not ask. */
  readonly mainMenu?: MainMenu;
  /** Set by `--play rescue`, which names a menu and not a game. */
  readonly menu?: MenuItem;
  /** Set in an exported page, which holds one game or the mazes with their list. */
  readonly standalone?: 'game' | 'mazes';
  /** The licences, in a page, which has no files beside it. */
  readonly notices?: string;
  /** What the player should know at once, such as a settings file that was set aside. */
  readonly problems: readonly string[];
}

export type { Difficulty };

export interface PlayCalls {
  startup(): Startup;
  mainMenu(): MainMenu;
  mazes(): MazeEntry[];
  /** A `new` game can be undone, back into the one that was under way. */
  open(key: string, how: 'continue' | 'new'): Result<OpenedGame>;
  openRandomMaze(difficulty: Difficulty): Result<OpenedGame>;
  /** Lines are answered in the order sent. A new line stops a long search that an earlier one is waiting for. */
  send(line: string): Answer;
  complete(line: string): string[];
  cancelSearch(): void;
  /** A data URL for a picture that the open world brings. */
  picture(key: string): string | undefined;
  /** SAVE and LOAD go through `send`, like every other command. */
  slots(): SlotSummary[];
  deleteSlot(name: string | undefined): Result<undefined>;
  /** Writes the game as it stands to a file of the player's choosing. The value is its name, or nothing if they cancel. */
  exportSave(): Result<string | undefined>;
  /** Asks for a file, and adds it to the saves. The value is the name to LOAD, or nothing if the player cancelled. */
  importSave(): Result<string | undefined>;
  /** Asks where to put it. The value is the path, or nothing if the player cancelled. */
  exportTranscript(): Result<string | undefined>;
  showMapsFolder(): Result<undefined>;
  changeSettings(change: Partial<Settings>): Settings;
  /** Leaves the open game for the title screen. */
  close(): void;
  quit(): void;
}

export type Calls = PlayCalls & PreviewCalls & WorkshopCalls & EditorCalls;

export type MenuItem = 'rescue' | 'saves' | 'settings' | 'instructions' | 'credits' | 'export-transcript';

export type Notice =
  /** `spent` is the share of the search's budget, from 0 to 1; it is missing once the search is over. */
  | { readonly kind: 'searching'; readonly spent?: number }
  /** Sent after each turn while the guide is set to `always`. */
  | { readonly kind: 'verdict'; readonly verdict: Verdict['kind']; readonly text: string }
  | { readonly kind: 'problem'; readonly text: string }
  | { readonly kind: 'settings'; readonly settings: Settings }
  /** A world that the title screen listed as pending has been read. */
  | { readonly kind: 'main-menu'; readonly menu: MainMenu }
  /** The native menu stands for a command, which the window sends as if it had been typed. */
  | { readonly kind: 'command'; readonly line: string }
  | { readonly kind: 'menu'; readonly item: MenuItem }
  /** The game changed though no line was sent: its files were reloaded, or its author jumped. */
  | { readonly kind: 'remark'; readonly snapshot: GameSnapshot; readonly passages: readonly Passage[] }
  /** A file of the open game was saved, whether or not it could be loaded. */
  | { readonly kind: 'edited' }
  /** Another program has changed the files of the world that is open in the editor. */
  | { readonly kind: 'world-changed'; readonly snapshot: EditorSnapshot }
  /** A game was opened from outside the window, as by a second launch with `--play`. */
  | { readonly kind: 'opened'; readonly opening: OpenedGame };

/** `window.cperia`. */
export interface Bridge {
  call<Name extends keyof Calls>(name: Name, ...args: Parameters<Calls[Name]>): Promise<ReturnType<Calls[Name]>>;
  importDropped(file: File): Promise<Result<ImportedGame>>;
  listen(listener: (notice: Notice) => void): void;
}
