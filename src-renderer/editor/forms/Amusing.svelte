<!-- @component The things to try that AMUSING lists after a win. There is always a blank for one more. -->
<script lang="ts">
  import { changeAt } from '../edits';
  import { useEditor } from '../editorState.svelte';
  import TextInput from '../fields/TextInput.svelte';

  const editor = useEditor();
</script>

<div class="stack tight" role="group" aria-label="Things to try">
  <p class="note">After a win, AMUSING asks “Have you tried…”, and lists these.</p>
  {#each [...(editor.data.amusing ?? []), undefined] as text, index (index)}
    <TextInput
      label="Something to try, {index + 1}"
      value={text}
      placeholder="kissing the dragon?"
      whole
      editFor={(typed) => changeAt(['amusing', index], typed || undefined, 'changing the things to try')}
    />
  {/each}
</div>
