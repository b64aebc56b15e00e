<!-- @component The world editor: its bar, the tab that is open, the proof at its foot, and the help at its side. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { isDialogOpen } from '../dom/keys';
  import DeleteDialog from './DeleteDialog.svelte';
  import EditorBar from './EditorBar.svelte';
  import { type EditorState, provideEditor } from './editorState.svelte';
  import HelpPanel from './help/HelpPanel.svelte';
  import ListTab from './lists/ListTab.svelte';
  import MapTab from './map/MapTab.svelte';
  import ProofBar from './proof/ProofBar.svelte';
  import ProofPanel from './proof/ProofPanel.svelte';
  import RecipeDialog from './rules/RecipeDialog.svelte';
  import TextView from './text/TextView.svelte';
  import './editor.css';

  const { editor, onback }: { editor: EditorState; onback: () => void } = $props();
  // svelte-ignore state_referenced_locally (another world gets another component)
  provideEditor(editor);

  function onkeydown(event: KeyboardEvent): void {
    if (event.defaultPrevented || isDialogOpen() || !(event.ctrlKey || event.metaKey) || event.altKey) return;
    const action = { z: event.shiftKey ? 'redo' : 'undo', y: 'redo', enter: 'play' } as const;
    const name = action[event.key.toLowerCase() as keyof typeof action];
    if (!name) return;
    event.preventDefault();
    // What is being typed is saved first.
    event.target?.dispatchEvent(new Event('change', { bubbles: true }));
    void editor[name]();
  }

  // An edit can take away the very control that had the focus, and the keyboard then carries on from the form.
  $effect(() => {
    void [editor.snapshot, editor.selection, editor.tab, editor.isComposing, editor.deleting, editor.recipesOffered];
    const timer = setTimeout(() => {
      if (document.activeElement === document.body)
        document.querySelector<HTMLElement>('#editor-tab h2[tabindex]')?.focus({ preventScroll: true });
    });
    return () => clearTimeout(timer);
  });
</script>

<svelte:window {onkeydown} />

<main class="editor" data-own-arrows data-revision={editor.snapshot.revision}>
  <EditorBar {onback} />
  <div class="middle">
    <div class="tab" id="editor-tab" role="tabpanel" aria-labelledby="editor-tab-{editor.tab}">
      {#if editor.tab === 'text'}
        <TextView />
      {:else if editor.tab === 'proof'}
        <ProofPanel />
      {:else if editor.tab === 'map'}
        <MapTab />
      {:else}
        {#key editor.tab}<ListTab tab={editor.tab} />{/key}
      {/if}
    </div>
    {#if editor.isHelpOpen}<aside class="help panel" aria-label="Help"><HelpPanel /></aside>{/if}
    <div class="news" role="status">
      {#if editor.news}<p>{editor.news}</p>{/if}
    </div>
    <div class="refusal" role="alert">
      {#if editor.refusal}
        <p><b>Not changed.</b> {editor.refusal}</p>
        <button class="button quiet" aria-label="Dismiss" onclick={() => (editor.refusal = undefined)}><X /></button>
      {/if}
    </div>
  </div>
  <ProofBar />
  {#if editor.deleting}<DeleteDialog {...editor.deleting} />{/if}
  {#if editor.recipesOffered}<RecipeDialog onclose={() => (editor.recipesOffered = undefined)} />{/if}
</main>

<style>
  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    gap: 0.45rem;
    height: 100%;
    padding: 0.45rem 0.6rem;
    background: radial-gradient(ellipse at 50% 0, var(--ground-glow), var(--ground) 75%);
  }

  .middle {
    position: relative;
    display: flex;
    gap: 0.6rem;
  }

  .tab {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 0;
    container: tab / size;
  }

  .help {
    display: grid;
    flex: 0 0 min(22rem, 30vw);
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }

  .news,
  .refusal {
    position: absolute;
    z-index: 5;
    bottom: 2.2rem;
    left: 0.6rem;
  }

  .news:has(p),
  .refusal:has(p) {
    display: flex;
    gap: 0.6rem;
    align-items: center;
    max-width: min(34rem, 55%);
    padding: 0.45rem 0.4rem 0.45rem 0.9rem;
    border: 1px solid var(--danger);
    border-radius: var(--radius);
    background: var(--raised);
    box-shadow: 0 0.3rem 1rem var(--shadow);
    font-size: 0.92rem;
    line-height: 1.35;
    overflow-wrap: anywhere;
    animation: appear var(--quick);
  }

  .news:has(p) {
    padding-right: 0.9rem;
    border-color: var(--good);
    pointer-events: none;
  }

  b {
    color: var(--danger);
  }
</style>
