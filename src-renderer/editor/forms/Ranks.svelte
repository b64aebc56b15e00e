<!-- @component The titles that a score earns. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { useEditor } from '../editorState.svelte';
  import Field from '../fields/Field.svelte';
  import Remove from '../fields/Remove.svelte';

  const PATH = ['score', 'ranks'];

  const editor = useEditor();
  const ranks = $derived(editor.data.score?.ranks ?? []);

  function add(): Promise<boolean> {
    const last = ranks.at(-1);
    const rank = last ? { from: last.from + 10, title: 'Expert' } : { from: 0, title: 'Beginner' };
    return editor.set([...PATH, ranks.length], rank, 'adding a rank');
  }
</script>

<div class="stack tight" role="group" aria-label="Ranks">
  <span class="label">Ranks</span>
  {#each ranks.keys() as index (index)}
    <div class="sentence">
      From
      <Field
        label="Points for rank {index + 1}"
        path={[...PATH, index, 'from']}
        type="number"
        showsLabel={false}
        required
      />
      the player is
      <Field label="Rank {index + 1}" path={[...PATH, index, 'title']} showsLabel={false} required />
      <Remove what="rank {index + 1}" onclick={() => editor.set([...PATH, index], undefined, 'removing a rank')} />
    </div>
  {/each}
  <button class="button small add" onclick={add}><Plus /> Add a rank</button>
</div>
