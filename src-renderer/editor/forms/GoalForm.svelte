<!-- @component An entry of the journal. -->
<script lang="ts">
  import type { ConditionsData } from '../../../src-main/engine/adventure/loader/schema';
  import { useEditor } from '../editorState.svelte';
  import IdList from '../fields/IdList.svelte';
  import Prose from './Prose.svelte';
  import Section from '../fields/Section.svelte';
  import { grouped } from '../options';
  import Conditions from '../rules/Conditions.svelte';
  import Form from './Form.svelte';

  const { index }: { index: number } = $props();
  const editor = useEditor();
  const path = $derived(['journal', index]);
  const [met, when, done] = $derived(
    ['met', 'when', 'done'].map((key) => editor.valueAt<ConditionsData>([...path, key])),
  );
  const set = (key: string, value: unknown): Promise<boolean> => editor.set([...path, key], value, 'changing a goal');
</script>

<Form {path} noun="goal">
  <Prose label="What is wanted, but not how" path={[...path, 'goal']} required />
  <Section title="When the journal lists it">
    <div class="sentence" role="group" aria-label="What must have been seen">
      <b>Once the player has seen</b>
      <IdList
        label="What has been seen"
        value={met}
        options={[...grouped('Rooms', editor.options.rooms), ...editor.options.entities]}
        joiner="or"
        more={met ? 'or…' : 'the start'}
        onchange={(ids) => set('met', ids.length > 1 ? ids : ids[0])}
      />
    </div>
    <Conditions value={when} opening="only if" onchange={(next) => set('when', next)} />
  </Section>
  <Section title="When it is done">
    {#if !done}<p class="note">On winning, unless you add a condition.</p>{/if}
    <Conditions value={done} opening="once" onchange={(next) => set('done', next)} />
  </Section>
</Form>
