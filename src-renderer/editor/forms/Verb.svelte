<!-- @component One entry of `verbs`, with its replies for each sort of noun, which are kept under the world's `replies`. -->
<script lang="ts">
  import { useEditor } from '../editorState.svelte';
  import AddMenu from '../fields/AddMenu.svelte';
  import Field from '../fields/Field.svelte';
  import Remove from '../fields/Remove.svelte';
  import { labelled, spaced } from '../options';

  // prettier-ignore
  const CASES: Readonly<Record<string, string>> = {
    alone: 'by itself', words: 'with any words', any: 'with anything', thing: 'with a thing',
    item: 'with a thing that can be carried', scenery: 'with a fixed thing or scenery', person: 'with a character',
    monster: 'with a monster', body: 'with someone beaten', self: 'with the player', pair: 'with two things',
    'to-item': 'when the second can be carried', 'to-scenery': 'when the second is fixed',
    'to-person': 'when the second is a character', 'to-monster': 'when the second is a monster',
    'to-body': 'when the second is someone beaten', 'to-self': 'when the second is the player',
  };

  const { index }: { index: number } = $props();
  const editor = useEditor();
  const path = $derived(['verbs', index]);
  const id = $derived(String(editor.valueAt([...path, 'id'])));
  const name = $derived(spaced(id));
  const cases = $derived(Object.keys(CASES).filter((one) => editor.data.replies?.[`${id}.${one}`] !== undefined));

  async function remove(): Promise<void> {
    const replies = Object.hasOwn(editor.choices.stockVerbReplies, id) ? [] : cases;
    const changes = [{ path }, ...replies.map((one) => ({ path: ['replies', `${id}.${one}`] }))];
    const refusal = `A rule or a reply still uses the verb “${name}”. Change or delete that first.`;
    if (!(await editor.edit({ kind: 'change', label: 'removing a verb', changes }))) editor.refusal = refusal;
  }
</script>

<div class="inset stack tight" role="group" aria-label={name}>
  <div class="line">
    <Field label="Other words for “{name}”, with commas between" path={[...path, 'words']} type="words" />
    <Remove what="the verb “{name}”" onclick={remove} />
  </div>
  <Field
    label="Unusual words after it, where X and Y are things"
    path={[...path, 'shapes']}
    type="words"
    placeholder="X upside down, X like Y"
  />
  <Field label="What the game says when no rule applies" path={[...path, 'reply']} placeholder="Nothing happens." />
  {#each cases as one (one)}
    {const at = $derived(['replies', `${id}.${one}`])}
    <div class="line">
      <Field label="What it says {CASES[one]}" path={at} required />
      <Remove what="what it says {CASES[one]}" onclick={() => editor.set(at, undefined, 'removing a reply')} />
    </div>
  {/each}
  <AddMenu
    label="Add a reply for when it is used…"
    options={labelled(CASES).filter(({ value }) => !cases.includes(value))}
    onchoose={(one) => editor.set(['replies', `${id}.${one}`], editor.choices.placeholders.reply, 'adding a reply')}
  />
</div>
