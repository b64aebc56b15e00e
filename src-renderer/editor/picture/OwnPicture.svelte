<!-- @component A room that has the author's own picture, and the spots in it that can be clicked. -->
<script lang="ts">
  import HotspotEditor from '../../pickers/HotspotEditor.svelte';
  import { useEditor } from '../editorState.svelte';
  import { firstName } from './arrangement';

  const { index }: { index: number } = $props();
  const editor = useEditor();
  const { id, picture = '', exits = {}, details = {}, hotspots = {} } = $derived(editor.data.rooms[index]);
  const targets = $derived([
    ...Object.keys(exits).map((key) => ({ key, label: `the way ${key}` })),
    ...editor.entitiesIn(id).map((entity) => ({ key: entity.id, label: entity.name })),
    ...Object.keys(details).map((key) => ({ key: firstName(key), label: firstName(key) })),
  ]);
</script>

<div class="stack">
  {#if editor.pictures[picture]}
    <HotspotEditor
      picture={editor.pictures[picture]}
      {targets}
      {hotspots}
      onchange={(key, hotspot) =>
        editor.set(['rooms', index, 'hotspots', key], hotspot, 'marking a picture', `hotspot ${index} ${key}`)}
    />
  {:else}
    <p class="note">{picture} cannot be shown. It may be missing from the world’s folder.</p>
  {/if}
  <button
    class="button small"
    onclick={() => editor.setKeys(['rooms', index], { picture: undefined, hotspots: undefined }, 'changing a picture')}
  >
    Go back to a drawn picture
  </button>
</div>
