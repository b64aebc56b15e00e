<script lang="ts">
  import FileArchive from '@lucide/svelte/icons/file-archive';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Globe from '@lucide/svelte/icons/globe';
  import Dialog from '../components/Dialog.svelte';
  import { bridge } from '../state/bridge';
  import { exportPage } from '../state/commands';
  import { confirmation, succeeded } from '../state/problems.svelte';
  import { useEditor } from './editorState.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const editor = useEditor();

  async function exportZip(key: string): Promise<void> {
    const result = await bridge.call('exportGame', key);
    if (succeeded(result) && result.value)
      confirmation.show(`Saved as ${result.value}. A friend can drop that file on their CPeria window.`);
  }

  async function showFolder(key: string): Promise<void> {
    succeeded(await bridge.call('showFolder', key));
  }

  const WAYS = [
    ['Save as a web page', 'One file that plays in any browser, with nothing to install.', Globe, exportPage],
    ['Save as a zip', 'For a friend who has CPeria, and can then change it too.', FileArchive, exportZip],
    ['Show its folder', 'The six text files that your world is made of.', FolderOpen, showFolder],
  ] as const;

  async function share(way: (key: string) => Promise<void>): Promise<void> {
    const { key } = editor.snapshot;
    onclose();
    await editor.saved();
    await way(key);
  }
</script>

<Dialog title="Share your world" {onclose}>
  <div class="cards">
    {#each WAYS as [title, blurb, Icon, way] (title)}
      <button class="card" onclick={() => share(way)}>
        <Icon /><span><b>{title}</b> <small>{blurb}</small></span>
      </button>
    {/each}
  </div>
</Dialog>
