<script lang="ts">
  import { useEditor } from '../editorState.svelte';
  import Choice from '../fields/Choice.svelte';
  import Field from '../fields/Field.svelte';
  import { labelled, spaced } from '../options';
  import EndingNotes from './EndingNotes.svelte';
  import EndingPicture from './EndingPicture.svelte';
  import Form from './Form.svelte';
  import SoundChoice from '../fields/SoundChoice.svelte';

  const RESULTS = labelled({ won: 'a win', lost: 'a loss', dead: 'a death' });

  const { id }: { id: string } = $props();
  const editor = useEditor();
  const path = $derived(['endings', id]);
</script>

<Form {path} noun="ending" name={spaced(id)}>
  <Field label="The heading of the last page" path={[...path, 'title']} />
  <Field label="What the game says" path={[...path, 'text']} type="prose" required />
  <EndingNotes {id} />
  <div class="columns">
    <Choice
      label="It counts as"
      showsLabel
      value={editor.valueAt([...path, 'result'])}
      options={RESULTS}
      onchoose={(result) => editor.set([...path, 'result'], result, 'changing an ending')}
    />
    <EndingPicture {id} label="Picture" />
    <SoundChoice label="Music" kind="theme" path={['endingMusic', id]} />
  </div>
  <p class="note">To reach it, give a rule the effect “end the game”, and choose this ending there.</p>
</Form>
