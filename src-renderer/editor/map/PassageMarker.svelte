<!-- @component The button that stands on a passage, and shows what is in the way. -->
<script lang="ts">
  import ArrowDown from '@lucide/svelte/icons/arrow-down-to-line';
  import ArrowRight from '@lucide/svelte/icons/arrow-right';
  import ArrowUp from '@lucide/svelte/icons/arrow-up-from-line';
  import Ban from '@lucide/svelte/icons/construction';
  import { useEditor } from '../editorState.svelte';
  import { samePath } from '../paths';
  import type { DrawnPassage } from './floorPlan';
  import { BARRIERS, describeExit } from '../passages';

  const { exit, marker, angle, path }: DrawnPassage = $props();
  const editor = useEditor();
  const own = $derived(['rooms', exit.room, 'exits', exit.direction]);
  const isSelected = $derived(
    samePath(editor.selection, own) || samePath(editor.selection, ['rooms', exit.to ?? -1, 'exits', exit.back ?? '']),
  );
  const label = $derived(`From ${editor.data.rooms[exit.room].name}, ${describeExit(exit, editor.data)}`);
  const Barrier = $derived(exit.barrier !== 'none' ? BARRIERS[exit.barrier].Icon : exit.hasConditions && Ban);
  const Stairs = $derived(exit.direction === 'up' ? ArrowUp : exit.direction === 'down' && ArrowDown);
  const hasArrow = $derived(!Stairs && (!exit.back || !path));
</script>

<button
  class={{ plain: !Barrier && !Stairs && !hasArrow }}
  style:left="{marker[0]}em"
  style:top="{marker[1]}em"
  tabindex="-1"
  title={label}
  aria-label={label}
  aria-current={isSelected}
  onclick={() => editor.select(own)}
>
  {#if Barrier}<Barrier />{/if}
  {#if Stairs}<Stairs />{:else if hasArrow}<span style:rotate="{angle}deg"><ArrowRight /></span>{/if}
</button>

<style>
  button {
    position: absolute;
    z-index: 2;
    display: flex;
    align-items: center;
    justify-content: center;
    min-width: max(1.8em, 24px);
    height: max(1.8em, 24px);
    padding-inline: 0.15em;
    border: 2px solid var(--map-ink);
    border-radius: 1em;
    background: var(--map-room);
    translate: -50% -50%;
  }

  .plain {
    scale: 0.55;
    transition: scale var(--quick);
  }

  /* It is small to the eye, but not to the pointer. */
  .plain::before {
    position: absolute;
    inset: -0.9em;
    content: '';
  }

  button:hover,
  [aria-current='true'] {
    border-color: var(--map-red);
    color: var(--map-red);
    scale: 1;
  }

  [aria-current='true'] {
    background: var(--map-red);
    color: var(--map-room);
  }

  [aria-current='true']:hover {
    color: var(--map-room);
  }

  span {
    display: flex;
  }
</style>
