<script lang="ts">
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import Globe from '@lucide/svelte/icons/globe';
  import Share from '@lucide/svelte/icons/share';
  import Trash from '@lucide/svelte/icons/trash-2';
  import { exportPage } from '../state/commands';
  import { workshop } from './workshop.svelte';

  const { key, title }: { key: string; title: string } = $props();
</script>

<button class="button small" onclick={() => workshop.export(key)}><Share /> Export</button>
<button class="button small" title="Export as one web page" onclick={() => exportPage(key)}><Globe /> Web page</button>
<button
  class="button small quiet"
  title="Show its folder"
  aria-label="Show its folder"
  onclick={() => workshop.showFolder(key)}
>
  <FolderOpen />
</button>
<button
  class="button small quiet"
  title="Move to the bin"
  aria-label="Move to the bin"
  onclick={() => workshop.moveToBin(key, title)}
>
  <Trash />
</button>
