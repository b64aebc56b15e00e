<!-- @component Whatever starts in a place, and the way to add more. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { useEditor } from '../editorState.svelte';
  import EntityIcon from '../picture/EntityIcon.svelte';

  const { place, isRoom = false }: { place: string | number; isRoom?: boolean } = $props();
  const editor = useEditor();
  const contents = $derived(editor.entitiesIn(place));
</script>

{#if contents.length > 0}
  <div class="row">
    {#each contents as { path, name } (path.join())}
      <button class="button small chip" onclick={() => editor.select(path)}><EntityIcon {path} />{name}</button>
    {/each}
  </div>
{/if}
<div class="row">
  <button class="button small add" onclick={() => editor.addEntity('things', place)}><Plus /> Add a thing</button>
  {#if isRoom}
    <button class="button small add" onclick={() => editor.addEntity('characters', place)}>
      <Plus /> Add a character
    </button>
  {/if}
</div>

<style>
  .chip {
    padding-inline: 0.3em 0.7em;
  }
</style>
