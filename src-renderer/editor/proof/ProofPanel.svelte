<!-- @component What a check finds in the world. -->
<script lang="ts">
  import { useEditor } from '../editorState.svelte';

  const editor = useEditor();
</script>

{#each editor.snapshot.findings as finding, index (index)}
  <button class="button" onclick={() => editor.reveal(finding)}>{finding.message}</button>
{/each}
