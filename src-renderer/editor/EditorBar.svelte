<!-- @component The editor's tabs, and what can be done to the world as a whole. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import Check from '@lucide/svelte/icons/check';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import FileText from '@lucide/svelte/icons/file-text';
  import KeyRound from '@lucide/svelte/icons/key-round';
  import MapIcon from '@lucide/svelte/icons/map';
  import Play from '@lucide/svelte/icons/play';
  import Puzzle from '@lucide/svelte/icons/puzzle';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Share from '@lucide/svelte/icons/share';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import Undo from '@lucide/svelte/icons/undo-2';
  import Users from '@lucide/svelte/icons/users';
  import { onMount } from 'svelte';
  import { useEditor } from './editorState.svelte';
  import ShareDialog from './ShareDialog.svelte';

  const TABS = [
    ['map', 'Map', MapIcon],
    ['things', 'Things', KeyRound],
    ['characters', 'Characters', Users],
    ['rules', 'Rules', Puzzle],
    ['story', 'Story', BookOpen],
    ['proof', 'Proof', ShieldCheck],
    ['text', 'Text', FileText],
  ] as const;

  const { onback }: { onback: () => void } = $props();
  const editor = useEditor();
  const { undo, redo, world } = $derived(editor.snapshot);
  let isSharing = $state(false);
  let heading: HTMLElement;

  onMount(() => heading.focus());

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
    const tabs = [...event.currentTarget.parentElement!.querySelectorAll<HTMLElement>('button:enabled')];
    const at = tabs.indexOf(event.currentTarget);
    const to = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    tabs.at(to)?.click();
    tabs.at(to)?.focus();
  }
</script>

<div class="bar">
  <div class="name">
    <button class="button quiet" aria-label="Back" title="Back. Your work is saved." onclick={onback}>
      <ChevronLeft />
    </button>
    <h1 bind:this={heading} tabindex="-1">{world?.data.title ?? 'A world to mend'}</h1>
    {#if !editor.refusal}<span class="saved" title="Every change is saved as you make it"><Check /> Saved</span>{/if}
  </div>
  <div class="tabs" role="tablist" aria-label="Parts of the world">
    {#each TABS as [tab, label, Icon] (tab)}
      <button
        id="editor-tab-{tab}"
        role="tab"
        aria-selected={editor.tab === tab}
        aria-controls="editor-tab"
        tabindex={editor.tab === tab ? 0 : -1}
        disabled={!world && tab !== 'text'}
        onclick={() => editor.showTab(tab)}
        {onkeydown}
      >
        <Icon />{label}
      </button>
    {/each}
  </div>
  <div class="actions">
    <button
      class="button quiet"
      aria-label="Undo"
      title="Undo {undo ?? ''}"
      disabled={!undo}
      onclick={() => editor.undo()}
    >
      <Undo />
    </button>
    <button
      class="button quiet"
      aria-label="Redo"
      title="Redo {redo ?? ''}"
      disabled={!redo}
      onclick={() => editor.redo()}
    >
      <Redo />
    </button>
    <button class="button" aria-pressed={editor.isHelpOpen} onclick={() => (editor.isHelpOpen = !editor.isHelpOpen)}>
      <CircleHelp /> <span>Help</span>
    </button>
    <button class="button" disabled={!world} onclick={() => (isSharing = true)}><Share /> <span>Share</span></button>
    <button class="button primary" disabled={!world} onclick={() => editor.play()}><Play /> Play</button>
  </div>
</div>
{#if isSharing}<ShareDialog onclose={() => (isSharing = false)} />{/if}

<style>
  .bar,
  .name,
  .tabs,
  .actions {
    display: flex;
    gap: 0.25rem;
    align-items: center;
  }

  .bar {
    flex-wrap: wrap;
    column-gap: 0.6rem;
    font-size: min(0.92rem, 3.6vh);
  }

  .name {
    flex: 1 1 2.4rem;
    min-width: 0;
  }

  h1 {
    overflow: hidden;
    color: var(--accent);
    font-size: 1.25em;
    line-height: 1.5;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .saved {
    display: flex;
    gap: 0.2em;
    align-items: center;
    margin-left: 0.4em;
    color: var(--text-soft);
    font-size: 0.8em;
  }

  .tabs {
    flex-wrap: wrap;
    gap: 0;
    padding: 0.15rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--surface);
  }

  [role='tab'] {
    display: flex;
    gap: 0.35em;
    align-items: center;
    padding: 0.25em 0.7em;
    border-radius: 0.3rem;
    color: var(--text-soft);
    font-weight: 550;
  }

  [role='tab']:hover:enabled {
    color: var(--accent);
  }

  [role='tab']:disabled {
    opacity: 0.4;
  }

  [role='tab'][aria-selected='true'] {
    background: var(--raised);
    box-shadow: inset 0 -2px var(--accent);
    color: var(--accent);
  }

  .actions {
    margin-left: auto;
  }

  .actions .button {
    padding-inline: 0.65em;
  }

  @container window (width < 68rem) {
    .saved,
    [role='tab'] :global(svg) {
      display: none;
    }
  }
</style>
