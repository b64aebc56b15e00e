<!-- @component The picture of a thing, a detail or a character. -->
<script lang="ts">
  import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
  import type { PictureChoice, PictureKind } from '../../pickers/pictureChoice';
  import PicturePicker from '../../pickers/PicturePicker.svelte';
  import { useEditor } from '../editorState.svelte';

  interface Props {
    path: DataPath;
    kind: PictureKind;
    /** The drawing that it has while none is chosen. */
    usual: string | undefined;
    /** For a detail, whose name is its key. */
    name?: string;
  }

  const { path, kind, usual, name }: Props = $props();
  const editor = useEditor();
  const { art, icon, picture, appearance } = $derived(editor.valueAt<PictureChoice>(path) ?? {});

  $effect(() => editor.fetchPicture(picture));

  function onchange({ art, icon, picture, appearance }: PictureChoice): void {
    void editor.setKeys(path, { art, icon, picture, appearance }, 'changing a picture');
  }
</script>

<PicturePicker
  {kind}
  name={name ?? editor.valueAt<string>([...path, 'name'])}
  value={{ art: art ?? ((icon ?? picture) ? undefined : usual), icon, picture, appearance }}
  synonyms={editor.choices.synonyms[kind]}
  files={editor.pictures}
  {onchange}
  onaddfile={() => editor.addPicture()}
/>
