import type { Result } from '../../src-main/app/protocol/play';
import type { ImportedGame } from '../../src-main/app/protocol/workshop';
import type { MazeDraft } from '../../src-main/engine/authoring/mazeDraft';
import type { EditorState } from '../editor/editorState.svelte';
import { connection } from '../state/connection.svelte';
import { catalog } from '../state/catalog.svelte';
import { launcher } from '../state/launcher.svelte';
import { succeeded } from '../state/problems.svelte';
import { router } from '../state/router.svelte';
import { bridge } from '../state/bridge';
import { MazeEditorState } from './mazeEditorState.svelte';

/** What the "Make your own" screen shows. It outlives the screen, so a test game returns to the same editor. */
class Workshop {
  editor: MazeEditorState | undefined = $state.raw();
  worldEditor: EditorState | undefined = $state.raw();
  drafts: readonly MazeDraft[] = $state.raw([]);
  /** What the last action came to, and the game that it concerned. */
  lastResult: { readonly text: string; readonly key?: string; undo?(): void } | undefined = $state.raw();

  async refresh(): Promise<void> {
    [this.drafts] = await Promise.all([bridge.call('drafts'), catalog.readMainMenu(), catalog.readMazes()]);
  }

  async play(key: string): Promise<void> {
    this.lastResult = undefined;
    await launcher.open(key, 'continue');
  }

  async edit(key: string): Promise<void> {
    const [result, { EditorState }, libraries] = await Promise.all([
      bridge.call('openWorld', key),
      import('../editor/editorState.svelte'),
      import('../editor/libraries'),
    ]);
    if (!succeeded(result)) return;
    const editor = new EditorState(result.value.snapshot, result.value.choices, libraries);
    if (result.value.recovered) editor.tell(`Your last typing was kept: ${result.value.recovered}.`);
    connection.onWorldChanged = (snapshot) => editor.receive(snapshot);
    [this.worldEditor, this.editor, this.lastResult] = [editor, undefined, undefined];
    router.show('workshop');
  }

  async closeWorldEditor(): Promise<void> {
    await this.worldEditor?.saved();
    await bridge.call('closeWorld');
    this.worldEditor = connection.onWorldChanged = undefined;
    router.show('workshop');
  }

  async showFolder(key: string): Promise<void> {
    succeeded(await bridge.call('showFolder', key));
  }

  async export(key: string): Promise<void> {
    const result = await bridge.call('exportGame', key);
    if (succeeded(result) && result.value) {
      this.lastResult = { key, text: `Saved as ${result.value}. A friend can drop that file on their CPeria window.` };
    }
  }

  async import(what: 'file' | 'folder'): Promise<void> {
    await this.#receive(await bridge.call('importGame', what));
  }

  async importDropped(files: readonly File[]): Promise<void> {
    for (const file of files) await this.#receive(await bridge.importDropped(file));
  }

  async moveToBin(key: string, title: string): Promise<void> {
    if (!succeeded(await bridge.call('binGame', key))) return;
    this.lastResult = { text: `“${title}” is in your computer’s bin, from where you can still fetch it back.` };
    await this.refresh();
  }

  async openEditor(key?: string): Promise<void> {
    const result = await bridge.call('beginDraft', key);
    if (!succeeded(result)) return;
    const { id, file } = result.value;
    this.resume(result.value, file !== undefined && !this.drafts.some((draft) => draft.id === id));
  }

  resume(draft: MazeDraft, saved = false): void {
    this.lastResult = undefined;
    this.editor = new MazeEditorState(draft, saved);
  }

  async discard(draft: MazeDraft): Promise<void> {
    if (!succeeded(await bridge.call('dropDraft', draft.id))) return;
    this.lastResult = { text: 'The draft is discarded.', undo: () => void this.#restore(draft) };
    await this.refresh();
  }

  async #restore(draft: MazeDraft): Promise<void> {
    if (!succeeded(await bridge.call('keepDraft', draft))) return;
    this.lastResult = undefined;
    await this.refresh();
  }

  async #receive(result: Result<ImportedGame | undefined>): Promise<void> {
    if (!succeeded(result) || !result.value) return;
    router.show('workshop');
    await launcher.game?.send('menu');
    await this.closeWorldEditor();
    this.editor = undefined;
    this.lastResult = { key: result.value.key, text: result.value.news };
    await this.refresh();
  }
}

/** The first fault of a game whose key is its path, without the folders that lead to it. */
export function firstLineOf(problem: string, key: string): string {
  const folders = key.slice(0, key.search(/[^/\\]*$/));
  return problem.split('\n')[0].replace(folders, '');
}

export const workshop = new Workshop();
