<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import ChevronLeft from '@lucide/svelte/icons/chevron-left';
  import Play from '@lucide/svelte/icons/play';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Save from '@lucide/svelte/icons/save';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { onMount } from 'svelte';
  import type { LIMITS } from '../../src-main/engine/core/limits';
  import MazeTile from '../maze/MazeTile.svelte';
  import { isDialogOpen, isScreenKey } from '../dom/keys';
  import EditorBoard from './EditorBoard.svelte';
  import MazeVerdict from './MazeVerdict.svelte';
  import NumberField from './NumberField.svelte';
  import { BRUSHES } from './painting';
  import type { MazeEditorState } from './mazeEditorState.svelte';

  const LONGEST_SIDE: (typeof LIMITS)['mapSide'] = 200;
  const MOST_STEPS = 999_999;

  const { editor, onback }: { editor: MazeEditorState; onback: () => void } = $props();
  const id = $props.id();

  // A test game takes over from any search that was under way.
  onMount(() => void (editor.appraisal ?? editor.appraise()));

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Escape' && isScreenKey(event)) return onback();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || isDialogOpen()) return;
    const key = event.key.toLowerCase();
    if (key === 'z' && !event.shiftKey) editor.undo();
    else if (key === 'z' || key === 'y') editor.redo();
    else if (key === 's') void editor.save();
    else if (key === 'enter') void editor.test();
    else return;
    event.preventDefault();
  }
</script>

<svelte:window {onkeydown} />

<main>
  <div class="bar">
    <button class="button quiet" onclick={onback}><ChevronLeft /> <span class="label">Back</span></button>
    <h1>Maze editor</h1>
    <button class="button quiet" title="Undo" disabled={!editor.canUndo} onclick={() => editor.undo()}>
      <Undo /> <span class="label">Undo</span>
    </button>
    <button class="button quiet" title="Redo" disabled={!editor.canRedo} onclick={() => editor.redo()}>
      <Redo /> <span class="label">Redo</span>
    </button>
    <button class="button" disabled={!editor.isPlayable} onclick={() => editor.test()}><Play /> Test</button>
    <button
      class={['button save', { primary: !editor.isSaved }]}
      disabled={!editor.isPlayable}
      onclick={() => editor.save()}
    >
      {#if editor.isSaved}<Check /> Saved{:else}<Save /> Save{/if}
    </button>
  </div>

  <div class="board"><EditorBoard {editor} describedBy="{id}-keys" /></div>

  <div class="side">
    <div class="brushes" role="group" aria-label="Paint with">
      {#each BRUSHES as brush (brush)}
        <button
          class="button"
          title="{brush.name} (key {brush.key})"
          aria-pressed={brush === editor.brush}
          aria-keyshortcuts={brush.key}
          onclick={() => (editor.brush = brush)}
        >
          <MazeTile symbol={brush.symbol} />{brush.name}
          <kbd aria-hidden="true">{brush.key}</kbd>
        </button>
      {/each}
    </div>
    <div class="panel verdict"><MazeVerdict {editor} /></div>
    <div class="fields">
      <label>
        <span class="caption">Name</span>
        <input
          class="field"
          maxlength="60"
          spellcheck="false"
          value={editor.draft.name}
          oninput={({ currentTarget }) => editor.rename(currentTarget.value)}
          onblur={() => editor.endGesture()}
        />
      </label>
      <NumberField
        label="Rows"
        value={editor.rows}
        most={LONGEST_SIDE}
        set={(rows) => editor.resize(rows, editor.columns)}
      />
      <NumberField
        label="Columns"
        value={editor.columns}
        most={LONGEST_SIDE}
        set={(columns) => editor.resize(editor.rows, columns)}
      />
      <NumberField label="Limit" value={editor.draft.limit} most={MOST_STEPS} set={(limit) => editor.setLimit(limit)} />
    </div>
    <p id="{id}-keys" class="keys">
      Drag to paint; the right button rubs out. Or move with the arrows and press <kbd>Space</kbd>, or the key on a
      brush. With <kbd>Shift</kbd> the arrows draw a line.
    </p>
  </div>
</main>

<style>
  main {
    --gap: min(0.7rem, 1.8vh);

    display: grid;
    grid-template: 'bar bar' auto 'board side' minmax(0, 1fr) / minmax(0, 1fr) min(19.5rem, 44vw);
    gap: var(--gap);
    height: 100%;
    padding: var(--gap);
    background: radial-gradient(ellipse at 35% 50%, var(--ground-glow), var(--ground) 75%);
  }

  .bar {
    position: relative;
    display: flex;
    grid-area: bar;
    gap: 0.4em;
    align-items: center;
    font-size: min(0.95rem, 3.6vh);
    white-space: nowrap;
  }

  h1 {
    flex: 1;
    color: var(--accent);
    font-size: 1.3em;
    font-style: italic;
  }

  .save {
    min-width: 6.5em;
  }

  .board {
    grid-area: board;
  }

  .side {
    display: flex;
    flex-direction: column;
    grid-area: side;
    gap: var(--gap);
    margin: -4px;
    padding: 4px;
    overflow: hidden auto;
  }

  .brushes {
    --tile-size: min(2.7rem, 7vh);

    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 5px;
    font-size: min(0.8rem, 2.2vw);
  }

  .brushes kbd {
    position: absolute;
    top: 2px;
    left: 2px;
    margin: 0;
    background: var(--surface);
    color: var(--text);
  }

  .brushes button {
    position: relative;
    flex-direction: column;
    gap: 0.2em;
    padding: 0.45em 0 0.25em;
  }

  .verdict {
    flex: none;
    min-height: min(7.2rem, 20vh);
    padding: 0.6rem min(0.8rem, 1.3vw);
  }

  .fields {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4rem 0.5rem;
  }

  label {
    display: grid;
    flex: 1 1 100%;
    gap: 0.1rem;
  }

  label input {
    width: 100%;
  }

  .keys {
    color: var(--text-soft);
    font-size: 0.8rem;
    line-height: 1.65;
  }

  kbd {
    margin-inline: 0.12em;
  }

  @container window (width < 44rem) {
    .label {
      position: absolute;
      clip-path: inset(50%);
      font-size: 0;
    }
  }
</style>
