<!-- @component The `details` of a room or of the world. -->
<script lang="ts">
  import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
  import { useEditor } from '../editorState.svelte';
  import Entries from '../fields/Entries.svelte';
  import Detail from './Detail.svelte';

  const { path }: { path: DataPath } = $props();
  const editor = useEditor();
</script>

<p class="note">What the description mentions, and a player might look at, but no puzzle needs.</p>
<Entries
  path={[...path, 'details']}
  noun="detail"
  keyLabel="Its names, with commas between them"
  newKeys={['detail']}
  newValue={editor.choices.placeholders.thing}
>
  {#snippet entry(at)}<Detail path={at} />{/snippet}
</Entries>
