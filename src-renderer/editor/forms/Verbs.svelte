<!-- @component The world's own verbs. -->
<script lang="ts">
  import { useEditor } from '../editorState.svelte';
  import Field from '../fields/Field.svelte';
  import Remove from '../fields/Remove.svelte';
  import { spaced } from '../options';

  const editor = useEditor();
  const verbs = $derived(editor.data.verbs ?? []);

  async function remove(index: number, name: string): Promise<void> {
    if (!(await editor.set(['verbs', index], undefined, 'removing a verb')))
      editor.refusal = `A rule or a reply still uses the verb “${name}”. Change or delete that first.`;
  }
</script>

<p class="note">A verb that the game does not know is added here when you type it in a rule.</p>
{#each verbs as { id }, index (index)}
  <div class="inset stack tight" role="group" aria-label={spaced(id)}>
    <div class="line">
      <Field
        label="Other words for “{spaced(id)}”, with commas between"
        path={['verbs', index, 'words']}
        type="words"
      />
      <Remove what="the verb “{spaced(id)}”" onclick={() => remove(index, spaced(id))} />
    </div>
    <Field
      label="What the game says when no rule applies"
      path={['verbs', index, 'reply']}
      placeholder="Nothing happens."
    />
  </div>
{/each}
