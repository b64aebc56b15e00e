<!-- @component One detail of scenery. It is a plain text until it is given anything more. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { tick } from 'svelte';
  import type { ConditionsData } from '../../../src-main/engine/adventure/loader/schema';
  import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
  import { useEditor } from '../editorState.svelte';
  import { firstName } from '../picture/arrangement';
  import Conditions from '../rules/Conditions.svelte';
  import Looks from './Looks.svelte';
  import Prose from './Prose.svelte';
  import Replies from './Replies.svelte';

  const { path }: { path: DataPath } = $props();
  const editor = useEditor();
  const hasKeys = $derived(editor.valueAt([...path, 'text']) !== undefined);
  let more: HTMLElement | undefined = $state();

  async function expand(): Promise<void> {
    await editor.saved();
    await editor.set(path, { text: editor.valueAt(path) }, 'changing a detail');
    await tick();
    more?.querySelector('button')?.focus();
  }
</script>

<Prose label="What the player sees" path={hasKeys ? [...path, 'text'] : path} required />
{#if hasKeys}
  <div class="stack" bind:this={more}>
    {#if path[0] === 'rooms'}
      <Looks {path} kind="fixture" usual={undefined} name={firstName(String(path.at(-1)))} />
      <Conditions
        value={editor.valueAt<ConditionsData>([...path, 'when'])}
        opening="it is there only if"
        onchange={(when) => editor.set([...path, 'when'], when, 'changing a detail')}
      />
    {/if}
    <Replies {path} />
  </div>
{:else}
  <button class="button small add" onclick={expand}>
    <Plus />
    {path[0] === 'rooms' ? 'Give it a picture or replies' : 'Give it replies'}
  </button>
{/if}
