<!-- @component What unlocks a door or a container, and where that is. -->
<script lang="ts">
  import { useEditor } from '../editorState.svelte';
  import Choice from '../fields/Choice.svelte';
  import { isItem } from '../options';

  const { index }: { index: number } = $props();
  const editor = useEditor();
  const things = $derived(editor.data.things ?? []);
  const thing = $derived(things[index]);
  const key = $derived(things.findIndex(({ id }) => String(id) === String(thing.key)));
  const keys = $derived([
    ...editor.options.things((other) => isItem(other) && other !== thing),
    { value: ':new', label: 'a new key' },
  ]);

  function choose(id: string): Promise<boolean> {
    if (id === ':new') return editor.edit({ kind: 'lock', thing: index });
    return editor.set(['things', index, 'key'], id || undefined, 'changing a key');
  }
</script>

<div class="columns">
  <Choice
    label="It is unlocked by"
    showsLabel
    value={thing.key}
    options={keys}
    none="a rule, and no key"
    onchoose={choose}
  />
  {#if key >= 0}
    <Choice
      label="The key starts"
      showsLabel
      value={things[key].in}
      options={editor.options.places(thing.key, false)}
      onchoose={(place) => editor.setKeys(['things', key], { in: place, worn: undefined }, 'moving a key')}
    />
  {/if}
</div>
