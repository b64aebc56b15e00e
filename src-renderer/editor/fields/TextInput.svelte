<!-- @component A text that is saved as it is typed, or with `whole` only once the author has finished with it. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { WorldEdit } from '../../../src-main/engine/authoring/world/worldEdit';
  import { useEditor } from '../editorState.svelte';

  /** A pause in the typing, after which it is saved. */
  const PAUSE_MS = 400;

  interface Props {
    label: string;
    value: string | number | undefined;
    showsLabel?: boolean;
    type?: 'text' | 'number' | 'prose';
    placeholder?: string;
    /** Emptied, it is not saved, and its text comes back when it is left. */
    required?: boolean;
    whole?: boolean;
    /** It takes the focus, with its text selected. */
    isFresh?: boolean;
    /** The edit that saves a text. With this, not even a crash loses what has been typed. */
    editFor?(text: string): WorldEdit;
    /** Its saves are undone as one. */
    group?: string;
    /** For what takes more than one edit. @returns whether it was saved */
    onsave?(text: string): Promise<boolean>;
  }

  const {
    label,
    value,
    showsLabel = true,
    type = 'text',
    placeholder,
    required,
    whole,
    isFresh,
    editFor,
    group,
    onsave = async (typed) => editFor !== undefined && editor.edit(editFor(typed), group),
  }: Props = $props();
  const editor = useEditor();
  const stored = $derived(String(value ?? ''));
  let text = $state(untrack(() => stored));
  let isUnsaved = false;
  let saving = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  const words = (some: string): string => some.trim().replace(/\s+/g, ' ');

  // What is saved comes back trimmed, and must not take away the space that was just typed.
  $effect(() => {
    if (words(stored) !== words(untrack(() => text)) && !isUnsaved && saving === 0) text = stored;
  });

  function oninput({ currentTarget }: { currentTarget: HTMLInputElement | HTMLTextAreaElement }): void {
    [text, isUnsaved] = [currentTarget.value, true];
    clearTimeout(timer);
    if (!whole) timer = setTimeout(save, PAUSE_MS);
    if (editFor) editor.keepPending(required && text.trim() === '' ? undefined : editFor(text.trim()));
  }

  async function save(): Promise<void> {
    clearTimeout(timer);
    if (!isUnsaved || (required && text.trim() === '')) return;
    isUnsaved = false;
    saving++;
    const isSaved = await onsave(text.trim());
    saving--;
    // Prose that was refused stays, so that it is not lost.
    if (whole && !isUnsaved && (!isSaved || words(stored) !== words(text))) text = stored;
  }

  function onblur(): void {
    if (required && text.trim() === '') [text, isUnsaved] = [stored, false];
    else void save();
  }

  function takeFocus(field: HTMLInputElement | HTMLTextAreaElement): void {
    if (!isFresh) return;
    field.focus();
    field.select();
    field.closest('.inset')?.scrollIntoView({ block: 'nearest' });
  }

  onDestroy(() => clearTimeout(timer));
</script>

<svelte:window onblur={save} onbeforeunload={() => void save()} />

{#snippet field()}
  {const shared = $derived({
    class: 'field',
    'aria-label': label,
    value: text,
    placeholder,
    onchange: save,
    onblur,
    oninput,
  })}
  {#if type === 'prose'}
    <textarea {...shared} {@attach takeFocus}></textarea>
  {:else}
    <input {type} {...shared} {@attach takeFocus} />
  {/if}
{/snippet}

{#if showsLabel}
  <label class="stack tight"><span class="label" aria-hidden="true">{label}</span>{@render field()}</label>
{:else}
  {@render field()}
{/if}
