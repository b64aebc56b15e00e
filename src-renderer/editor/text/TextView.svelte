<!-- @component The world's six files as text, with each finding on its line. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { onMount, tick } from 'svelte';
  import type { WorldFile } from '../../../src-main/engine/core/source';
  import { bridge } from '../../state/bridge';
  import { succeeded } from '../../state/problems.svelte';
  import { useEditor } from '../editorState.svelte';
  import FindingList from '../proof/FindingList.svelte';
  import { ProofState } from '../proof/proofState.svelte';
  import FileEditor from './FileEditor.svelte';

  const editor = useEditor();
  const { findings } = $derived(ProofState.of(editor));
  const files = Object.keys(editor.snapshot.texts) as WorldFile[];
  let file: WorldFile = $state('World.yaml');
  let fileEditor: FileEditor | undefined = $state();

  async function show(place: { file: string; line: number }, focus = true): Promise<void> {
    file = place.file as WorldFile;
    await tick();
    fileEditor?.goTo(place.line, focus);
  }

  onMount(() => {
    if (!editor.place && !editor.snapshot.world) void show(findings[0], false);
  });

  $effect(() => {
    if (!editor.place) return;
    void show(editor.place);
    editor.place = undefined;
  });
</script>

<div class="text">
  <div class="row" role="group" aria-label="Files">
    {#each files as name (name)}
      <button class="button small" aria-pressed={name === file} onclick={() => (file = name)}>
        {name}
        {#if findings.some((finding) => finding.file === name)}<TriangleAlert
            role="img"
            aria-label="has findings"
          />{/if}
      </button>
    {/each}
    <button
      class="button small quiet"
      onclick={async () => succeeded(await bridge.call('showFolder', editor.snapshot.key))}
    >
      <FolderOpen /> Show the folder
    </button>
    {#if file === 'World.yaml'}<p class="note">
        <kbd>Tab</kbd> indents. <kbd>Esc</kbd>, then <kbd>Tab</kbd>, leaves.
      </p>{/if}
  </div>
  {#each [file] as shown (shown)}
    <FileEditor bind:this={fileEditor} file={shown} findings={findings.filter((finding) => finding.file === shown)} />
  {/each}
  <div class="findings" hidden={findings.length === 0}><FindingList {findings} inFiles onshow={show} /></div>
</div>

<style>
  .text {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.4rem;
  }

  div p.note {
    margin-left: auto;
    font-size: min(0.85rem, 2.8vh);
  }

  div.row button.button {
    padding-inline: 0.6em;
    font-size: min(0.85rem, 2.8vh);
  }

  .findings {
    max-height: 28cqh;
    overflow-y: auto;
  }
</style>
