<!-- @component Something that the game says: one text, or several versions of which the first that fits is used. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Split from '@lucide/svelte/icons/split';
  import type { ConditionsData } from '../../../src-main/engine/adventure/loader/schema';
  import type { DataPath } from '../../../src-main/engine/authoring/world/worldEdit';
  import { useEditor } from '../editorState.svelte';
  import Conditions from '../rules/Conditions.svelte';
  import Field from '../fields/Field.svelte';
  import Remove from '../fields/Remove.svelte';

  interface Props {
    label: string;
    path: DataPath;
    placeholder?: string;
    required?: boolean;
  }

  type Version = { when?: ConditionsData; say: string; ask?: string };

  const { label, path, placeholder, required }: Props = $props();
  const editor = useEditor();
  const value = $derived(editor.valueAt<string | Version[]>(path));

  async function addVersion(): Promise<void> {
    await editor.saved();
    const versions = typeof value === 'string' ? [{ say: value }] : (value ?? []);
    await editor.set(path, [{ say: versions[0]?.say ?? '…' }, ...versions], 'adding a version');
  }

  function removeVersion(versions: Version[], index: number): Promise<boolean> {
    const rest = versions.toSpliced(index, 1);
    const isPlain = rest.length === 1 && Object.keys(rest[0]).length === 1;
    return editor.set(path, isPlain ? rest[0].say : rest.length > 0 ? rest : undefined, 'removing a version');
  }
</script>

{#if Array.isArray(value)}
  <fieldset class="stack tight">
    <legend class="label">{label} <i>(the first version that fits)</i></legend>
    {#each value as { when, ask }, index (index)}
      <div class="inset stack tight">
        {#if ask !== undefined}<Field label="What the player says" path={[...path, index, 'ask']} required />{/if}
        <div class="line">
          <Field
            label="{label}, version {index + 1}"
            path={[...path, index, 'say']}
            type="prose"
            showsLabel={false}
            required
          />
          {#if value.length > 1 || !required}<Remove
              what="this version"
              onclick={() => removeVersion(value, index)}
            />{/if}
        </div>
        <Conditions
          value={when}
          onchange={(next) => editor.set([...path, index, 'when'], next, 'changing a condition')}
        />
      </div>
    {/each}
    <button class="button small add" onclick={addVersion}><Plus /> Add a version</button>
  </fieldset>
{:else}
  <div class="plain">
    <Field {label} {path} type="prose" {placeholder} {required} />
    {#if value !== undefined}
      <button
        class="vary"
        title="Say something else when a condition holds"
        aria-label="Vary “{label}”"
        onclick={addVersion}
      >
        <Split /> Vary
      </button>
    {/if}
  </div>
{/if}

<style>
  .plain {
    position: relative;
  }

  .plain :global(.label) {
    padding-right: 3.6rem;
  }

  .vary {
    position: absolute;
    top: -0.3rem;
    right: 0;
    display: flex;
    gap: 0.2em;
    align-items: center;
    min-height: 24px;
    color: var(--text-soft);
    font-size: 0.75rem;
  }

  .vary:hover {
    color: var(--accent);
  }

  i {
    font-weight: 400;
  }
</style>
