<!-- @component The frame of an entry's form: what it is, its name if it has one, and the way to delete it. -->
<script lang="ts">
  import StickyNote from '@lucide/svelte/icons/sticky-note';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';
  import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
  import { useEditor } from '../editorState.svelte';
  import TextInput from '../fields/TextInput.svelte';
  import { samePath } from '../paths';

  interface Props {
    path: DataPath;
    /** "room", "rule". */
    noun: string;
    name?: string;
    actions?: Snippet;
    children: Snippet;
  }

  const { path, noun, name, actions, children }: Props = $props();
  const editor = useEditor();
  const comment: string | undefined = $derived(editor.world.comments[path.join()]);
  let isAddingNote = $state(false);
</script>

<div class="stack">
  <div class="row">
    <h2 class="caption" tabindex="-1">{noun}</h2>
    {@render actions?.()}
    {#if comment === '' && !isAddingNote}
      <button
        class="button small quiet"
        aria-label="Add a note"
        title="Add a note, which players never see"
        onclick={() => (isAddingNote = true)}
      >
        <StickyNote /> Note
      </button>
    {/if}
    {#if path.length > 0}
      <button
        class="button small quiet"
        aria-label="Delete this {noun}"
        onclick={() => editor.askToDelete(path, name ? `“${name}”` : `this ${noun}`)}
      >
        <Trash /> Delete
      </button>
    {/if}
  </div>
  {#if comment || isAddingNote}
    <div class="comment">
      <TextInput
        label="A note, which players never see"
        type="prose"
        value={comment}
        whole
        isFresh={isAddingNote}
        editFor={(text) => ({ kind: 'comment', path, text })}
      />
    </div>
  {/if}
  {#if name !== undefined}
    <div class="name">
      <TextInput
        label="Name"
        value={name}
        required
        whole
        isFresh={samePath(editor.fresh, path)}
        editFor={(text) => ({ kind: 'rename', path, name: text })}
      />
    </div>
  {/if}
  {@render children()}
</div>

<style>
  .comment {
    padding-inline-start: 0.6rem;
    border-inline-start: 3px solid var(--accent);
    font-size: 0.9rem;
  }

  h2 {
    flex: 1;
  }

  .name {
    margin-top: -0.5rem;
  }

  .name :global(input) {
    color: var(--accent);
    font-size: 1.2rem;
    font-weight: 600;
  }
</style>
