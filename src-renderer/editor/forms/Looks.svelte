<!-- @component The picture of a thing or a character. -->
<script lang="ts">
  import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
  import type { PictureChoice, PictureKind } from '../../pickers/pictureChoice';
  import PicturePicker from '../../pickers/PicturePicker.svelte';
  import { useEditor } from '../editorState.svelte';

  /** `usual` is the drawing that it has while none is chosen. */
  const { path, kind, usual }: { path: DataPath; kind: PictureKind; usual: string | undefined } = $props();
  const editor = useEditor();
  const { name, art, icon, picture, appearance } = $derived(editor.valueAt(path) as PictureChoice & { name: string });

  $effect(() => editor.fetchPicture(picture));

  function onchange({ art, icon, picture, appearance }: PictureChoice): void {
    void editor.setKeys(path, { art, icon, picture, appearance }, 'changing a picture');
  }
</script>

<PicturePicker
  {kind}
  {name}
  value={{ art: art ?? ((icon ?? picture) ? undefined : usual), icon, picture, appearance }}
  files={editor.pictures}
  {onchange}
  onaddfile={() => editor.addPicture()}
/>
