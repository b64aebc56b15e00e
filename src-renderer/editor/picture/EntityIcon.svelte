<!-- @component A small picture of a thing or a character, as large as `--icon`. -->
<script lang="ts">
  import DoorClosed from '@lucide/svelte/icons/door-closed';
  import Pin from '@lucide/svelte/icons/pin';
  import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
  import Portrait from '../../art/Portrait.svelte';
  import DrawingThumbnail from '../../pickers/DrawingThumbnail.svelte';
  import { useEditor } from '../editorState.svelte';

  const { path }: { path: DataPath } = $props();
  const editor = useEditor();
  const thing = $derived(path[0] === 'things' ? editor.world.things[Number(path[1])] : undefined);
  const character = $derived(path[0] === 'characters' ? editor.world.characters[Number(path[1])] : undefined);
  const picture = $derived((thing ?? character)?.picture);
  const url = $derived(picture && editor.pictures[picture]);

  $effect(() => editor.fetchPicture(picture));
</script>

<span class={{ tile: !character || url }}>
  {#if url}
    <img src={url} alt="" draggable="false" />
  {:else if character}
    <Portrait figure={character.figure} />
  {:else if editor.valueAt([...path, 'door'])}
    <DoorClosed />
  {:else if thing?.prop}
    <DrawingThumbnail kind="fixture" art={thing.prop} />
  {:else if editor.valueAt([...path, 'fixed'])}
    <Pin />
  {:else if thing}
    <DrawingThumbnail kind="item" art={thing.icon} />
  {/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    grid-template: 100% / 100%;
    place-items: center;
    width: var(--icon, 1.7em);
    height: var(--icon, 1.7em);
  }

  /* Ink lines are lost on a dark panel. */
  .tile {
    padding: 0.08em;
    border-radius: 0.25em;
    background: var(--art-stone-dark);
    color: var(--art-white);
  }

  img {
    max-width: 100%;
    max-height: 100%;
  }
</style>
