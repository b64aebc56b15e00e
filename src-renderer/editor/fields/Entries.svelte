<!-- @component A map whose keys are the author's own words, such as topics. Each entry folds away. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Trash from '@lucide/svelte/icons/trash-2';
  import type { Snippet } from 'svelte';
  import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
  import { useEditor } from '../editorState.svelte';
  import TextInput from './TextInput.svelte';

  interface Props {
    path: DataPath;
    /** What one is called: "topic". */
    noun: string;
    keyLabel: string;
    /** A new entry takes the first of these that is free. */
    newKeys: readonly string[];
    newValue: unknown;
    entry: Snippet<[DataPath]>;
  }

  const { path, noun, keyLabel, newKeys, newValue, entry }: Props = $props();
  const editor = useEditor();
  const keys = $derived(Object.keys(editor.valueAt<object>(path) ?? {}));
  let open: number | undefined = $state();
  let fresh: number | undefined = $state();

  async function add(): Promise<void> {
    const key = newKeys.find((candidate) => !keys.includes(candidate)) ?? `${newKeys[0]} ${keys.length + 1}`;
    if (await editor.set([...path, key], newValue, `adding a ${noun}`)) open = fresh = keys.indexOf(key);
  }
</script>

<div class="stack tight">
  {#each keys as key, index (index)}
    <div class="inset stack">
      <div class="line">
        <button
          class="key"
          aria-expanded={open === index}
          onclick={() => ([open, fresh] = [open === index ? undefined : index, undefined])}
        >
          {key}
        </button>
        <button
          class="button small quiet"
          aria-label="Delete the {noun} “{key}”"
          onclick={async () => (await editor.edit({ kind: 'delete', path: [...path, key] })) && (open = undefined)}
        >
          <Trash />
        </button>
      </div>
      {#if open === index}
        <TextInput
          label={keyLabel}
          value={key}
          required
          whole
          isFresh={fresh === index}
          editFor={(name) => ({ kind: 'rename', path: [...path, key], name })}
        />
        {@render entry([...path, key])}
      {/if}
    </div>
  {/each}
  <button class="button small add" onclick={add}><Plus /> Add a {noun}</button>
</div>

<style>
  div.inset.stack {
    padding-block: 0.1rem;
  }

  div.inset.stack:has([aria-expanded='true'].key) {
    padding-bottom: 0.6rem;
  }

  .key {
    flex: 1;
    min-width: 0;
    min-height: 1.9rem;
    overflow: hidden;
    text-align: start;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .key::before {
    display: inline-block;
    margin-right: 0.5em;
    border: 0.3em solid transparent;
    border-right: 0;
    border-left: 0.45em solid var(--text-soft);
    content: '';
  }

  .key[aria-expanded='true']::before {
    rotate: 90deg;
  }
</style>
