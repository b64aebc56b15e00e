<!-- @component Something that the game says: one text, or several versions of which the first that fits is used. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import Split from '@lucide/svelte/icons/split';
  import type { Snippet } from 'svelte';
  import type { ConditionsData } from '../../../src-main/engine/adventure/loader/schema';
  import type { DataPath, WorldEdit } from '../../../src-main/engine/authoring/world/worldEdit';
  import { changeAt } from '../edits';
  import { useEditor } from '../editorState.svelte';
  import Conditions from '../rules/Conditions.svelte';
  import Field from '../fields/Field.svelte';
  import Remove from '../fields/Remove.svelte';
  import Again from './Again.svelte';

  interface Props {
    label: string;
    path: DataPath;
    placeholder?: string;
    required?: boolean;
    /** It may be said differently once the player has heard it. */
    spoken?: boolean;
    /** Further fields for the version at a path. */
    more?: Snippet<[DataPath]>;
  }

  type Version = { when?: ConditionsData; say: string; again?: string | string[] };

  const { label, path, placeholder, required, spoken, more }: Props = $props();
  const editor = useEditor();
  const value = $derived(editor.valueAt<string | Version[]>(path));
  /** A text is a list as soon as it has `again`, but with nothing else in it, it is still shown as one text. */
  const only = $derived(
    !more && Array.isArray(value) && value.length === 1 && Object.keys(value[0]).sort().join() === 'again,say'
      ? value[0]
      : undefined,
  );

  function withAgain(again: Version['again']): WorldEdit {
    const say = only?.say ?? value;
    return changeAt(path, again ? [{ say, again }] : say, `changing “${label}”`);
  }

  async function addVersion(): Promise<void> {
    await editor.saved();
    const versions = typeof value === 'string' ? [{ say: value }] : (value ?? []);
    // It goes just before the usual version, so that versions are written in the order in which they are tried.
    const usual = versions.findIndex(({ when }: Version) => !when);
    const at = usual < 0 ? versions.length : usual;
    await editor.set(path, versions.toSpliced(at, 0, { say: versions[at]?.say ?? '…' }), 'adding a version');
  }

  function removeVersion(versions: Version[], index: number): Promise<boolean> {
    const rest = versions.toSpliced(index, 1);
    const isPlain = rest.length === 1 && Object.keys(rest[0]).length === 1;
    return editor.set(path, isPlain ? rest[0].say : rest.length > 0 ? rest : undefined, 'removing a version');
  }
</script>

{#if Array.isArray(value) && !only}
  <fieldset class="stack tight">
    <legend class="label">{label} <i>(the game uses the first version whose conditions hold)</i></legend>
    {#each value as { when, again }, index (index)}
      <div class="inset stack tight">
        {@render more?.([...path, index])}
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
        {#if spoken}<Again
            value={again}
            editFor={(next) => changeAt([...path, index, 'again'], next, `changing “${label}”`)}
          />{/if}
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
    <Field
      {label}
      path={only ? [...path, 0, 'say'] : path}
      type="prose"
      {placeholder}
      required={required || only !== undefined}
    />
    {#if value !== undefined}
      <button
        class="vary"
        title="Say something else when a condition holds"
        aria-label="Add a version of “{label}”"
        onclick={addVersion}
      >
        <Split /> Add a version
      </button>
    {/if}
  </div>
  {#if spoken && value !== undefined}<Again value={only?.again} editFor={withAgain} />{/if}
{/if}

<style>
  .plain {
    position: relative;
  }

  .plain :global(.label) {
    padding-right: 6.6rem;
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
