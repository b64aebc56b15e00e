<!-- @component The texts that a player is sure to read, and that the author has not written yet. -->
<script lang="ts">
  import { useEditor } from './editorState.svelte';

  const MOST_NAMED = 5;
  const STORY = [
    ['Start.txt', 'the opening'],
    ['EndWin.txt', 'the words on winning'],
  ] as const;

  const { onchoose }: { onchoose: () => void } = $props();
  const editor = useEditor();
  const unwritten = $derived([
    ...STORY.flatMap(([file, label]) =>
      editor.snapshot.texts[file].trim() === editor.choices.emptyStory[file] ? { label, path: [] } : [],
    ),
    ...editor.world.rooms.flatMap(({ description }, at) =>
      description === editor.choices.placeholders.description
        ? { label: `the description of ${editor.data.rooms[at].name}`, path: ['rooms', at] }
        : [],
    ),
  ]);
</script>

{#if unwritten.length > 0}
  <p class="note">
    Not written yet:
    {#each unwritten.slice(0, MOST_NAMED) as { label, path }, at (at)}
      {at > 0 ? ', ' : ''}<button class="link" onclick={() => (editor.select(path), onchoose())}>{label}</button>
    {/each}{unwritten.length > MOST_NAMED ? `, and ${unwritten.length - MOST_NAMED} more.` : '.'}
  </p>
{/if}

<style>
  p {
    margin-top: 0.7rem;
  }
</style>
