import type { Result } from '../../src-main/app/protocol/play';
import type { ImportedGame } from '../../src-main/app/protocol/workshop';
import type { WorldFile } from '../../src-main/engine/core/source';
import type { MazeDraft } from '../../src-main/engine/authoring/mazeDraft';
import { app } from '../state/app.svelte';
import { bridge } from '../state/bridge';
import { Sketch } from './sketch.svelte';

/** What the "Make your own" screen shows. It outlives the screen, so a test game returns to the same editor. */
class Workshop {
  sketch: Sketch | undefined = $state.raw();
  drafts: readonly MazeDraft[] = $state.raw([]);
  /** What the last action came to, and the game that it concerned. */
  news: { readonly news: string; readonly key?: string; undo?(): void } | undefined = $state.raw();
  benchIsOpen = $state(false);

  async refresh(): Promise<void> {
    [this.drafts] = await Promise.all([bridge.call('drafts'), app.readMainMenu(), app.readMazes()]);
  }

  async play(key: string): Promise<void> {
    this.news = undefined;
    await app.open(key, 'continue');
  }

  /** Plays a world with its files, findings and whole map at hand. */
  async edit(key: string): Promise<void> {
    await this.play(key);
    if (app.play) app.play.authoring = this.benchIsOpen = true;
  }

  async editFile(key: string, file?: WorldFile): Promise<void> {
    succeeded(await bridge.call('editFile', key, file));
  }

  async export(key: string): Promise<void> {
    const attempt = await bridge.call('exportGame', key);
    if (succeeded(attempt) && attempt.value) {
      this.news = { key, news: `Saved as ${attempt.value}. A friend can drop that file on their CPeria window.` };
    }
  }

  async import(what: 'file' | 'folder'): Promise<void> {
    await this.#receive(await bridge.call('importGame', what));
  }

  async importDropped(files: readonly File[]): Promise<void> {
    for (const file of files) await this.#receive(await bridge.importDropped(file));
  }

  async bin(key: string, title: string): Promise<void> {
    if (!succeeded(await bridge.call('binGame', key))) return;
    this.news = { news: `“${title}” is in your computer’s bin, from where you can still fetch it back.` };
    await this.refresh();
  }

  async draw(key?: string): Promise<void> {
    const attempt = await bridge.call('beginDraft', key);
    if (!succeeded(attempt)) return;
    const { id, file } = attempt.value;
    this.resume(attempt.value, file !== undefined && !this.drafts.some((draft) => draft.id === id));
  }

  resume(draft: MazeDraft, saved = false): void {
    this.news = undefined;
    this.sketch = new Sketch(draft, saved);
  }

  async discard(draft: MazeDraft): Promise<void> {
    if (!succeeded(await bridge.call('dropDraft', draft.id))) return;
    this.news = { news: 'The draft is discarded.', undo: () => void this.#restore(draft) };
    await this.refresh();
  }

  async #restore(draft: MazeDraft): Promise<void> {
    if (!succeeded(await bridge.call('keepDraft', draft))) return;
    this.news = undefined;
    await this.refresh();
  }

  async #receive(attempt: Result<ImportedGame | undefined>): Promise<void> {
    if (!succeeded(attempt) || !attempt.value) return;
    app.show('workshop');
    await app.play?.send('menu');
    this.sketch = undefined;
    this.news = attempt.value;
    await this.refresh();
  }
}

export function succeeded<Value>(attempt: Result<Value>): attempt is Extract<Result<Value>, { ok: true }> {
  if (!attempt.ok) app.report(attempt.problem);
  return attempt.ok;
}

/** The first fault of a game whose key is its path, without the folders that lead to it. */
export function firstLineOf(problem: string, key: string): string {
  const folders = key.slice(0, key.search(/[^/\\]*$/));
  return problem.split('\n')[0].replace(folders, '');
}

export const workshop = new Workshop();
