<script lang="ts">
  import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
  import { useEditor } from '../editorState.svelte';
  import TextInput from '../fields/TextInput.svelte';

  const { path }: { path: DataPath } = $props();
  const editor = useEditor();
</script>

<TextInput
  label="Its id, which the files and saved games know it by"
  value={editor.valueAt<string>([...path, 'id'])}
  required
  whole
  onsave={(id) => editor.edit({ kind: 'change-id', path, id })}
/>
