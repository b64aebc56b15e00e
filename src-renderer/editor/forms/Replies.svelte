<script lang="ts">
  import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
  import { useEditor } from '../editorState.svelte';
  import Entries from '../fields/Entries.svelte';
  import Prose from './Prose.svelte';

  const VERBS = ['smell', 'listen', 'taste', 'touch', 'push', 'pull', 'kick', 'climb', 'shake', 'kiss', 'sing'];

  const { path }: { path: DataPath } = $props();
  const { placeholders } = useEditor().choices;
</script>

<span class="label">Replies to commands that change nothing</span>
<Entries
  path={[...path, 'replies']}
  noun="reply"
  keyLabel="To these verbs, with commas between them"
  newKeys={VERBS}
  newValue={placeholders.reply}
>
  {#snippet entry(at)}<Prose label="The game says" path={at} required spoken />{/snippet}
</Entries>
