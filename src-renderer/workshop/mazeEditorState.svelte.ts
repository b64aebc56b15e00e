import type { Square } from '../../src-main/engine/maze/view';
import type { DraftVerdict } from '../../src-main/engine/authoring/draftVerdict';
import type { MazeDraft } from '../../src-main/engine/authoring/mazeDraft';
import { clamp } from '../maze/geometry';
import { launcher } from '../state/launcher.svelte';
import { problems } from '../state/problems.svelte';
import { bridge } from '../state/bridge';
import { BRUSHES, painted, resized, type Brush } from './painting';

/** A search starts only once the painting has paused for this long. */
const PAUSE_MS = 250;

type Content = Pick<MazeDraft, 'name' | 'limit' | 'grid'>;

/** A maze in the editor. Every change is stored as a draft at once, and can be undone. */
export class MazeEditorState {
  draft: MazeDraft;
  brush: Brush = $state.raw(BRUSHES[0]);
  /** Missing while the search is under way. */
  appraisal: DraftVerdict | undefined = $state.raw();
  #cursor: Square = $state.raw({ row: 1, column: 1 });
  #past: readonly Content[] = $state.raw([]);
  #future: readonly Content[] = $state.raw([]);
  /** What the maps folder holds, if it is known. */
  #saved: Content | undefined = $state.raw();
  /** Set while further changes belong to the last undo step, as the squares of one drag do. */
  #gesture: string | undefined;
  #storing = false;
  #pause: ReturnType<typeof setTimeout> | undefined;

  constructor(draft: MazeDraft, saved: boolean) {
    this.draft = $state.raw(draft);
    this.#saved = saved ? draft : undefined;
  }

  get rows(): number {
    return this.draft.grid.length;
  }

  get columns(): number {
    return this.draft.grid[0].length;
  }

  get cursor(): Square {
    return this.#within(this.#cursor);
  }

  set cursor(square: Square) {
    this.#cursor = this.#within(square);
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  get isSaved(): boolean {
    return this.#saved !== undefined && same(this.#saved, this.draft);
  }

  /** Whether it is whole enough to be played or saved. */
  get isPlayable(): boolean {
    return this.appraisal?.kind !== 'faulty';
  }

  paint(squares: readonly Square[], brush: Brush): void {
    this.#change({ grid: squares.reduce((grid, square) => painted(grid, square, brush), this.draft.grid) }, 'paint');
  }

  resize(rows: number, columns: number): void {
    this.#change({ grid: resized(this.draft.grid, rows, columns) });
  }

  setLimit(limit: number): void {
    this.#change({ limit });
  }

  rename(name: string): void {
    this.#change({ name }, 'rename');
  }

  /** What comes next is an undo step of its own. */
  endGesture(): void {
    this.#gesture = undefined;
  }

  undo(): void {
    const earlier = this.#past.at(-1);
    if (!earlier) return;
    [this.#past, this.#future] = [this.#past.slice(0, -1), [...this.#future, this.draft]];
    this.endGesture();
    this.#apply(earlier);
  }

  redo(): void {
    const later = this.#future.at(-1);
    if (!later) return;
    [this.#past, this.#future] = [[...this.#past, this.draft], this.#future.slice(0, -1)];
    this.endGesture();
    this.#apply(later);
  }

  async test(): Promise<void> {
    launcher.tryToEnter(await bridge.call('testDraft', this.draft));
    if (launcher.game) launcher.game.authoring = true;
  }

  async save(): Promise<void> {
    const { draft } = this;
    const result = await bridge.call('saveDraft', draft);
    if (!result.ok) return problems.report(result.problem);
    this.#saved = draft;
    this.draft = { ...this.draft, file: result.value };
    await this.#store();
  }

  async appraise(): Promise<void> {
    const { draft } = this;
    const appraisal = await bridge.call('appraiseDraft', draft);
    if (appraisal && draft.grid === this.draft.grid && draft.limit === this.draft.limit) this.appraisal = appraisal;
  }

  #within({ row, column }: Square): Square {
    return { row: clamp(row, 0, this.rows - 1), column: clamp(column, 0, this.columns - 1) };
  }

  #change(change: Partial<Content>, gesture?: string): void {
    const next = { ...this.draft, ...change };
    if (same(next, this.draft)) return;
    if (!gesture || gesture !== this.#gesture) this.#past = [...this.#past, this.draft];
    this.#gesture = gesture;
    this.#future = [];
    this.#apply(next);
  }

  #apply({ name, limit, grid }: Content): void {
    const onlyRenamed = limit === this.draft.limit && grid === this.draft.grid;
    this.draft = { ...this.draft, name, limit, grid };
    void this.#store();
    if (onlyRenamed) return;
    this.appraisal = undefined;
    clearTimeout(this.#pause);
    this.#pause = setTimeout(() => this.appraise(), PAUSE_MS);
  }

  /** Changes that come while the disk is busy with one are stored together. */
  async #store(): Promise<void> {
    if (this.#storing) return;
    this.#storing = true;
    for (let stored: MazeDraft | undefined; stored !== this.draft;) {
      stored = this.draft;
      const result = await (this.isSaved ? bridge.call('dropDraft', stored.id) : bridge.call('keepDraft', stored));
      if (!result.ok) problems.report(result.problem);
    }
    this.#storing = false;
  }
}

function same(a: Content, b: Content): boolean {
  return a.name === b.name && a.limit === b.limit && a.grid.join('\n') === b.grid.join('\n');
}
