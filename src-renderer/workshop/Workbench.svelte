<!-- @component All that an author needs beside the game: its files, what a check finds in them, and the whole map. -->
<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import type { Snippet } from 'svelte';
  import type { Finding } from '../../src-main/engine/core/errors';
  import type { WorldFile } from '../../src-main/engine/core/source';
  import type { EditStatus } from '../../src-main/app/workshop/liveEdit';
  import MapPanel from '../adventure/MapPanel.svelte';
  import Dialog from '../components/Dialog.svelte';
  import { bridge } from '../state/bridge';
  import { succeeded } from '../state/problems.svelte';
  import { workshop } from './workshop.svelte';

  const MOST_FINDINGS = 100;
  const PURPOSES: Readonly<Record<WorldFile, string>> = {
    'World.yaml': 'rooms, things, rules',
    'Rooms.txt': 'descriptions',
    'Start.txt': 'the opening',
    'EndWin.txt': 'on winning',
    'EndLose.txt': 'on losing',
    'EndDead.txt': 'on dying',
  };

  interface Props {
    key: string;
    status: EditStatus;
    findings: readonly Finding[];
    /** More findings may yet come. */
    searching: boolean;
    standing: Snippet;
  }

  const { key, status, findings, searching, standing }: Props = $props();

  /** Here a click on a room is a jump, so the plan is given each room's id in place of the command that walks there. */
  const atlas = $derived(
    status.atlas && { ...status.atlas, map: status.atlas.map.map((room) => ({ ...room, command: room.id })) },
  );

  function close(): void {
    workshop.isPanelOpen = false;
  }

  async function jump(room: string): Promise<void> {
    close();
    if (atlas?.map.some(({ id }) => id === room)) succeeded(await bridge.call('jump', room));
  }
</script>

<Dialog title="Workbench" wide={atlas !== undefined} onclose={close}>
  <div class="bench">
    <div class="words">
      <h3 class="caption">Files</h3>
      <p class="hint">Open one, change it and save. The game reloads, and you stay where you are.</p>
      <div class="files">
        {#each status.files as file (file)}
          <button class="button" onclick={() => workshop.editFile(key, file)}>
            <code>{file}</code><small>{PURPOSES[file]}</small>
          </button>
        {/each}
      </div>
      <button class="button small quiet" onclick={() => workshop.editFile(key)}><FolderOpen /> Show the folder</button>

      <h3 class="caption">Findings</h3>
      <div role="status">{@render standing()}</div>
      <ul aria-label="Findings">
        {#each findings.slice(0, MOST_FINDINGS) as { severity, file, line, message }, index (index)}
          <li class={severity}><b>{severity === 'error' ? 'Error' : 'Warning'} in {file}, line {line}</b>{message}</li>
        {/each}
      </ul>
      {#if status.faults.length === 0 && (searching || findings.length === 0)}
        <p class="hint">{searching ? 'Looking for dead ends…' : 'No errors and no warnings.'}</p>
      {/if}
      {#if findings.length > MOST_FINDINGS}<p class="hint">And {findings.length - MOST_FINDINGS} more.</p>{/if}
    </div>
    {#if atlas}
      <div class="atlas">
        <h3 class="caption">The whole map</h3>
        <p class="hint">Click any room to jump there.</p>
        <MapPanel view={atlas} send={jump} label="Whole map" />
      </div>
    {/if}
  </div>
</Dialog>

<style>
  .bench {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem 1.4rem;
    align-items: start;
  }

  .words,
  .atlas {
    flex: 1 1 21rem;
    min-width: 0;
  }

  .atlas {
    position: sticky;
    top: 0;
    display: flex;
    flex-direction: column;
    height: min(30rem, 100vh - 11rem);
    min-height: 19rem;
  }

  h3:not(:first-child) {
    margin: 0.8rem 0 0.35rem;
  }

  .hint {
    margin: 0.2rem 0 0.45rem;
    color: var(--text-soft);
    font-size: 0.85rem;
    font-style: italic;
    line-height: 1.3;
  }

  .files {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.2rem, 1fr));
    gap: 0.3rem;
    margin-bottom: 0.2rem;
  }

  .files button {
    flex-direction: column;
    gap: 0;
    padding: 0.3rem 0.1rem;
  }

  small {
    color: var(--text-soft);
    font-size: 0.72rem;
    font-weight: 400;
  }

  li {
    margin-top: 0.5rem;
    padding: 0.1rem 0 0.1rem 0.7rem;
    border-left: 3px solid var(--accent);
    font-size: 0.88rem;
    line-height: 1.35;
    overflow-wrap: anywhere;
    user-select: text;
  }

  b {
    display: block;
    color: var(--accent);
  }

  .error {
    --accent: var(--danger);
  }
</style>
