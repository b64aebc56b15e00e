<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Play from '@lucide/svelte/icons/play';
  import Trash from '@lucide/svelte/icons/trash-2';
  import MazeThumbnail from '../maze/MazeThumbnail.svelte';
  import { catalog } from '../state/catalog.svelte';
  import EmptyListHelp from './EmptyListHelp.svelte';
  import UserGameRow from './UserGameRow.svelte';
  import SampleMaze from './SampleMaze.svelte';
  import SharingButtons from './SharingButtons.svelte';
  import { firstLineOf, workshop } from './workshop.svelte';

  const STEPS = [
    'Paint walls, boxes, bombs and hostages.',
    'See at once whether it can be won, and how.',
    'Save it, and it joins Hostage Rescue.',
  ];

  const mazes = $derived(catalog.mazes.filter(({ own }) => own));
  const sizeOf = (grid: readonly string[], limit?: number): string =>
    `${grid.length} × ${grid[0]?.length}, limit ${limit}`;
</script>

{#if mazes.length + workshop.drafts.length === 0}
  <EmptyListHelp steps={STEPS}><SampleMaze /></EmptyListHelp>
{:else}
  <ul>
    {#each workshop.drafts as draft (draft.id)}
      <UserGameRow
        title="{draft.name.trim() || 'Maze'} (draft)"
        note="{draft.file ? 'Changes not yet saved' : 'Not yet saved'} · {sizeOf(draft.grid, draft.limit)}"
      >
        {#snippet picture()}<MazeThumbnail grid={draft.grid} />{/snippet}
        <button class="button small" onclick={() => workshop.resume(draft)}><Pencil /> Carry on</button>
        <button class="button small quiet" onclick={() => workshop.discard(draft)}><Trash /> Discard</button>
      </UserGameRow>
    {/each}
    {#each mazes as { key, title, problem, grid, limit } (key)}
      <UserGameRow
        {title}
        note={sizeOf(grid, limit)}
        problem={problem && firstLineOf(problem, key)}
        fresh={workshop.lastResult?.key === key}
      >
        {#snippet picture()}<MazeThumbnail {grid} />{/snippet}
        {#if !problem}
          <button class="button small" onclick={() => workshop.play(key)}><Play /> Play</button>
          <button class="button small" onclick={() => workshop.openEditor(key)}><Pencil /> Edit</button>
        {/if}
        <SharingButtons {key} {title} />
      </UserGameRow>
    {/each}
  </ul>
{/if}
