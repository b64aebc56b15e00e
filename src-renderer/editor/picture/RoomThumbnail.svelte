<script lang="ts">
  import RoomPicture from '../../art/RoomPicture.svelte';
  import { useEditor } from '../editorState.svelte';
  import { RoomPreview } from './roomPreview.svelte';

  const { index }: { index: number } = $props();
  const editor = useEditor();
  const preview = new RoomPreview(editor, () => index);
</script>

<div inert>
  {#if preview.view}<RoomPicture
      view={preview.view}
      pictures={editor.pictures}
      onexit={() => {}}
      onnoun={() => {}}
    />{/if}
</div>

<style>
  div {
    position: absolute;
    inset: 0;
  }
</style>
