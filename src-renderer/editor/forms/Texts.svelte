<!-- @component A list of texts that come and go with their conditions: a room's `notes`, or an ending's. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
  import { useEditor } from '../editorState.svelte';
  import Remove from '../fields/Remove.svelte';
  import Prose from './Prose.svelte';

  interface Props {
    path: DataPath;
    /** What one is called: "sentence". */
    noun: string;
    addLabel: string;
  }

  const { path, noun, addLabel }: Props = $props();
  const editor = useEditor();
  const texts = $derived(editor.valueAt<unknown[]>(path) ?? []);

  function add(): Promise<boolean> {
    return editor.set([...path, texts.length], [{ say: editor.choices.placeholders.sentence }], `adding a ${noun}`);
  }
</script>

{#each texts.keys() as at (at)}
  <div class="line">
    <Prose label="Further {noun} {at + 1}" path={[...path, at]} required />
    <Remove what="{noun} {at + 1}" onclick={() => editor.set([...path, at], undefined, `removing a ${noun}`)} />
  </div>
{/each}
<button class="button small add" onclick={add}><Plus /> {addLabel}</button>
