<!-- @component The rules whose triggers name a thing, a character or a room, and the way to add one. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { useEditor } from '../editorState.svelte';
  import Section from '../fields/Section.svelte';
  import { describeTrigger } from '../rules/triggers';

  /** `first` is the trigger of a new one. */
  const { id, first }: { id: string | number; first: string } = $props();
  const editor = useEditor();
  const isRoom = $derived(first.startsWith('player enters'));
  const names = (sentence: string): boolean =>
    isRoom
      ? sentence.endsWith(` enters ${id}`)
      : sentence
          .replace(/ enters .*/, '')
          .split(' ')
          .includes(String(id));
  const rules = $derived(
    (editor.data.rules ?? []).flatMap((rule, index) => {
      const sentence = [rule.on].flat().find(names);
      return sentence ? { index, label: describeTrigger(sentence, editor.options) } : [];
    }),
  );
</script>

<Section title="Rules">
  <div class="stack tight">
    {#each rules as { index, label } (index)}
      <button class="link" onclick={() => editor.select(['rules', index])}>{label}</button>
    {/each}
    <button class="button small add" onclick={() => editor.addRule(first)}><Plus /> Add a rule</button>
  </div>
</Section>
