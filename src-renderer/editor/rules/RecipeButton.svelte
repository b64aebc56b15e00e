<script lang="ts">
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import { useEditor } from '../editorState.svelte';

  const editor = useEditor();
</script>

<button class="button small" onclick={() => (editor.recipesOffered = 'all')}><Puzzle /> Add a puzzle</button>
