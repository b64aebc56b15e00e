<!-- @component Rewords the game's own sentences, which are found by the words in them. -->
<script lang="ts">
  import { useEditor } from '../editorState.svelte';
  import Field from '../fields/Field.svelte';
  import Remove from '../fields/Remove.svelte';

  const MOST_FOUND = 6;

  const editor = useEditor();
  const ofVerbs = Object.entries(editor.choices.stockVerbReplies).flatMap(([verb, replies]) =>
    Object.entries(replies).map(([name, text]) => [`${verb}.${name}`, text]),
  );
  const stock: Readonly<Record<string, string | undefined>> = {
    ...editor.choices.stockReplies,
    ...Object.fromEntries(ofVerbs),
  };
  let query = $state('');
  let list: HTMLElement;

  /** The replies of the world's own verbs are shown with those verbs. */
  const isOfOwnVerb = (id: string): boolean =>
    !stock[id] && (editor.data.verbs ?? []).some((verb) => id.startsWith(`${verb.id}.`));
  const reworded = $derived(Object.keys(editor.data.replies ?? {}).filter((id) => !isOfOwnVerb(id)));
  const found = $derived.by(() => {
    const words = query.toLowerCase().match(/[\p{L}]+/gu);
    if (!words) return [];
    const fits = (id: string): boolean => words.every((word) => `${id} ${stock[id]}`.toLowerCase().includes(word));
    return Object.keys(stock).filter((id) => !reworded.includes(id) && fits(id));
  });

  async function reword(id: string): Promise<void> {
    if (!(await editor.set(['replies', id], stock[id], 'rewording a sentence'))) return;
    query = '';
    [...list.querySelectorAll<HTMLInputElement>('input, textarea')].at(-1)?.select();
  }
</script>

<div class="stack tight" bind:this={list}>
  {#each reworded as id (id)}
    {const original = $derived(stock[id] ? `“${stock[id]}”` : `the reply ${id}`)}
    <div class="line">
      <Field label="In place of {original}" path={['replies', id]} required />
      <Remove
        what="the rewording of {original}"
        onclick={() => editor.set(['replies', id], undefined, 'restoring a sentence')}
      />
    </div>
  {/each}
</div>
<label class="stack tight">
  <span class="label">Find a sentence to reword</span>
  <input class="field" type="search" placeholder="pitch dark" bind:value={query} />
</label>
<div class="stack tight">
  {#each found.slice(0, MOST_FOUND) as id (id)}<button class="link" onclick={() => reword(id)}>
      {stock[id]}{#if id.includes('.')}&nbsp;<small>({id.replace('.', ', ')})</small>{/if}
    </button>{/each}
  <p class="note" role="status">
    {#if found.length > MOST_FOUND}And {found.length - MOST_FOUND} more: type another word.{:else if query.trim() && found.length === 0}No
      sentence has those words.{:else}Words in braces are filled in by the game.{/if}
  </p>
</div>
