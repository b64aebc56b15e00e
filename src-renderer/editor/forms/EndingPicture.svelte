<script lang="ts">
  import { useEditor } from '../editorState.svelte';
  import Choice from '../fields/Choice.svelte';
  import { named } from '../options';

  const { id, label }: { id: string; label: string } = $props();
  const editor = useEditor();
</script>

<Choice
  {label}
  showsLabel
  value={editor.data.endingArt?.[id]}
  options={named(editor.choices.endingScenes)}
  none="the usual one"
  onchoose={(scene) => editor.set(['endingArt', id], scene || undefined, 'changing a picture')}
/>
