<!-- @component What is known about the world, always in sight. -->
<script lang="ts">
  import { useEditor } from '../editorState.svelte';

  const editor = useEditor();
</script>

<p role="status">{editor.snapshot.findings[0]?.message ?? ''}</p>
