<!-- @component The form of whatever is selected. Each entry gets a form of its own, so nothing typed can land in another. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useEditor } from '../editorState.svelte';
  import CharacterForm from './CharacterForm.svelte';
  import EndingForm from './EndingForm.svelte';
  import GoalForm from './GoalForm.svelte';
  import HintForm from './HintForm.svelte';
  import PassageForm from './PassageForm.svelte';
  import RoomForm from './RoomForm.svelte';
  import RuleForm from './RuleForm.svelte';
  import ThingForm from './ThingForm.svelte';
  import VariableForm from './VariableForm.svelte';
  import WorldForm from './WorldForm.svelte';

  const BY_INDEX = {
    rooms: RoomForm,
    things: ThingForm,
    characters: CharacterForm,
    rules: RuleForm,
    hints: HintForm,
    journal: GoalForm,
  };
  const BY_ID = { variables: VariableForm, endings: EndingForm };

  /** What to show for a section that has no entries. */
  const { empty }: { empty?: Snippet } = $props();
  const editor = useEditor();
</script>

{#each [editor.selection] as path (path.join())}
  {const [section, key, , direction] = $derived(path)}
  {const exit = $derived(
    direction && editor.world.rooms[Number(key)]?.exits.find((one) => one.direction === direction),
  )}
  <section class="panel" aria-label="Form">
    {#if path.length === 0}
      <WorldForm />
    {:else if path.length === 1 || editor.valueAt(path) === undefined}
      {@render empty?.()}
    {:else if exit}
      <PassageForm {exit} />
    {:else if typeof key === 'number'}
      {const Form = $derived(BY_INDEX[section as keyof typeof BY_INDEX])}
      <Form index={key} />
    {:else}
      {const Form = $derived(BY_ID[section as keyof typeof BY_ID])}
      <Form id={key} />
    {/if}
  </section>
{/each}

<style>
  section {
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 50rem);
    justify-content: center;
    padding: 0.6rem 0.9rem 1.2rem;
    overflow: hidden auto;
  }
</style>
