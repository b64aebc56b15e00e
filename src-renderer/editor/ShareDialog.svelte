<script lang="ts">
  import FileArchive from '@lucide/svelte/icons/file-archive';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Globe from '@lucide/svelte/icons/globe';
  import type { Result } from '../../src-main/app/protocol/play';
  import Dialog from '../components/Dialog.svelte';
  import { bridge } from '../state/bridge';
  import { useEditor } from './editorState.svelte';
  import Unwritten from './Unwritten.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const editor = useEditor();

  /** What has been written, once something has. */
  let saved: { text: string; warnings: readonly string[] } | undefined = $state.raw();
  let problem: string | undefined = $state();

  function valueOf<Value>(result: Result<Value>): Value | undefined {
    problem = result.ok ? undefined : result.problem;
    return result.ok ? result.value : undefined;
  }

  async function exportPage(key: string): Promise<void> {
    const page = valueOf(await bridge.call('exportPage', key));
    if (page)
      saved = {
        text: `Saved as ${page.name}. Send that file to a friend, who opens it in any browser.`,
        warnings: page.warnings,
      };
  }

  async function exportZip(key: string): Promise<void> {
    const name = valueOf(await bridge.call('exportGame', key));
    if (name) saved = { text: `Saved as ${name}. A friend can drop that file on their CPeria window.`, warnings: [] };
  }

  async function showFolder(key: string): Promise<void> {
    valueOf(await bridge.call('showFolder', key));
  }

  const WAYS = [
    ['Save as a web page', 'One file that plays in any browser, with nothing to install.', Globe, exportPage],
    ['Save as a zip', 'For a friend who has CPeria, and can then change it too.', FileArchive, exportZip],
    ['Show its folder', 'The six text files that your world is made of.', FolderOpen, showFolder],
  ] as const;

  async function share(way: (key: string) => Promise<void>): Promise<void> {
    await editor.saved();
    await way(editor.snapshot.key);
  }
</script>

<Dialog title="Share your world" {onclose}>
  {#if saved}
    <div class="stack">
      <p id="saved-as">{saved.text}</p>
      {#each saved.warnings as warning (warning)}<p class="problem">{warning}</p>{/each}
      <div class="row end">
        <button class="button" onclick={() => bridge.call('showSavedFile')}><FolderOpen /> Show the file</button>
        <button
          class="button primary"
          aria-describedby="saved-as"
          onclick={onclose}
          {@attach (button) => button.focus()}
        >
          Done
        </button>
      </div>
    </div>
  {:else}
    <div class="cards">
      {#each WAYS as [title, blurb, Icon, way] (title)}
        <button class="card" onclick={() => share(way)}>
          <Icon /><span><b>{title}</b> <small>{blurb}</small></span>
        </button>
      {/each}
    </div>
    <Unwritten onchoose={onclose} />
    <p class="problem" role="alert">{problem}</p>
  {/if}
</Dialog>
