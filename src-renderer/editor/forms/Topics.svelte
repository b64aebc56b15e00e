<script lang="ts">
  import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
  import { useEditor } from '../editorState.svelte';
  import Entries from '../fields/Entries.svelte';
  import Topic from './Topic.svelte';

  const { path }: { path: DataPath } = $props();
  const { placeholders } = useEditor().choices;
</script>

<Entries
  path={[...path, 'topics']}
  noun="topic"
  keyLabel="What it is about, in a word or two"
  newKeys={['this place']}
  newValue={{ ask: placeholders.question, say: placeholders.answer }}
>
  {#snippet entry(at)}<Topic path={at} />{/snippet}
</Entries>
