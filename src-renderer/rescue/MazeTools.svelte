<!-- @component What the mouse cannot do by clicking a square. -->
<script lang="ts">
  import Bomb from '@lucide/svelte/icons/bomb';
  import Hourglass from '@lucide/svelte/icons/hourglass';
  import ScanEye from '@lucide/svelte/icons/scan-eye';
  import type { Snippet } from 'svelte';
  import type { MazeView } from '../../src-main/engine/maze/view';
  import type { BoardPointer } from './boardPointer.svelte';

  interface Props {
    view: MazeView;
    pointer: BoardPointer;
    send(line: string): void;
    /** Buttons to show in place of Survey, which needs arrow keys. */
    more?: Snippet;
  }

  const { view, pointer, send, more }: Props = $props();
  const isAiming = $derived(pointer.action === 'bomb');
</script>

<div class="tools">
  <button
    class="button"
    title="Then click a square. Or hold Shift, or click with the right button."
    disabled={view.bombs === 0}
    aria-pressed={isAiming}
    onclick={() => (pointer.action = isAiming ? 'walk' : 'bomb')}
  >
    <Bomb />Bomb
  </button>
  <button class="button" data-command="w" onclick={() => send('w')}><Hourglass />Wait</button>
  {#if more}
    {@render more()}
  {:else}
    <button
      class="button"
      title="Look over the board with the arrows (F4)"
      aria-pressed={pointer.cursor !== undefined}
      onclick={() => (pointer.cursor ? pointer.reset() : pointer.survey(view.player))}
    >
      <ScanEye />Survey
    </button>
  {/if}
</div>

<style>
  .tools {
    display: flex;
    align-self: center;
    gap: 0.3em;
    font-size: 0.85em;
  }

  button {
    flex: 1 1 auto;
    gap: 0.3em;
    padding-inline: 0.3em;
  }
</style>
