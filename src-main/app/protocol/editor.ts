// What the window can ask of the main process while a world is open in the editor.

import type { ChartedStep } from '../../engine/adventure/planner/audit/puzzleChart';
import type { BeatView } from '../../engine/adventure/view/momentView';
import type { PreviewedRoom } from '../../engine/authoring/playtesting';
import type { EditorChoices } from '../../engine/authoring/world/choices';
import type { WorldOutline } from '../../engine/authoring/world/outline';
import type { LocatedFinding } from '../../engine/authoring/world/worldDocument';
import type { DataPath, WorldEdit, WorldTexts } from '../../engine/authoring/world/worldEdit';
import type { Proof } from '../search/prove';
import type { OpenedGame, Result } from './play';

export type { LocatedFinding };

/** The open world as its files stand now. */
export interface EditorSnapshot {
  readonly key: string;
  /** Grows with every change to the files, whoever made it. */
  readonly revision: number;
  readonly texts: WorldTexts;
  /** Missing while the files do not load. Only their text can be edited then. */
  readonly world?: WorldOutline;
  /** The loader's errors if the files do not load, and otherwise its warnings. */
  readonly findings: readonly LocatedFinding[];
  /** What Undo would take back, and what Redo would do again. */
  readonly undo?: string;
  readonly redo?: string;
}

export interface EditOutcome {
  readonly snapshot: EditorSnapshot;
  /** What the edit made or moved. */
  readonly select?: DataPath;
  /** Why nothing was changed. */
  readonly refusal?: string;
}

export interface LocatedStep extends ChartedStep {
  readonly path?: DataPath;
}

export interface WorldProof extends Proof {
  readonly puzzles?: readonly LocatedStep[];
}

/** An EditOutcome. As objects, a large world would be copied one by one, by IPC and again by the context bridge. */
export type EditOutcomeJson = string;

export interface OpenedWorld {
  readonly snapshot: EditorSnapshot;
  readonly choices: EditorChoices;
  /** What Undo calls the typing that a crash had cut short, and that is now saved. */
  readonly recovered?: string;
}

export interface EditorCalls {
  openWorld(key: string): Result<OpenedWorld>;
  closeWorld(): void;
  /**
   * Makes an edit and saves it. `revision` is the one that the author was looking at. Edits in a row that have the
   * same `group`, such as the typing of one text, are undone as one.
   */
  editWorld(edit: WorldEdit, revision: number, group: string | undefined): EditOutcomeJson;
  /** The edit that the typing so far would make, which is made at the next opening if a crash comes first. */
  keepPendingEdit(edit: WorldEdit | undefined, revision: number): void;
  travelEdits(way: 'undo' | 'redo'): EditOutcomeJson;
  /** A sentence for each other thing that would change if this were deleted. */
  dependents(path: DataPath): Result<string[]>;
  /** A room as a new game has it, but lit, and with its secret exits. */
  roomPreview(room: number): PreviewedRoom | undefined;
  /** The beats at this path, as they would be played in a room of a new game. */
  momentPreview(path: DataPath, room: number): readonly BeatView[] | undefined;
  /** A data URL for a picture that the world names. */
  worldPicture(name: string): string | undefined;
  /** Asks for a picture, and copies it into the world's folder. The value is its name there. */
  addPicture(): Result<string | undefined>;
  /** The value is missing if the files do not load, or a later search has overtaken this one. */
  proveWorld(): Result<WorldProof | undefined>;
  /** Likewise. It looks for dead ends and for what can never be reached, which may take far longer. */
  auditWorld(): Result<LocatedFinding[] | undefined>;
  /** Shows, in its folder, the file that was last written through a dialog. */
  showSavedFile(): void;
  /** Begins a game that touches no autosave, in a room other than the first if one is given. */
  playWorld(room: string | undefined): Result<OpenedGame>;
}
