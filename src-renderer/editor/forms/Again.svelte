<!-- @component What is said in place of a text once the player has heard it. There is always a blank for one more. -->
<script lang="ts">
  import TextInput from '../fields/TextInput.svelte';

  type Texts = string | string[] | undefined;

  const { value, onchange }: { value: Texts; onchange(value: Texts): Promise<boolean> } = $props();
  const texts = $derived([value ?? []].flat());

  function save(index: number, text: string): Promise<boolean> {
    const next = text ? texts.toSpliced(index, 1, text) : texts.toSpliced(index, 1);
    return onchange(next.length > 1 ? next : next[0]);
  }
</script>

{#each [...texts, undefined] as text, index (index)}
  <TextInput
    label={index === 0 ? 'The second time' : `Time ${index + 2}`}
    value={text}
    placeholder="The same again"
    whole
    onsave={(typed) => save(index, typed)}
  />
{/each}
