<!-- @component What is said in place of a text once the player has heard it. There is always a blank for one more. -->
<script lang="ts">
  import type { WorldEdit } from '../../../src-main/engine/authoring/world/worldEdit';
  import { useEditor } from '../editorState.svelte';
  import TextInput from '../fields/TextInput.svelte';

  type Texts = string | string[] | undefined;

  const { value, editFor }: { value: Texts; editFor(value: Texts): WorldEdit } = $props();
  const editor = useEditor();
  const texts = $derived([value ?? []].flat());

  function editAt(index: number, text: string): WorldEdit {
    const next = text ? texts.toSpliced(index, 1, text) : texts.toSpliced(index, 1);
    return editFor(next.length > 1 ? next : next[0]);
  }

  /** The edit may repeat the first text, which must be saved before that is read. */
  async function save(index: number, text: string): Promise<boolean> {
    await editor.saved();
    return editor.edit(editAt(index, text));
  }
</script>

{#each [...texts, undefined] as text, index (index)}
  <TextInput
    label={index === 0 ? 'The second time' : `Time ${index + 2}`}
    value={text}
    placeholder="The same again"
    whole
    editFor={(typed) => editAt(index, typed)}
    onsave={(typed) => save(index, typed)}
  />
{/each}
