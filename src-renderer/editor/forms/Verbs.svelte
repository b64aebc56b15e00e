<!-- @component The world's own verbs, and what it adds to the game's. -->
<script lang="ts">
  import { useEditor } from '../editorState.svelte';
  import TextInput from '../fields/TextInput.svelte';
  import { idFrom } from '../rules/clauses';
  import Verb from './Verb.svelte';

  const editor = useEditor();
  const verbs = $derived(editor.data.verbs ?? []);

  async function add(typed: string): Promise<boolean> {
    const id = idFrom(typed);
    if (typed === '' || verbs.some((verb) => String(verb.id) === id)) return false;
    return editor.set(['verbs', verbs.length], { id }, 'adding a verb');
  }
</script>

<p class="note">A verb that the game does not know is also added here when you type it in a rule.</p>
{#each verbs as { id }, index (id)}<Verb {index} />{/each}
<TextInput label="Add a verb, or add to one of the game’s" value="" placeholder="yodel" whole onsave={add} />
