<!-- @component What can be done once an adventure has ended. -->
<script lang="ts">
  import House from '@lucide/svelte/icons/house';
  import Rewind from '@lucide/svelte/icons/rewind';
  import RotateCcw from '@lucide/svelte/icons/rotate-ccw';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { Snippet } from 'svelte';
  import { connection } from '../state/connection.svelte';
  import { settings } from '../state/settings.svelte';
  import type { ActiveGame } from '../state/activeGame.svelte';

  const { game, children }: { game: ActiveGame; children?: Snippet } = $props();
  const won = $derived(game.snapshot.standing.status === 'won');
</script>

{#snippet offer(label: string, Icon: typeof House, command: string, primary = false)}
  <button class={['button', { primary }]} data-command={command} onclick={() => game.send(command)}>
    <Icon />{label}
  </button>
{/snippet}

<div class="offers">
  {#if !won && settings.current.guide !== 'off'}{@render offer('Rewind', Rewind, 'rewind', true)}{/if}
  {#if game.snapshot.canUndo && !won}{@render offer('Undo', Undo, 'undo')}{/if}
  {@render children?.()}
  {@render offer('Play again', RotateCcw, 'restart')}
  {#if !connection.standalone}
    {@render offer('Main menu', House, 'menu', won)}
  {/if}
</div>

<style>
  .offers {
    display: flex;
    flex-wrap: wrap;
    gap: 0.4em;
    justify-content: center;
    font-size: min(0.92em, 3.4vh);
  }

  @container window (width < 54rem) {
    .offers :global(svg) {
      display: none;
    }
  }
</style>
