<script lang="ts">
  import { useEditor } from '../editorState.svelte';
  import Choice from '../fields/Choice.svelte';
  import Field from '../fields/Field.svelte';
  import { labelled, spaced } from '../options';
  import Form from './Form.svelte';

  const SORTS = labelled({ number: 'a number', list: 'one of a list of words' });

  const { id }: { id: string } = $props();
  const editor = useEditor();
  const path = $derived(['variables', id]);
  const isList = $derived(Array.isArray(editor.valueAt(path)));
</script>

<Form {path} noun="variable" name={spaced(id)}>
  <Choice
    label="It is"
    showsLabel
    value={isList ? 'list' : 'number'}
    options={SORTS}
    onchoose={(sort) => editor.set(path, sort === 'list' ? ['small', 'large'] : { to: 10 }, 'changing a variable')}
  />
  {#if isList}
    <Field label="The words, with commas between them. It starts as the first" {path} type="words" required />
  {:else}
    <div class="columns">
      <Field label="At least" path={[...path, 'from']} type="number" placeholder="0" />
      <Field label="At most" path={[...path, 'to']} type="number" required />
      <Field
        label="It starts as"
        path={[...path, 'start']}
        type="number"
        placeholder={String(editor.valueAt([...path, 'from']) ?? 0)}
      />
    </div>
  {/if}
  <p class="note">Rules can test it and change it. To show it in any text, write <code>{`{${id}}`}</code>.</p>
</Form>
