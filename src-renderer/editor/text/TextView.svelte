<!-- @component The world's files as text. -->
<script lang="ts">
  import { useEditor } from '../editorState.svelte';

  const editor = useEditor();
  const file = $derived(editor.place?.file ?? 'World.yaml');
</script>

<textarea
  class="field"
  aria-label={file}
  value={editor.snapshot.texts[file]}
  onchange={({ currentTarget }) => editor.edit({ kind: 'write', file, text: currentTarget.value })}></textarea>
