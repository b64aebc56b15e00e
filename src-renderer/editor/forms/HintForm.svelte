<script lang="ts">
  import { useEditor } from '../editorState.svelte';
  import Choice from '../fields/Choice.svelte';
  import Field from '../fields/Field.svelte';
  import Form from './Form.svelte';

  const { index }: { index: number } = $props();
  const editor = useEditor();
  const path = $derived(['hints', index]);
  const set = (key: string, id: string): Promise<boolean> =>
    editor.set([...path, key], id || undefined, 'changing a hint');
</script>

<Form {path} noun="hint">
  <Choice
    label="It helps with"
    showsLabel
    value={editor.valueAt([...path, 'for'])}
    options={editor.options.puzzles}
    onchoose={(id) => set('for', id)}
  />
  <Field label="First, a nudge" path={[...path, 'nudge']} type="prose" required />
  <Field label="Then, what to do" path={[...path, 'goal']} type="prose" required />
  <Choice
    label="A clue to look at before either"
    showsLabel
    value={editor.valueAt([...path, 'clue'])}
    options={editor.options.entities}
    none="none"
    onchoose={(id) => set('clue', id)}
  />
  <p class="note">The game works out hints by itself, and gives the very command last. Your own words are better.</p>
</Form>
