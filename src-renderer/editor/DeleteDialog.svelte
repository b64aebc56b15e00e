<!-- @component Says what depends on an entry before it is deleted. -->
<script lang="ts">
  import type { DataPath } from '../../src-main/engine/authoring/world/worldEdit';
  import Dialog from '../components/Dialog.svelte';
  import { useEditor } from './editorState.svelte';

  const { path, name, dependents }: { path: DataPath; name: string; dependents: readonly string[] } = $props();
  const editor = useEditor();

  function onclose(): void {
    editor.deleting = undefined;
  }

  function confirm(): void {
    void editor.edit({ kind: 'delete', path });
    onclose();
  }
</script>

<Dialog title="Delete {name}?" {onclose}>
  <p>Other parts of your world depend on it. Undo brings them all back.</p>
  <ul>
    {#each dependents as dependent (dependent)}<li>{dependent}</li>{/each}
  </ul>
  <div class="row end">
    <button class="button" onclick={onclose}>Keep it</button>
    <button class="button primary" onclick={confirm}>Delete</button>
  </div>
</Dialog>

<style>
  ul {
    margin: 0.6rem 0 1rem 1.2rem;
    list-style: disc;
    font-size: 0.92rem;
  }
</style>
