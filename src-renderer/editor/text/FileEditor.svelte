<!-- @component One file in CodeMirror. What is typed is saved at each pause, and what changes elsewhere is taken in. -->
<script lang="ts">
  import type { ChangeSet as Changes } from '@codemirror/state';
  import type { EditorView as View } from '@codemirror/view';
  import { onMount } from 'svelte';
  import type { WorldEdit } from '../../../src-main/engine/authoring/world/worldEdit';
  import type { Finding } from '../../../src-main/engine/core/errors';
  import type { WorldFile } from '../../../src-main/engine/core/source';
  import { useEditor } from '../editorState.svelte';
  import { changeBetween, withEndsOf, withPlainEnds } from './textChanges';

  const PAUSE_MS = 600;

  const { file, findings }: { file: WorldFile; findings: readonly Finding[] } = $props();
  const editor = useEditor();
  const { Annotation, ChangeSet, EditorView, extensionsFor, showFindings } = editor.libraries;
  const fromFile = Annotation.define<true>();

  let host: HTMLElement;
  let view: View;
  /** The file as it was last read or written, and what has been typed since. */
  let saved = '';
  let typed: Changes;
  let writes = $state(0);
  let timer: ReturnType<typeof setTimeout>;

  export function goTo(line: number, focus: boolean): void {
    const { from, text } = view.state.doc.line(Math.min(line, view.state.doc.lines));
    const anchor = from + text.length - text.trimStart().length;
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
    if (focus) view.focus();
  }

  const cursorLine = (): number => view.state.doc.lineAt(view.state.selection.main.head).number;

  function editSoFar(): WorldEdit {
    return { kind: 'write', file, text: withEndsOf(editor.snapshot.texts[file], view.state.doc.toString()) };
  }

  async function save(): Promise<void> {
    clearTimeout(timer);
    if (typed.empty) return;
    saved = view.state.doc.toString();
    typed = ChangeSet.empty(saved.length);
    writes++;
    // Undo takes back a line's typing at a time.
    await editor.edit(editSoFar(), `${file}:${cursorLine()}`).finally(() => writes--);
  }

  /** Another program's change and unsaved typing are both kept. */
  function takeIn(text: string): void {
    if (text === saved) return;
    const change = ChangeSet.of(changeBetween(saved, text), saved.length);
    view.dispatch({ changes: change.map(typed), annotations: fromFile.of(true) });
    [saved, typed] = [text, typed.map(change, true)];
  }

  onMount(() => {
    saved = withPlainEnds(editor.snapshot.texts[file]);
    typed = ChangeSet.empty(saved.length);
    const onUpdate = EditorView.updateListener.of(({ docChanged, changes, transactions }) => {
      if (!docChanged || transactions.some((transaction) => transaction.annotation(fromFile))) return;
      typed = typed.compose(changes);
      clearTimeout(timer);
      timer = setTimeout(save, PAUSE_MS);
      editor.keepPending(editSoFar());
    });
    // Only in a shadow root does CodeMirror add its styles in a way that the content security policy allows.
    const parent = host.attachShadow({ mode: 'open' });
    view = new EditorView({ parent, doc: saved, extensions: [extensionsFor(file), onUpdate] });
    return () => {
      void save();
      view.destroy();
    };
  });

  $effect(() => {
    const [text, marked] = [withPlainEnds(editor.snapshot.texts[file]), findings];
    if (writes > 0) return;
    takeIn(text);
    if (typed.empty) view.dispatch({ effects: showFindings.of(marked) });
  });
</script>

<div bind:this={host} onchange={save} onfocusout={save}></div>

<style>
  div {
    min-height: 0;
    border: 1px solid var(--edge);
  }
</style>
