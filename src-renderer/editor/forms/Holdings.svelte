<!-- @component What a character starts with, and a way for the player to get what nothing hands over yet. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import type { ThingData } from '../../../src-main/engine/adventure/loader/schema';
  import { useEditor } from '../editorState.svelte';
  import { capitalised, theName } from '../options';
  import { unobtainable } from '../rules/unobtainable';
  import Contents from './Contents.svelte';

  const { index }: { index: number } = $props();
  const editor = useEditor();
  const character = $derived((editor.data.characters ?? [])[index]);
  const withheld = $derived(unobtainable(editor.data).filter((thing) => String(thing.in) === String(character.id)));

  async function handOver(thing: ThingData): Promise<void> {
    const topic = {
      ask: `May I have ${theName(thing)}?`,
      needs: { at: { [thing.id]: character.id } },
      do: [{ move: thing.id, to: 'bag' }],
      say: `You are given ${theName(thing)}.`,
    };
    let key = thing.name;
    for (let count = 2; character.topics?.[key] !== undefined; count++) key = `${thing.name} ${count}`;
    if (await editor.set(['characters', index, 'topics', key], topic, 'adding a topic'))
      editor.tell(`${capitalised(theName(character))} has a new topic, “${key}”, under Conversation.`);
  }
</script>

<Contents place={character.id} />
{#each withheld as thing (thing.id)}
  <div class="row" role="group" aria-label={thing.name}>
    <p class="note">No rule or topic hands over {theName(thing)} yet.</p>
    <button class="button small add" onclick={() => handOver(thing)}><Plus /> Let the player ask for it</button>
  </div>
{/each}
